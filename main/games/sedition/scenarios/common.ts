import type { Counter } from '../../../../shared/scene.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { declare, type Goal, type Objective } from '../mission.ts';
import { livingOf } from '../models.ts';
import {
  type Fight,
  type Flag,
  has,
  type Model,
  SIDES,
  sideName,
  type Token,
  VANGUARD,
} from '../state.ts';
import { mention } from '../tokens.ts';
import { around } from '../ways.ts';

/** What the computer gives for a step that all but wins the battle. */
export const WINNING = 30;

export function isVanguard({ side }: Model): boolean {
  return side === VANGUARD;
}

export function guard(battle: Fight, token: Token, worth: number, crew: number): Goal {
  return { cells: around(battle, [token.cell]), name: mention(token), worth, crew };
}

/** When this round ends, the battle goes to `winner`, or is drawn. */
export function timeLimit(round: number, winner: number | null, why: string): Objective {
  return {
    waits: (_, side) => side === VANGUARD && winner === VANGUARD,
    roundEnds(battle) {
      if (battle.state.round >= round) declare(battle, winner, why);
    },
  };
}

/** A side with no living model loses, whatever it could still spawn. */
export function annihilation(...sides: number[]): Objective {
  return {
    watch(battle) {
      for (const side of SIDES.filter((each) => sides.includes(each))) {
        if (livingOf(battle, side).length > 0) continue;
        declare(battle, opponentOf(side), `No ${sideName(side)} model is left on the board.`);
      }
    },
  };
}

/** Losing a model with this flag loses the battle. */
export function mustSurvive(flag: Flag): Objective {
  return {
    hear(battle, news) {
      if (news.kind !== 'lost' || news.model.side === null || !has(news.model, flag)) return;
      declare(battle, opponentOf(news.model.side), `${news.model.name} is lost.`);
    },
  };
}

/** One side's progress towards its victory. */
export function progress(label: string, value: number, max?: number, hint?: string): Counter[] {
  return [{ id: 'progress', label, value, max, hint }];
}

/** The side with the higher count wins, and a tie draws. */
export function compare(battle: Fight, counts: number[], what: string): void {
  const [vanguard = 0, strain = 0] = counts;
  const winner = vanguard === strain ? null : Number(strain > vanguard);
  declare(battle, winner, `${what}: Vanguard ${vanguard}, Strain ${strain}.`);
}
