import type { Terrain } from '../../../shared/board.ts';
import type { Answer } from '../../../shared/prompt.ts';
import { loadContent } from '../../content/packs.ts';
import { Script } from '../../engine/testing/script.ts';
import { type Content, contentSchema, type Unit } from './content.ts';
import { vanguard } from './game.ts';
import { type Model, modelOf, newModel, type State } from './state.ts';

export const CONTENT = loadContent(vanguard.content);

/** Every number is 5 but for its two wounds and dice, on a base of exactly an inch. */
const PLAIN = {
  faction: 'wilds',
  classes: ['warrior'],
  cost: 10,
  base: { width: 25.4, depth: 25.4 },
  speed: 5,
  melee: 5,
  ranged: 5,
  armour: 5,
  nerve: 5,
  wounds: 2,
  height: 2,
  meleeDice: 2,
  rangedDice: 2,
};

interface Standing extends Partial<Unit> {
  at: [number, number, number?];
  facing?: number;
  is?: Partial<Model>;
}

interface Extras {
  terrain?: Terrain[];
  power?: [number, number];
  scenario?: string;
  /** The first side's, for its Warband Special Ability. */
  faction?: string;
  arrange?(state: State): void;
}

export class Play extends Script<State, Content> {
  model(id: string): Model {
    return modelOf(this.battle, id);
  }

  /** Why the action is refused, if it is. */
  why(actor: string | undefined, action: string, aim: Answer = {}): string | undefined {
    return this.refusal({ actor, action, ...aim });
  }
}

export function to(x: number, y: number, z = 0): Answer {
  return { at: { x, y, z } };
}

/**
 * A first Turn on a 36" table. Ids that start with `a` are the first side's and face east, those
 * with `b` the second's and face west, and any other is neutral.
 */
export function position(models: Record<string, Standing>, extras: Extras = {}): Play {
  const { terrain = [], power = [0, 0], scenario, faction = 'wilds' } = extras;
  const entries = Object.entries(models);
  const own = contentSchema.parse({
    units: entries.map(([id, unit]) => ({ ...PLAIN, ...unit, id, name: id })),
    maps: [
      {
        id: 'test',
        name: 'Test',
        board: { kind: 'table', theme: 'meadow', width: 36, height: 36, terrain },
      },
    ],
  });
  const content = {
    ...CONTENT,
    units: [...CONTENT.units, ...own.units],
    maps: [...CONTENT.maps, ...own.maps],
  };
  return new Play(vanguard, {
    content,
    setup: scenario === undefined ? {} : { scenario },
    arrange({ state }) {
      state.models = entries.map(([id, { at, facing, is }]) => {
        const side = { a: 0, b: 1 }[id.charAt(0)] ?? null;
        const [x, y, z = 0] = at;
        const model = newModel(id, id, side, { unit: id, items: [] });
        return {
          ...model,
          where: 'table',
          at: { x, y, z },
          facing: facing ?? (side === 0 ? 0 : 180),
          ...is,
        };
      });
      Object.assign(state, { round: 1, phase: 'turns', layout: { map: 'test' } });
      for (const [side, warband] of state.warbands.entries()) {
        warband.faction = side === 0 ? faction : 'wilds';
        warband.power = power[side] ?? 0;
        warband.size = state.models.filter((model) => model.side === side).length;
        warband.fallbackEdges = [side === 0 ? 'west' : 'east'];
      }
      extras.arrange?.(state);
    },
  });
}
