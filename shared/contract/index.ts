import type { z } from 'zod';
import { BATTLE_METHODS } from './battles.ts';
import { CAMPAIGN_METHODS } from './campaigns.ts';
import { FILE_METHODS } from './files.ts';
import { LIBRARY_METHODS } from './library.ts';
import { MAP_METHODS } from './maps.ts';
import { ROSTER_METHODS } from './rosters.ts';
import { SAVES_METHODS } from './saves.ts';
import { WORKSHOP_METHODS } from './workshop.ts';

/** Every call that the renderer can make. Both transports derive from this, and carry JSON. */
export const METHODS = {
  ...BATTLE_METHODS,
  ...CAMPAIGN_METHODS,
  ...FILE_METHODS,
  ...LIBRARY_METHODS,
  ...MAP_METHODS,
  ...WORKSHOP_METHODS,
  ...ROSTER_METHODS,
  ...SAVES_METHODS,
};

type Methods = typeof METHODS;
export type MethodName = keyof Methods;
export type Input<M extends MethodName> = z.input<Methods[M]['input']>;
/** An input once it has been checked, with its defaults filled in. */
export type Checked<M extends MethodName> = z.output<Methods[M]['input']>;
export type Output<M extends MethodName> = Required<Methods[M]>['output'];

/** A refusal is a value, because Electron keeps only the message of a thrown error. */
export type Reply<T> = { ok: true; value: T } | { ok: false; error: string };

export type Push =
  /** Long work: `done` of `total`. */
  | { kind: 'progress'; task: string; done: number; total: number }
  | { kind: 'notice'; text: string };
