import type { Setup } from '../../../../shared/battle.ts';
import type { Feature, Terrain } from '../../../../shared/board.ts';
import type { Point } from '../../../../shared/geometry.ts';
import type { GameData, Roster } from '../../../../shared/roster.ts';
import { loadContent } from '../../../content/packs.ts';
import { Script } from '../../../engine/testing/script.ts';
import type { Content, Stats } from '../content/schema.ts';
import { razing } from '../game.ts';
import { hangDoors } from '../rules/doors.ts';
import { newHvt } from '../scenarios/raid-ground.ts';
import { type Fight, type Fighter, SIDES, type State } from '../state.ts';

export const CONTENT = loadContent(razing.content);

/** The fighters of a test, in the order given: the first side's, then the second's. */
export const [A, B, C, X, Y, Z] = ['0-0', '0-1', '0-2', '1-0', '1-1', '1-2'];

/** A plain ganger unless told otherwise: 4+ to hit, 4+ Initiative, 7+ minds, Strength and Toughness 3. */
export interface Model extends Partial<Fighter> {
  items?: string[];
  skills?: string[];
  stats?: Partial<Stats>;
  record?: GameData;
}

export interface Position {
  own: Model[];
  foes: Model[];
  terrain?: Terrain[];
  features?: Feature[];
  scenario?: string;
  /** Where the HVT stands, which makes it The Razing with the first side attacking. */
  hvt?: Point;
  state?: Partial<State>;
  /** Campaign state for each roster. */
  gangs?: GameData[];
  hands?: string[][];
  arrange?: (battle: Fight) => void;
}

export type Play = Script<State, Content>;

export function at(x: number, y: number, z = 0): Point {
  return { x, y, z };
}

export function gang(side: number, models: Model[], state?: GameData): Roster {
  const fighters = models.map(
    ({ unit = 'rigger', items = [], skills = [], stats = {}, record }, index) => ({
      id: `${index}`,
      unit,
      name: `${side === 0 ? 'Own' : 'Foe'} ${index}`,
      items,
      state: { skills, stats: { ...stats }, ...record },
    }),
  );
  return {
    id: `gang-${side}`,
    game: 'razing',
    name: side === 0 ? 'Ours' : 'Theirs',
    faction: 'ironwrights',
    limit: 1000,
    fighters,
    state,
  };
}

export function seated(rosters: Roster[]): Setup['seats'] {
  return rosters.map((roster) => ({ player: 'person', roster, orders: {} }));
}

function arrange(battle: Fight, position: Position): void {
  const { state } = battle;
  Object.assign(state, { phase: 'action', round: 1 });
  hangDoors(battle);
  for (const side of SIDES) {
    const models = side === 0 ? position.own : position.foes;
    const hand = (position.hands?.[side] ?? []).map((name) => `tactic-${name}`);
    Object.assign(state.gangs[side], { deck: [], hand, size: models.length });
    for (const [index, fighter] of state.fighters.filter((each) => each.side === side).entries()) {
      const { items: _, skills: __, stats: ___, record: ____, ...rest } = models[index] ?? {};
      Object.assign(
        fighter,
        { place: 'table', ready: true, facing: side * 180 },
        structuredClone(rest),
      );
    }
  }
  if (position.hvt) {
    Object.assign(state, { raid: {}, attacker: 0 });
    state.structures.push(newHvt(position.hvt));
  }
  Object.assign(state, structuredClone(position.state));
  position.arrange?.(battle);
}

/** A battle in its first Action phase on a bare table, with the first side to play and facing east. */
export function arena(position: Position): Play {
  const { terrain = [], features = [], own, foes, gangs = [] } = position;
  const board = { kind: 'table', theme: 'underhive', width: 36, height: 36, terrain } as const;
  const content = { ...CONTENT, maps: [{ id: 'arena', name: 'Arena', board, features, tags: [] }] };
  const scenario = position.scenario ?? (position.hvt ? 'the-razing' : 'firefight');
  const seats = seated([gang(0, own, gangs[0]), gang(1, foes, gangs[1])]);
  return new Script(razing, {
    content,
    setup: { scenario, seats },
    arrange: (battle) => arrange(battle, position),
  });
}

export function who(play: Play, id: string): Fighter {
  const fighter = play.state.fighters.find((each) => each.id === id);
  if (!fighter) throw new Error(`There is no fighter ${id}.`);
  return fighter;
}

/** One fighter a side, `range` inches apart, centre to centre. */
export function duel(own: Model, foe: Model = {}, range = 10, rest: Partial<Position> = {}): Play {
  return arena({
    own: [{ at: at(5, 10), ...own }],
    foes: [{ at: at(5 + range, 10), ...foe }],
    ...rest,
  });
}

/** The distance between the centres of two bases in contact. */
export const TOUCHING = 1;

/** The target and the modifiers of the first roll in the preview of an action. */
export function firstRoll(
  play: Play,
  action: string,
  target = X,
  actor = A,
): { target?: string; modifiers: Record<string, number> } {
  const { preview } = play.point({ actor, action, target });
  if (preview.refusal) throw new Error(preview.refusal);
  const roll = preview.odds?.rolls[0];
  return {
    target: roll?.target,
    modifiers: Object.fromEntries(roll?.modifiers.map(({ name, value }) => [name, value]) ?? []),
  };
}

export function offered(play: Play, actor = A): string[] {
  return play
    .menu(actor)
    .actions.filter(({ ruledOut }) => !ruledOut)
    .map(({ id }) => id);
}
