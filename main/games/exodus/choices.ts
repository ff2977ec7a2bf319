import type { Modifier } from '../../../shared/events.ts';
import { roll } from '../../engine/dice.ts';
import { pickSquare } from '../../engine/pick-square.ts';
import { pickOne, type Question } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { totalOf } from '../../engine/vocabulary.ts';
import { type Cell, cellOf } from '../../grid/grid.ts';
import { D8 } from './content.ts';
import { leastBy } from './position.ts';
import { type Exodus, HEROES, hasDirector, INFECTED, type Survivor } from './state.ts';
import { siteOf, squareIn } from './terrain.ts';

export const ORDERS = {
  alert: 'alert-fire',
  doubleTap: 'double-tap',
  routes: 'routes',
  placing: 'placing',
  partner: 'partner',
};

/** The chance that a D8 with these modifiers makes at least `needed`. */
export function chanceOf(needed: number, modifiers: Modifier[]): number {
  return Math.min(1, Math.max(0, (D8 + 1 - needed + totalOf(modifiers)) / D8));
}

/** With the partner option, the computer plays every hero but the first who still lives. */
export function isPartner({ state, setup }: Exodus, hero: Survivor): boolean {
  return setup.options.partner === true && !hero.npc && state.survivors[0] !== hero;
}

/** Who answers for a hero in the middle of its own action. */
export function askHero(battle: Exodus, hero: Survivor): Omit<Question, 'topic' | 'text'> {
  const order = isPartner(battle, hero) ? ORDERS.partner : undefined;
  return { seat: HEROES, piece: hero.id, order };
}

/** The Director makes the infected's choices. Without one, the players do. */
export function seatForInfected(battle: Exodus): number {
  return hasDirector(battle) ? INFECTED : HEROES;
}

export function* pickCell(
  battle: Exodus,
  question: Question & { label: string; cells: Cell[]; score(cell: Cell): number },
): Rule<Cell | undefined> {
  const { grid } = siteOf(battle);
  const square = yield* pickSquare(battle, {
    ...question,
    squares: question.cells.map((cell) => squareIn(battle, cell)),
    score: (each) => question.score(cellOf(grid, each)),
  });
  return square && cellOf(grid, square);
}

/** Settles which of several equally close heroes is the victim: the lowest die, or the Director. */
export function* unluckiest(
  battle: Exodus,
  tied: Survivor[],
  what: string,
): Rule<Survivor | undefined> {
  if (tied.length > 1 && hasDirector(battle)) {
    return yield* pickOne({
      seat: INFECTED,
      topic: 'victim',
      order: ORDERS.routes,
      text: `Choose the target of ${what}.`,
      options: tied.map((value) => ({ id: value.id, label: value.name, piece: value.id, value })),
      score: (hero) => hero.infection + (hero.npc ? 20 : 0) + (hero.prone ? 10 : 0),
    });
  }
  let left = tied;
  while (left.length > 1) {
    const rollers = left;
    const names = rollers.map(({ name }) => name).join(', ');
    const faces = yield* roll(rollers.length, D8, `${names}: the lowest is the target of ${what}`);
    const rolls = rollers.map(({ name }, index) => `${name} ${faces[index]}`).join(', ');
    battle.log({ kind: 'note', text: `Equally close to ${what}, they roll: ${rolls}.` });
    left = leastBy(rollers, (hero) => faces[rollers.indexOf(hero)] ?? D8);
  }
  return left[0];
}
