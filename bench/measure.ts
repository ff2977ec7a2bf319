import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Api, createApi } from '../main/api/api.ts';
import type { Game } from '../main/engine/game.ts';

export interface Row {
  work: string;
  result: string;
  target: string;
  met: boolean;
}

export interface Bench {
  games: Game[];
  /** In milliseconds. */
  now(): number;
  report(row: Row): void;
}

export function wallTime(): number {
  return performance.now();
}

/** The main thread's. It leaves out what other programs take, but also the wait for the disk. */
export function cpuTime(): number {
  // Linux brings a thread's count up to date only at a tick, or when asked for the process's.
  process.cpuUsage();
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

export async function timed(bench: Bench, work: () => unknown): Promise<number> {
  const started = bench.now();
  await work();
  return bench.now() - started;
}

export function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const value = sorted[Math.ceil(sorted.length * share) - 1];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

export function duration(ms: number): string {
  if (ms < 1) return `${(ms * 1000).toFixed(ms < 0.1 ? 1 : 0)} µs`;
  if (ms < 1000) return `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
  return `${(ms / 1000).toFixed(2)} s`;
}

export async function inScratchFolder<T>(work: (dataDir: string) => Promise<T>): Promise<T> {
  const dataDir = mkdtempSync(join(tmpdir(), 'sightline-bench-'));
  try {
    return await work(dataDir);
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

export async function withApi<T>(dataDir: string, work: (api: Api) => Promise<T>): Promise<T> {
  const api = createApi({ dataDir });
  try {
    return await work(api);
  } finally {
    await api.close();
  }
}
