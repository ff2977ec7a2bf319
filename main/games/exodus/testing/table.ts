import type { Setup } from '../../../../shared/battle.ts';
import type { Feature } from '../../../../shared/board.ts';
import { centreOf, type Point, type Square } from '../../../../shared/geometry.ts';
import type { Answer } from '../../../../shared/prompt.ts';
import { loadContent } from '../../../content/packs.ts';
import { Script } from '../../../engine/testing/script.ts';
import { type Drawing, readDrawing } from '../../../grid/drawing.ts';
import type { Content, Mission } from '../content.ts';
import { exodus } from '../game.ts';
import { freshTurn } from '../heroes/costs.ts';
import { addInfected } from '../infected/roster.ts';
import { type Exodus, type Infected, nextId, type State, type Survivor } from '../state.ts';
import { cellAt, siteOf, squareIn } from '../terrain.ts';

export const CONTENT = loadContent(exodus.content);

/**
 * The marks of a test position. K and M are Kira and Mike, N is an NPC, and b is the rib, from its
 * stern. `r` is a reaver in the water and `R` one on land; `w` is a named square of water. An L on
 * an edge is a red door. Other letters only name squares.
 */
const HEROES: Record<string, string> = { K: 'kira', M: 'mike' };
const INFECTED: Record<string, string> = {
  z: 'zombie',
  n: 'newborn',
  r: 'reaver',
  R: 'reaver',
  S: 'siren',
  s: 'seeker',
};
const ITEMS: Record<string, string> = { f: 'fuel-can', k: 'red-key', v: 'valve' };
const ROLES: Record<string, string> = {
  A: 'spawn',
  T: 'transition',
  c: 'crate',
  b: 'rib',
  o: 'corridor',
};
const TIES = ['route', 'room-spawn', 'roamer'];
const WEST = 4;

export interface Position {
  mission?: Partial<Mission>;
  setup?: Partial<Setup>;
  /** Marks that are also transition squares. */
  shore?: string;
  /** Heroes who start in the rib. */
  aboard?: string[];
  /** The heroes start in a room that has been activated, and `o` marks the corridor. */
  indoors?: boolean;
  /** Ties are left for the test to settle. */
  ask?: boolean;
  arrange?(pieces: { kira: Survivor; mike: Survivor; foes: Infected[]; state: State }): void;
}

function contentFor({ board, marks }: Drawing, position: Position): Content {
  const features: Feature[] = Object.entries(marks).map(([id, squares]) => ({
    id,
    role: ROLES[id] ?? 'place',
    squares,
  }));
  const shore = (position.shore ?? '').split('').flatMap((letter) => marks[letter] ?? []);
  const start = (position.indoors ? marks.o : (marks.K ?? marks.M ?? marks.T))?.[0];
  features.push({ id: 'shore', role: 'transition', squares: shore });
  features.push({ id: 'start', role: 'start', squares: start ? [start, start] : [] });
  const [first] = CONTENT.missions;
  if (!first) throw new Error('There are no missions.');
  const mission: Mission = {
    ...first,
    map: 'test',
    objectives: [{ id: 'last', kind: 'survive', text: 'Last', rounds: 50, after: [] }],
    turnSpawn: first.turnSpawn.map((row) => ({ ...row, kind: 'nothing' })),
    infected: [],
    npcs: marks.N ? [{ unit: 'doctor', at: 'N' }] : [],
    ...position.mission,
  };
  return {
    ...CONTENT,
    missions: [mission],
    maps: [{ id: 'test', name: 'Test', house: [], tags: [], board, features }],
  };
}

function arrange(battle: Exodus, { marks }: Drawing, position: Position): void {
  const { state } = battle;
  const [kira, mike] = state.survivors;
  if (!kira || !mike) throw new Error('The position needs a start square.');
  const cells = (letter: string): number[] =>
    (marks[letter] ?? []).flatMap((square) => cellAt(battle, square) ?? []);
  const absent = [kira, mike].filter(
    ({ id }) =>
      !position.aboard?.includes(id) && !Object.keys(marks).some((letter) => HEROES[letter] === id),
  );
  state.survivors = state.survivors.filter((hero) => !absent.includes(hero));
  for (const hero of state.survivors) {
    const letter = Object.keys(HEROES).find((each) => HEROES[each] === hero.id);
    if (letter) hero.at = cells(letter)[0] ?? state.rib?.at ?? 0;
    hero.turn = freshTurn(4);
    hero.active = hero.gear.filter(({ card }) => card === 'pistol').map(({ id }) => id);
  }
  state.rib?.crew.push(...(position.aboard ?? []));
  for (const [letter, item] of Object.entries(ITEMS)) {
    for (const at of cells(letter)) state.tokens.push({ id: nextId(state, 'item'), item, at });
  }
  const foes = Object.entries(INFECTED).flatMap(([letter, unit]) =>
    cells(letter).map((at) => ({ unit, at })),
  );
  for (const { unit, at } of foes.sort((a, b) => a.at - b.at))
    addInfected(battle, unit, at).facing = WEST;
  const room = siteOf(battle).regionAt[kira.at];
  if (position.indoors && room) state.layout = { ...state.layout, active: [room.index] };
  Object.assign(state, { round: 1, phase: 'heroes' });
  position.arrange?.({ kira, mike, foes: state.infected, state });
}

/** A position drawn in text, played through the real prompts. The infected start facing west. */
export class Table {
  readonly script: Script<State, Content>;
  /** In reading order. One that has been killed stays in the list. */
  readonly foes: Infected[];
  readonly kira: Survivor | undefined;
  readonly mike: Survivor | undefined;
  readonly #marks: Drawing['marks'];
  readonly #ask: boolean;

  constructor(text: string | string[], position: Position = {}) {
    const drawing = readDrawing(text, {
      under: { r: '~', b: '~', w: '~' },
      edges: { L: { kind: 'door', variant: 'red' } },
    });
    this.#marks = drawing.marks;
    this.#ask = position.ask ?? false;
    this.script = new Script(exodus, {
      content: contentFor(drawing, position),
      setup: position.setup,
      arrange: (battle) => arrange(battle, drawing, position),
    });
    this.foes = [...this.state.infected];
    [this.kira, this.mike] = ['kira', 'mike'].map((id) =>
      this.state.survivors.find((hero) => hero.id === id),
    );
  }

  get state(): State {
    return this.script.state;
  }

  get log(): string {
    return this.script.events.map(({ text }) => text).join('\n');
  }

  /** What the rules are waiting to have rolled. */
  get rolling(): string | undefined {
    return this.script.rolling?.text;
  }

  square(letter: string, index = 0): Square {
    const square = this.#marks[letter]?.[index];
    if (!square) throw new Error(`Nothing is marked "${letter}".`);
    return square;
  }

  via(letter: string): Point[] {
    return [centreOf(this.square(letter))];
  }

  /** `[x, y]` */
  where({ at }: { at: number }): number[] {
    const { x, y } = squareIn(this.script.battle, at);
    return [x, y];
  }

  isOn({ at }: { at: number }, letter: string): boolean {
    return (
      this.#marks[letter]?.some((square) => cellAt(this.script.battle, square) === at) ?? false
    );
  }

  lives(unit: Infected): boolean {
    return this.state.infected.includes(unit);
  }

  /** `aim` is a mark, an infected or the rest of an answer. `action` may be the start of an id. */
  #answer(
    actor: string | undefined,
    action: string,
    aim: string | Infected | Answer,
    more: Answer,
  ): Answer {
    const ids = this.script.menu(actor).actions.map(({ id }) => id);
    const id = ids.includes(action)
      ? action
      : (ids.find((each) => each.startsWith(`${action}:`)) ?? action);
    if (typeof aim === 'string') return { actor, action: id, square: this.square(aim), ...more };
    return { actor, action: id, ...('unit' in aim ? { target: aim.id } : aim), ...more };
  }

  act(
    actor: string | undefined,
    action: string,
    aim: string | Infected | Answer = {},
    more: Answer = {},
  ): this {
    this.script.answer(this.#answer(actor, action, aim, more));
    return this.#settle();
  }

  refusal(
    actor: string | undefined,
    action: string,
    aim: string | Infected | Answer = {},
    more: Answer = {},
  ): string | undefined {
    return this.script.refusal(this.#answer(actor, action, aim, more));
  }

  roll(...faces: number[]): this {
    this.script.roll(...faces);
    return this.#settle();
  }

  pick(...ids: string[]): this {
    this.script.pick(...ids);
    return this.#settle();
  }

  /** Ends the hero move, unless it has ended by itself, and rolls these faces in what follows. */
  end(...faces: number[]): this {
    if (this.script.prompt?.topic === 'hero-move') this.act(undefined, 'end');
    return this.roll(...faces);
  }

  /** The same, and then on through a turn spawn of nothing to the next round. */
  round(...faces: number[]): this {
    this.end(...faces);
    if (this.rolling !== 'Turn spawn')
      throw new Error(`The round is waiting for ${this.rolling ?? this.script.prompt?.text}.`);
    return this.roll(1);
  }

  #settle(): this {
    while (!this.#ask && TIES.includes(this.script.prompt?.topic ?? ''))
      this.script.answer(this.script.advice());
    return this;
  }
}

/** Draws an open board from its squares alone: `open('K..z')`. */
export function open(...rows: string[]): string {
  return `+\n${rows.map((row) => ` ${row.split('').join(' ')}\n+`).join('\n')}`;
}

/** Gives a hero an equipment card, and makes it the active weapon. */
export function wield(hero: Survivor, card: string): void {
  const gear = hero.gear.find((each) => each.card === card) ?? { id: card, card, rounds: 0 };
  if (!hero.gear.includes(gear)) hero.gear.push(gear);
  hero.active = [gear.id];
}

export function rounds(hero: Survivor, card = 'pistol'): number | undefined {
  return hero.gear.find((gear) => gear.card === card)?.rounds;
}

export function grapple(hero: Survivor, ...units: Infected[]): void {
  hero.prone = true;
  for (const unit of units) Object.assign(unit, { holding: hero.id, at: hero.at });
}
