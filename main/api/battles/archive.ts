import { z } from 'zod';
import {
  type BattleSummary,
  type Frame,
  resultSchema,
  setupSchema,
} from '../../../shared/battle.ts';
import type { BattleEvent } from '../../../shared/events.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Scene } from '../../../shared/scene.ts';
import { type Change, patch } from '../../engine/patch.ts';
import type { Checkpoint, Input } from '../../engine/runner.ts';
import type { Listed } from '../../store/items.ts';
import type { Journal } from '../../store/journal.ts';
import type { Store } from '../../store/store.ts';

const BATTLE_VERSION = 1;

export const headerSchema = z.object({
  setup: setupSchema,
  /** The hash of the battle's own copy of the content. */
  content: z.string(),
  checkpoint: z.object({ state: z.string(), inputs: z.int().min(0) }),
  /** The number of inputs up to the last roll or reveal, which undo may not cross. */
  barrier: z.int().min(0),
  result: resultSchema.optional(),
  campaign: z.string().optional(),
});
export type Header = z.infer<typeof headerSchema>;

export const summarySchema = z.object({
  scenario: z.string(),
  round: z.number(),
  sides: z.array(z.string()),
  outcome: z.string().optional(),
});
export type Summary = z.infer<typeof summarySchema>;

/** A frame as it is kept, with an onlooker's scene: whole, or as changes to the one before. */
export interface KeptFrame {
  /** How many inputs the battle had had by its end. */
  inputs: number;
  round: number;
  events: BattleEvent[];
  board: string;
  scene?: Scene;
  changes?: Change[];
}

/** Where battles are kept: a header each, and three journals. */
export class Archive {
  readonly store: Store;
  readonly inputs: Journal<Input>;
  readonly frames: Journal<KeptFrame>;
  /** The first checkpoint, and one for each round. */
  readonly checkpoints: Journal<Checkpoint>;

  constructor(store: Store) {
    this.store = store;
    this.inputs = store.journal('inputs');
    this.frames = store.journal('frames');
    this.checkpoints = store.journal('checkpoints');
  }

  header(id: string): { header: Header; name: string; revision: number } {
    const { version, body, name, revision } = this.store.items.get('battle', id);
    if (version > BATTLE_VERSION) throw new Refusal('This battle is from a newer Sightline.');
    return { header: headerSchema.parse(body), name, revision };
  }

  save(id: string, name: string, header: Header, summary: Summary, revision: number): number {
    const { game } = header.setup;
    const document = { id, game, name, summary, version: BATTLE_VERSION, body: header };
    return this.store.items.save({ kind: 'battle', ...document }, revision);
  }

  summary({ id, game, name, updatedAt, summary }: Listed): BattleSummary {
    return { id, game, name, updatedAt, ...summarySchema.parse(summary) };
  }

  /** Forgets all that came after this many inputs. */
  rewind(id: string, inputs: number): void {
    this.inputs.truncate(id, inputs);
    this.frames.dropLast(id, (frame) => frame.inputs > inputs);
    this.checkpoints.dropLast(id, (checkpoint) => checkpoint.inputs > inputs);
  }

  frame(id: string, index: number): Frame & { inputs: number } {
    const [wanted] = this.frames.read(id, index, index + 1);
    if (!wanted) throw new Refusal('The battle has no such moment.');
    const later: KeptFrame[] = [];
    for (let position = index; position >= 0; position--) {
      const [frame] = this.frames.read(id, position, position + 1);
      if (frame?.scene) {
        for (const { changes = [] } of later) patch(frame.scene, changes);
        const { events, board, inputs } = wanted;
        return { events, board, inputs, scene: frame.scene };
      }
      if (frame) later.unshift(frame);
    }
    throw new Refusal('The record of this battle is damaged.');
  }
}
