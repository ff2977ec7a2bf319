import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Imported } from '../../../shared/contract/files.ts';
import type { OpenRoster } from '../../../shared/contract/rosters.ts';
import type { Api } from '../api.ts';

interface TestFile {
  name: string;
  base64: string;
}

export function fileOf(name: string, content: string | Uint8Array): TestFile {
  return { name, base64: Buffer.from(content).toString('base64') };
}

export function bytesOf({ base64 }: { base64: string }): Buffer {
  return Buffer.from(base64, 'base64');
}

export function fileAt(path: string): TestFile {
  return fileOf(basename(path), readFileSync(path));
}

/** Our own small files, written from BattleScribe's schema and the shape of YakTribe's export. */
export function fixture(name: string): TestFile {
  return fileAt(join(import.meta.dirname, 'fixtures', name));
}

export function bring(api: Api, ...files: (TestFile | string)[]): Promise<Imported[]> {
  const given = files.map((file) => (typeof file === 'string' ? fixture(file) : file));
  return api.ask('files.import', { files: given });
}

export async function exported(api: Api, id: string, format: string): Promise<string> {
  return bytesOf(await api.ask('files.export', { id, format })).toString();
}

/** A new roster of this faction, filled by the computer and saved. */
export async function filledRoster(
  api: Api,
  game: string,
  faction: string,
  seed = 1,
): Promise<OpenRoster> {
  const { id, revision } = await api.ask('rosters.create', { game, faction });
  return api.ask('rosters.save', { roster: await api.ask('rosters.fill', { id, seed }), revision });
}

/** Plays these rosters against each other to the end, and returns the result's headline. */
export async function fight(
  api: Api,
  game: string,
  rosterIds: string[],
  scenario?: string,
): Promise<string | undefined> {
  const info = (await api.ask('games.list', {})).find(({ id }) => id === game);
  const seats = rosterIds.map((rosterId) => ({ player: 'normal' as const, rosterId }));
  let { view } = await api.ask('battle.create', {
    game,
    scenario: scenario ?? info?.firstScenario ?? '',
    seed: 1,
    seats,
  });
  while (view.thinking !== undefined) {
    ({ view } = await api.ask('battle.think', { id: view.id, revision: view.revision }));
  }
  return view.result?.headline;
}
