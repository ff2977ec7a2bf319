import type { Area } from '../../../shared/scene.ts';
import { type Action, plainAction, squareAction } from '../../engine/actions.ts';
import type { Cell } from '../../grid/grid.ts';
import { sidesOf } from '../../grid/grid.ts';
import { activationOf, costRefusal, exhaust, pay } from './activation.ts';
import {
  inPlay,
  isFree,
  isLarge,
  middleOf,
  modelAt,
  note,
  setPlace,
  single,
  unitOf,
} from './models.ts';
import { type Destination, destinationAt, destinations } from './reach.ts';
import {
  cellAt,
  type Door,
  isStandable,
  pointOf,
  rangeOf,
  shapeOf,
  siteOf,
  squareFor,
} from './site.ts';
import { clear, type Fight, has, type Model } from './state.ts';
import { feelGravity, isPinned } from './statuses.ts';
import { doorName, previewTravel, setDoor, travel } from './travel.ts';

const MOVE = { kind: 'move' };
const SCENIC_RANGE = 6;

function pinnedRefusal(model: Model): string | undefined {
  if (has(model, 'crush')) return 'Crush holds it down.';
  return has(model, 'inversion') ? 'Inversion holds it off the floor.' : undefined;
}

export function footingRefusal(model: Model): string | undefined {
  return pinnedRefusal(model) ?? (has(model, 'prone') ? 'It must stand up first.' : undefined);
}

/** A move action's Mobility may be spent in several legs, until another action is taken. */
export function mobilityLeft(battle: Fight, model: Model, running = false): number {
  const { moving, moved } = activationOf(battle, model);
  if (footingRefusal(model) || (!moving && costRefusal(battle, model, MOVE))) return 0;
  const { mobility } = unitOf(battle, model);
  return Math.max(0, mobility * (running || moved > mobility ? 2 : 1) - moved);
}

function moveRefusal(battle: Fight, model: Model): string | undefined {
  if (mobilityLeft(battle, model) > 0) return undefined;
  return footingRefusal(model) ?? costRefusal(battle, model, MOVE) ?? 'It has no Mobility.';
}

export function runRefusal(battle: Fight, model: Model): string | undefined {
  if (has(model, 'vip')) return 'The VIP cannot run.';
  if (has(model, 'newborn')) return 'A new form has only one action this turn.';
  const { actions, moving } = activationOf(battle, model);
  return (
    footingRefusal(model) ?? (actions > Number(moving) ? 'A run takes both actions.' : undefined)
  );
}

function spendMobility(battle: Fight, model: Model, points: number): void {
  const activation = activationOf(battle, model);
  const { mobility } = unitOf(battle, model);
  if (!activation.moving) pay(battle, model, MOVE);
  if (activation.moved <= mobility && activation.moved + points > mobility) activation.actions++;
  activation.moving = true;
  activation.moved += points;
}

function whyNotThere(battle: Fight, cell: Cell | undefined): string {
  if (cell === undefined) return 'That is off the board.';
  if (!isStandable(siteOf(battle).grid, cell)) return 'A model cannot stand there.';
  return modelAt(battle, cell) ? 'That square is taken.' : 'That is out of reach.';
}

interface Gait {
  id: string;
  label: string;
  hint: string;
  cost: string;
  verb: string;
  ruledOut: string | undefined;
  primary?: boolean;
  group?: string;
  counts?: string;
  /** It sets off no reflex. */
  unseen?: boolean;
  tone: Area['tone'];
  reach: () => Destination[];
  /** Squares that cost no more than this are drawn by another gait. */
  beyond?: number;
  spend(points: number): void;
}

export function travelAction(battle: Fight, model: Model, gait: Gait): Action {
  const { reach, beyond = 0, tone, id, label } = gait;
  const cells = (): Cell[] => {
    const nearer = new Set(reach().flatMap((each) => (each.cost <= beyond ? each.cells : [])));
    return [...new Set(reach().flatMap((each) => each.cells))].filter((cell) => !nearer.has(cell));
  };
  return squareAction({
    ...gait,
    squares: () => cells().map((cell) => squareFor(battle, cell)),
    areas: () => [{ id, shape: shapeOf(battle, cells()), tone, label }],
    plan({ square }) {
      const cell = cellAt(battle, square);
      return destinationAt(reach(), cell) ?? whyNotThere(battle, cell);
    },
    preview: (to) => previewTravel(battle, model, to, gait.unseen),
    *run(to) {
      gait.spend(to.cost);
      const arrived = yield* travel(battle, model, to.route(), gait);
      if (arrived || !inPlay(battle, model)) return;
      activationOf(battle, model).moving = false;
      if (isPinned(model)) exhaust(battle, model);
    },
  });
}

/** Floods the board once, when it is first needed. */
export function lazyReach(battle: Fight, model: Model, limit: number): () => Destination[] {
  let found: Destination[] | undefined;
  return () => (found ??= destinations(battle, model, limit));
}

export function walkAction(battle: Fight, model: Model, unseen = false): Action {
  const left = mobilityLeft(battle, model);
  return travelAction(battle, model, {
    id: 'move',
    label: 'Move',
    hint: `Up to ${left} squares. Crossing cover, or opening a door on the way, costs one more.`,
    cost: activationOf(battle, model).moving ? `${left} Mobility left` : '1 action',
    verb: 'moves',
    ruledOut: moveRefusal(battle, model),
    primary: true,
    unseen,
    tone: 'good',
    reach: lazyReach(battle, model, left),
    spend: (points) => spendMobility(battle, model, points),
  });
}

function runAction(battle: Fight, model: Model): Action {
  return travelAction(battle, model, {
    id: 'run',
    label: 'Run',
    hint: 'Up to twice its Mobility, in place of both actions.',
    cost: 'focused',
    verb: 'runs',
    ruledOut: runRefusal(battle, model),
    primary: true,
    tone: 'warn',
    beyond: mobilityLeft(battle, model),
    reach: lazyReach(battle, model, mobilityLeft(battle, model, true)),
    spend: (points) => spendMobility(battle, model, points),
  });
}

function standAction(battle: Fight, model: Model): Action {
  return plainAction({
    id: 'stand',
    label: 'Stand up',
    hint: 'Takes its move action.',
    cost: '1 action',
    ruledOut: pinnedRefusal(model) ?? costRefusal(battle, model, MOVE),
    *run() {
      pay(battle, model, MOVE);
      clear(model, 'prone');
      note(battle, `${model.name} stands up.`, model);
    },
  });
}

export function doorsBeside(battle: Fight, model: Model): Door[] {
  return siteOf(battle).doors.filter(
    ({ id, kind, beside }) =>
      kind !== 'standard' &&
      model.cells.some((cell) => beside.includes(cell)) &&
      !battle.state.cutDoors.includes(id),
  );
}

/** A door cannot close on a large model that stands on both sides of it. */
export function isJammed(battle: Fight, door: Door): boolean {
  const { grid } = siteOf(battle);
  return door.edges.some((edge) => {
    const [near, far] = sidesOf(grid, edge).map((cell) => modelAt(battle, cell));
    return near !== undefined && near === far;
  });
}

function doorAction(battle: Fight, model: Model, door: Door): Action {
  const open = battle.state.openDoors.includes(door.id);
  return plainAction({
    id: `door:${door.id}`,
    counts: open ? 'close door' : 'open door',
    label: `${open ? 'Close' : 'Open'} the ${doorName(door)}`,
    hint: 'Part of a move. A closed one stops vectors and Nano.',
    cost: '1 Mobility',
    ruledOut:
      open && isJammed(battle, door)
        ? 'A large model is in the doorway.'
        : moveRefusal(battle, model),
    *run() {
      spendMobility(battle, model, 1);
      setDoor(battle, door, !open);
      note(battle, `${model.name} ${open ? 'closes' : 'opens'} the ${doorName(door)}.`, model);
    },
  });
}

export function windowSeats(battle: Fight): Cell[] {
  const { board, grid } = siteOf(battle);
  const windows = board.edges.filter(({ kind }) => kind === 'window');
  return windows.flatMap((edge) => sidesOf(grid, edge)).filter((cell) => isStandable(grid, cell));
}

export function scenicCells(battle: Fight, model: Model): Cell[] {
  return windowSeats(battle).filter(
    (cell) => isFree(battle, cell) && rangeOf(battle, [cell], model.cells) <= SCENIC_RANGE,
  );
}

function scenicAction(battle: Fight, model: Model): Action {
  const cells = scenicCells(battle, model);
  const seated = windowSeats(battle).includes(model.cell);
  return squareAction({
    id: 'scenic-view',
    label: 'Climb outside',
    hint: 'Leave by this window and come in at another within 6 squares, setting off no reflex.',
    cost: '1 action',
    ruledOut:
      footingRefusal(model) ??
      costRefusal(battle, model, MOVE) ??
      (seated ? undefined : 'It is not at a window.'),
    squares: () => cells.map((cell) => squareFor(battle, cell)),
    areas: () => [{ id: 'windows', shape: shapeOf(battle, cells), tone: 'good' }],
    plan({ square }) {
      const cell = cells.find((each) => each === cellAt(battle, square));
      return cell === undefined ? 'Choose a clear square at a window within 6.' : single(cell);
    },
    preview: ({ cell }) => ({
      ghosts: [{ piece: model.id, at: pointOf(battle, cell), facing: model.facing }],
    }),
    *run(place) {
      pay(battle, model, MOVE);
      setPlace(model, place);
      const text = `${model.name} crawls along the outside of the train and in at a window.`;
      battle.log({ kind: 'appear', piece: model.id, text, at: middleOf(battle, model) });
      feelGravity(battle, model);
    },
  });
}

export function movementActions(battle: Fight, model: Model): Action[] {
  if (has(model, 'prone')) return [standAction(battle, model), walkAction(battle, model)];
  const { phase } = unitOf(battle, model);
  const climbs =
    battle.state.rules.scenicView && (phase === 2 || phase === 3) && !isLarge(battle, model);
  return [
    walkAction(battle, model),
    runAction(battle, model),
    ...doorsBeside(battle, model).map((door) => doorAction(battle, model, door)),
    ...(climbs ? [scenicAction(battle, model)] : []),
  ];
}
