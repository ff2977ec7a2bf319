import { type Point, type Square, squareAt } from '../../../../shared/geometry.ts';
import type { Preview } from '../../../../shared/preview.ts';
import type { Area } from '../../../../shared/scene.ts';
import { counted } from '../../../../shared/words.ts';
import { type Action, plainAction, squareAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import { neighbours } from '../../../grid/passages.ts';
import { threatsAt } from '../infected/threat.ts';
import { occupancy, RIB_CAPACITY, ribCells, seatOf } from '../position.ts';
import { type Exodus, isAboard, isGrappled, type Survivor } from '../state.ts';
import { cellAt, shapeOf, siteOf, squareIn, terrainOf } from '../terrain.ts';
import { pay, spend, termsOf } from './costs.ts';
import { friendsBeside, handOff } from './exchange.ts';
import { cellsOfLeg, type Leg, reachOf, SPRINT_AP, sprintOf } from './reach.ts';
import {
  collect,
  enter,
  grabbersOf,
  hasFinds,
  previewWalk,
  stepRefusal,
  stopRefusal,
  takeGrabTests,
} from './steps.ts';

const DIVE_SQUARES = 2;
export const HAND_OFF = 'hand-off';

/** Square by square, since a grab zone may cut it short. Returns how many were entered. */
function* walk(
  battle: Exodus,
  hero: Survivor,
  cells: Cell[],
  text: string,
  handing = false,
): Rule<number> {
  let path = [seatOf(battle, hero)];
  let [sentence, toHand] = [text, handing];
  for (const [index, cell] of cells.entries()) {
    const grabbers = grabbersOf(battle, hero, hero.at, cell);
    enter(battle, hero, cell);
    path.push(seatOf(battle, hero));
    const meets = toHand && friendsBeside(battle, hero).length > 0;
    const pauses = meets || grabbers.length > 0 || hasFinds(battle, hero, cell);
    if (!pauses && index < cells.length - 1) continue;
    battle.log({ kind: 'move', text: sentence, piece: hero.id, path, facing: hero.facing });
    [path, sentence] = [[seatOf(battle, hero)], ''];
    yield* collect(battle, hero);
    yield* takeGrabTests(battle, hero, grabbers);
    if (isGrappled(battle, hero)) return index + 1;
    if (meets) yield* handOff(battle, hero);
    toHand &&= !meets;
  }
  return cells.length;
}

function* move(battle: Exodus, hero: Survivor, leg: Leg, handing: boolean): Rule {
  const cells = cellsOfLeg(leg);
  const sprint = sprintOf(battle, hero);
  const sprints = cells.length > leg.ap;
  const boards = leg.cell === battle.state.rib?.at;
  const how = `${sprints ? 'sprints' : 'moves'} ${counted(cells.length, 'square')}`;
  spend(battle, hero, leg.ap);
  if (sprints) battle.used('Sprint');
  if (cells.length - leg.ap > Math.floor(leg.ap / SPRINT_AP)) battle.used('Runner');
  const made = yield* walk(
    battle,
    hero,
    cells,
    `${hero.name} ${boards ? 'boards the rib' : how}.`,
    handing,
  );
  // Sprints come first, and one that was never begun is not paid for.
  const begun = sprints ? SPRINT_AP * Math.ceil(made / sprint) : made;
  hero.turn.ap += leg.ap - Math.min(leg.ap, begun);
}

function whyNotThere(battle: Exodus, hero: Survivor, cell: Cell): string {
  const { land, water } = siteOf(battle);
  const { rib } = battle.state;
  if (cell === hero.at) return `${hero.name} is already there.`;
  if (cell === rib?.at) {
    if (rib.crew.length >= RIB_CAPACITY) return 'The rib is full.';
    return 'The rib is boarded from a transition square beside it.';
  }
  if (water[cell]) return 'Open water can be crossed only in the rib.';
  if (!land[cell]) return 'Nobody can stand there.';
  if (occupancy(battle)[cell]) return 'That square is taken.';
  if (!terrainOf(battle).isActive(cell))
    return 'That room is shut: open its door from the square in front.';
  return `Out of reach with ${hero.turn.ap} AP.`;
}

function previewMove(battle: Exodus, hero: Survivor, leg: Leg): Preview {
  const cells = cellsOfLeg(leg);
  const threats = threatsAt(battle, leg.cell);
  const grabbers = threats.filter(({ reaches }) => reaches).length;
  const lines = [
    `${counted(cells.length, 'square')} for ${leg.ap} AP, leaving ${hero.turn.ap - leg.ap}.`,
  ];
  if (threats.length > 0) {
    lines.push(
      `${threats.length} would see or smell ${hero.name} there; ${grabbers} within a charge.`,
    );
  }
  return {
    ...previewWalk(battle, hero, cells, `${leg.ap} AP`),
    title: cells.length > leg.ap ? 'Sprint' : 'Move',
    lines,
    marks: threats.map(({ unit, reaches }) => ({ piece: unit.id, tone: reaches ? 'bad' : 'warn' })),
  };
}

function bandsOf(battle: Exodus, legs: Leg[]): Area[] {
  const band = (id: string, tone: Area['tone'], within: (leg: Leg) => boolean): Area => ({
    id,
    tone,
    shape: shapeOf(
      battle,
      legs.filter(within).map(({ cell }) => cell),
    ),
  });
  return [
    band('near', 'good', ({ ap, tests }) => tests === 0 && ap <= SPRINT_AP),
    band('far', 'info', ({ ap, tests }) => tests === 0 && ap > SPRINT_AP),
    band('risky', 'warn', ({ tests }) => tests > 0),
  ];
}

/** The routes that pass through each of the player's waypoints in turn. */
function reachVia(
  battle: Exodus,
  hero: Survivor,
  direct: Map<Cell, Leg>,
  via: Point[],
): Map<Cell, Leg> | undefined {
  let reach = direct;
  for (const point of via) {
    const cell = cellAt(battle, squareAt(point));
    const waypoint = cell === undefined ? undefined : reach.get(cell);
    if (!waypoint) return undefined;
    reach = reachOf(battle, hero, waypoint);
  }
  return reach;
}

function moveAction(battle: Exodus, hero: Survivor): Action {
  let known: Map<Cell, Leg> | undefined;
  const reach = (): Map<Cell, Leg> => (known ??= reachOf(battle, hero));
  const stops = (): Leg[] => [...reach().values()].filter(({ cell }) => !stopRefusal(battle, cell));
  const hint = 'Pass one card or item to the first hero whom you come alongside.';
  return squareAction({
    id: 'move',
    counts: 'Move',
    label: 'Move',
    hint: `1 AP a square, or a sprint of ${sprintOf(battle, hero)} squares for 2 AP. Shift-click squares to pass through.`,
    ...termsOf(battle, hero, 'move'),
    primary: true,
    toggles:
      hero.npc || battle.state.survivors.length < 2
        ? []
        : [{ id: HAND_OFF, label: 'Hand off', hint }],
    squares: () => stops().map(({ cell }) => squareIn(battle, cell)),
    areas: () => bandsOf(battle, stops()),
    plan({ square, toggles, via }) {
      const pointed = cellAt(battle, square);
      if (pointed === undefined) return 'That is off the board.';
      const cell = ribCells(battle).includes(pointed) ? (battle.state.rib?.at ?? pointed) : pointed;
      const routes = reachVia(battle, hero, reach(), via);
      if (!routes) return 'A waypoint is out of reach.';
      const leg = routes.get(cell);
      if (!leg) return whyNotThere(battle, hero, cell);
      return stopRefusal(battle, cell) ?? { leg, handing: toggles.includes(HAND_OFF) };
    },
    preview: ({ leg }) => previewMove(battle, hero, leg),
    run: ({ leg, handing }) => move(battle, hero, leg, handing),
  });
}

/** The parts of an action that is aimed at the end of one of a few fixed routes. */
export function alongRoutes(
  battle: Exodus,
  hero: Survivor,
  routes: () => Cell[][],
  refusal: string,
): {
  squares(): Square[];
  areas(): Area[];
  plan(choice: { square: Square }): Cell[] | string;
  preview(cells: Cell[]): Preview;
} {
  const clear = (cells: Cell[]): boolean =>
    cells.every((cell, index) => !stepRefusal(battle, cells[index - 1] ?? hero.at, cell)) &&
    !stopRefusal(battle, cells.at(-1) ?? hero.at);
  const ends = (): Cell[] => routes().flatMap((cells) => (clear(cells) ? cells.slice(-1) : []));
  return {
    squares: () => ends().map((cell) => squareIn(battle, cell)),
    areas: () => [{ id: 'steps', tone: 'good', shape: shapeOf(battle, ends()) }],
    plan: ({ square }) =>
      routes().find((cells) => cells.at(-1) === cellAt(battle, square) && clear(cells)) ?? refusal,
    preview: (cells) => previewWalk(battle, hero, cells),
  };
}

export function singleSteps(battle: Exodus, hero: Survivor): Cell[][] {
  return neighbours(terrainOf(battle).ways('walk'), hero.at).map((cell) => [cell]);
}

function crawlAction(battle: Exodus, hero: Survivor): Action {
  return squareAction({
    id: 'crawl',
    counts: 'Crawl',
    label: 'Crawl',
    hint: 'One square, staying prone.',
    ...termsOf(battle, hero, 'crawl'),
    primary: true,
    ...alongRoutes(
      battle,
      hero,
      () => singleSteps(battle, hero),
      'Crawl to a free square next to you.',
    ),
    *run(cells) {
      pay(battle, hero, 'crawl');
      yield* walk(battle, hero, cells, `${hero.name} crawls.`);
    },
  });
}

function diveAction(battle: Exodus, hero: Survivor): Action {
  const lines = (): Cell[][] =>
    [...siteOf(battle).grid.offsets].map((offset) => [
      hero.at + offset,
      hero.at + DIVE_SQUARES * offset,
    ]);
  return squareAction({
    id: 'dive',
    counts: 'Dive',
    label: 'Dive',
    group: 'Stance',
    hint: 'Two squares in a straight line, ending prone.',
    ...termsOf(battle, hero, 'dive'),
    ...alongRoutes(battle, hero, lines, 'Dive exactly two squares in a clear, straight line.'),
    *run(cells) {
      pay(battle, hero, 'dive');
      yield* walk(battle, hero, cells, `${hero.name} dives.`);
      hero.prone = true;
    },
  });
}

function stanceAction(battle: Exodus, hero: Survivor): Action {
  const deed = hero.prone ? 'stand' : 'drop';
  return plainAction({
    id: deed,
    counts: hero.prone ? 'Stand Up' : 'Drop Prone',
    label: hero.prone ? 'Stand up' : 'Drop prone',
    group: hero.prone ? undefined : 'Stance',
    hint: 'A prone hero blocks no shots, but gets no grab test.',
    ...termsOf(battle, hero, deed),
    *run() {
      pay(battle, hero, deed);
      hero.prone = !hero.prone;
      const text = `${hero.name} ${hero.prone ? 'drops prone' : 'stands up'}.`;
      battle.log({ kind: 'note', text, piece: hero.id });
    },
  });
}

/** The other floor is hard to click while it is faded or hidden, so stairs have a button too. */
function climbActions(battle: Exodus, hero: Survivor): Action[] {
  const ends = siteOf(battle).grid.links[hero.at] ?? [];
  const end = ends.find((cell) => !stepRefusal(battle, hero.at, cell)) ?? ends[0];
  if (end === undefined) return [];
  const way = end > hero.at ? 'upstairs' : 'downstairs';
  const climb = plainAction({
    id: 'climb',
    counts: 'Move',
    label: `Go ${way}`,
    ...termsOf(battle, hero, 'move', stepRefusal(battle, hero.at, end) ?? stopRefusal(battle, end)),
    preview: () => previewWalk(battle, hero, [end]),
    *run() {
      pay(battle, hero, 'move');
      yield* walk(battle, hero, [end], `${hero.name} goes ${way}.`);
    },
  });
  return [climb];
}

export function movementActions(battle: Exodus, hero: Survivor): Action[] {
  if (hero.prone) return [crawlAction(battle, hero), stanceAction(battle, hero)];
  if (isAboard(battle, hero)) return [moveAction(battle, hero)];
  return [
    moveAction(battle, hero),
    ...climbActions(battle, hero),
    diveAction(battle, hero),
    stanceAction(battle, hero),
  ];
}
