import { z } from 'zod';
import type { Update } from '../battle.ts';
import type { Figure } from '../figure.ts';
import type { SetupOption } from '../game-info.ts';
import {
  type Faction,
  idSchema,
  nameSchema,
  type ReceiptLine,
  type Roster,
  type RosterSummary,
  rosterSchema,
} from '../roster.ts';
import type { Card } from '../scene.ts';
import { returning } from './method.ts';

export interface FighterView {
  id: string;
  /** What it is, whatever it has been named. */
  unitName: string;
  card: Card;
  receipt: ReceiptLine[];
  cost: number;
  /** What has been chosen for it, in the order of its `items`. */
  items: Card[];
}

/** All that is derived from a roster. The screen and every export read this, so they agree. */
export interface RosterView extends Omit<RosterSummary, 'starter' | 'figures'> {
  roster: Roster;
  gameName: string;
  currency: string;
  fighters: FighterView[];
  /** The game's own choices about a roster. Their values are in its `state`. */
  options: SetupOption[];
}

export interface OpenRoster extends RosterView {
  /** 0 for a starter, which can only be copied. */
  revision: number;
}

/** Something that a fighter could be given, and the rule that doing so would break. */
export interface Offer {
  card: Card;
  warning?: string;
}

const kept = z.object({ id: idSchema });

export const ROSTER_METHODS = {
  'rosters.factions': returning<(Faction & { figures: Figure[] })[]>()(
    z.object({ game: idSchema }),
  ),
  'rosters.create': returning<OpenRoster>()(
    z.object({ game: idSchema, faction: idSchema, name: nameSchema.optional() }),
  ),
  'rosters.open': returning<OpenRoster>()(kept),
  /** An illegal roster is kept like any other. */
  'rosters.save': returning<OpenRoster>()(
    z.object({ roster: rosterSchema, revision: z.int().min(1) }),
  ),
  'rosters.duplicate': returning<OpenRoster>()(kept),
  /** Who could be added. */
  'rosters.units': returning<Offer[]>()(kept),
  'rosters.items': returning<Offer[]>()(kept.extend({ fighter: idSchema })),
  /** The roster with the rest of its points spent. It is not saved. */
  'rosters.fill': returning<Roster>()(kept.extend({ seed: z.int().optional() })),
  /** A battle that suits the roster, already deployed, with the computer opposite. */
  'rosters.play': returning<Update>()(kept.extend({ seed: z.int().optional() })),
};
