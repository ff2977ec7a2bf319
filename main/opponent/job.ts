import type { Setup } from '../../shared/battle.ts';
import type { Candidate } from '../engine/rule.ts';
import type { Brief } from './brief.ts';

/** What is posted to the worker. The battle's particulars come only when they change. */
export interface Job {
  brief: Brief;
  battle?: { setup: Setup; content: unknown };
}

export type Verdict = { move: Candidate | undefined } | { fault: string };
