import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { distanceAt } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { ABOVE_SKIP, type CellQuestion, pickCell, rollD6 } from '../choices.ts';
import { siteOf } from '../site.ts';
import { best, type Fight, STRAIN, sideName, VANGUARD } from '../state.ts';
import { walkField } from '../ways.ts';

export type Test = (cell: Cell) => boolean;

/** Asks for the squares of one part of the set-up. A seat may hand the rest of it over. */
export function placer(
  battle: Fight,
): (question: Omit<CellQuestion, 'order' | 'skip'>) => Rule<Cell | undefined> {
  const delegated = new Set<number>();
  return function* (question) {
    const { seat, cells } = question;
    if (cells.length > 1 && !delegated.has(seat)) {
      const cell = yield* pickCell(battle, {
        ...question,
        order: SETUP_ORDER,
        skip: 'Place the rest for me',
        score: (each) => ABOVE_SKIP + question.score(each),
      });
      if (cell !== undefined) return cell;
      delegated.add(seat);
    }
    return best(cells, (cell) => question.score(cell));
  };
}

/** The higher d6 chooses which side goes first. */
export function* rollOff(battle: Fight, deed: string): Rule<number> {
  for (;;) {
    const vanguard = yield* rollD6(battle, `Vanguard rolls for who ${deed} first`);
    const strain = yield* rollD6(battle, `Strain rolls for who ${deed} first`);
    if (vanguard === strain) continue;
    const seat = vanguard > strain ? VANGUARD : STRAIN;
    return yield* pickOne({
      seat,
      topic: 'first',
      order: SETUP_ORDER,
      text: `You won the roll. Who ${deed} first?`,
      options: [seat, opponentOf(seat)].map((value) => ({
        id: sideName(value).toLowerCase(),
        label: sideName(value),
        value,
      })),
      score: (side) => Number(side === seat),
    });
  }
}

/** Applies each test in turn, but passes over one that would leave no square. */
export function narrowed(cells: readonly Cell[], tests: Test[]): Cell[] {
  let left = [...cells];
  for (const test of tests) {
    const passing = left.filter(test);
    if (passing.length > 0) left = passing;
  }
  return left;
}

export function zonesOf(battle: Fight, side: number): Cell[][] {
  return battle.state.deployment.filter((zone) => zone.side === side).map(({ cells }) => cells);
}

/** The tiles that a side deploys on. */
export function homeTiles(battle: Fight, side: number): number[] {
  const { tileAt } = siteOf(battle);
  return [
    ...new Set(zonesOf(battle, side).flatMap((cells) => cells.map((cell) => tileAt[cell] ?? -1))),
  ];
}

/** Tiles are numbered from 1, as the scenarios number them. */
export function onTiles(battle: Fight, numbers: number[]): Test {
  const { tileAt } = siteOf(battle);
  return (cell) => numbers.includes((tileAt[cell] ?? -1) + 1);
}

/** How far each square is from a side's deployment zones, on foot. */
export function fromHome(battle: Fight, side: number): (cell: Cell) => number {
  const cells = zonesOf(battle, side).flat();
  const field = walkField(battle, cells);
  return (cell) => (cells.length === 0 ? 0 : Math.min(200, distanceAt(field, cell)));
}
