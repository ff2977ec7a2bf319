import { entryOf } from '../../../content/lookup.ts';
import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { distanceAt } from '../../../grid/distance.ts';
import { type Cell, xOf, yOf } from '../../../grid/grid.ts';
import type { SetUpStep } from '../mission.ts';
import {
  enter,
  faceNearestEnemy,
  forceOf,
  isLarge,
  middleOf,
  modelsIn,
  nearestPlace,
  newModel,
  note,
  placeAt,
  unitOf,
} from '../models.ts';
import { featuresOf, isStandable, pointOf, siteOf } from '../site.ts';
import { best, type Fight, type Model, STRAIN, sideName, VANGUARD } from '../state.ts';
import { planOf } from '../tactics/plans.ts';
import { isPoint } from '../tokens.ts';
import { around, walkField } from '../ways.ts';
import { placer, rollOff, zonesOf } from './placing.ts';

const EDGE_DEPTH = 5;

interface TileEdge {
  id: string;
  label: string;
  /** The middle of the edge, and the squares within 5 of it. */
  middle: Cell;
  cells: Cell[];
}

/** The edges of tiles that no other tile lies against. */
function outsideEdges(battle: Fight): TileEdge[] {
  const { grid, tiles, tileAt } = siteOf(battle);
  const track = featuresOf(battle, 'track').flat();
  const compass = [
    { name: 'north', step: -grid.stride, depth: (cell: Cell) => yOf(grid, cell) },
    { name: 'east', step: 1, depth: (cell: Cell) => -xOf(grid, cell) },
    { name: 'south', step: grid.stride, depth: (cell: Cell) => -yOf(grid, cell) },
    { name: 'west', step: -1, depth: (cell: Cell) => xOf(grid, cell) },
  ];
  const edges = tiles.flatMap((tile, index) =>
    compass.map(({ name, step, depth }) => {
      const outermost = Math.min(...tile.cells.map(depth));
      const rim = tile.cells.filter((cell) => depth(cell) === outermost);
      const cells = tile.cells.filter(
        (cell) =>
          depth(cell) < outermost + EDGE_DEPTH && isStandable(grid, cell) && !track.includes(cell),
      );
      const outside = rim.every((cell) => (tileAt[cell + step] ?? -1) < 0);
      const middle = rim[Math.floor(rim.length / 2)] ?? 0;
      return {
        id: `${index + 1}-${name}`,
        label: `${tile.name}, ${name} edge`,
        middle,
        cells,
        outside,
      };
    }),
  );
  return edges.filter(({ outside, cells }) => outside && cells.length > 0);
}

/** The first to deploy chooses an outside edge, and the other takes the furthest from it. */
export function edgesFor(...sides: number[]): SetUpStep {
  return function* (battle) {
    const { state } = battle;
    const edges = outsideEdges(battle);
    const apart = (a: TileEdge, b: TileEdge): number => {
      const [from, to] = [pointOf(battle, a.middle), pointOf(battle, b.middle)];
      return Math.hypot(from.x - to.x, from.y - to.y);
    };
    const furthest = (edge: TileEdge): TileEdge =>
      best(edges, (other) => apart(edge, other)) ?? edge;
    const seat = sides.length > 1 ? yield* rollOff(battle, 'deploys') : (sides[0] ?? VANGUARD);
    const chosen = yield* pickOne({
      seat,
      topic: 'edge',
      order: SETUP_ORDER,
      text: 'Choose the edge that you deploy from.',
      options: edges.map((value) => ({
        id: value.id,
        label: value.label,
        at: pointOf(battle, value.middle),
        value,
      })),
      score: (edge, random) => apart(edge, furthest(edge)) + random.float(),
    });
    state.deploysFirst = seat;
    state.deployment.push({ side: seat, cells: [...chosen.cells] });
    if (sides.length > 1)
      state.deployment.push({ side: opponentOf(seat), cells: [...furthest(chosen).cells] });
    note(battle, `The ${sideName(seat)} will deploy from ${chosen.label}.`);
  };
}

export function zonesShownFor(...sides: number[]): SetUpStep {
  return function* (battle) {
    for (const side of sides) {
      const zones = featuresOf(battle, side === VANGUARD ? 'vanguard-zone' : 'strain-zone');
      for (const cells of zones) battle.state.deployment.push({ side, cells: [...cells] });
    }
  };
}

export const zonesAsShown = zonesShownFor(VANGUARD, STRAIN);

/** A side deploys next to its own strategic points, or next to the objectives. */
export function zonesAround(side: number, what: 'points' | 'objectives'): SetUpStep {
  return function* (battle) {
    for (const token of battle.state.tokens) {
      const own =
        what === 'points' ? isPoint(token) && token.side === side : token.kind === 'objective';
      if (own) battle.state.deployment.push({ side, cells: around(battle, [token.cell]) });
    }
  };
}

export interface DeployRule {
  /** So many in each zone, as far as the force stretches. */
  minEach?: number;
  /** Whether a zone, counted from 0, can take a model as well as those in it. */
  admits?: (battle: Fight, model: Model, zone: number, there: Model[]) => boolean;
}

function openZones(
  battle: Fight,
  model: Model,
  left: number,
  { minEach = 0, admits }: DeployRule,
): Cell[][] {
  const zones = zonesOf(battle, model.side ?? VANGUARD).map((cells, index) => {
    const there = modelsIn(battle, cells).filter(({ side }) => side === model.side);
    return {
      cells,
      lacking: Math.max(0, minEach - there.length),
      open: admits?.(battle, model, index, there) ?? true,
    };
  });
  const open = zones.filter((zone) => zone.open);
  const owed = zones.reduce((sum, { lacking }) => sum + lacking, 0);
  const most = Math.max(0, ...open.map(({ lacking }) => lacking));
  return open.filter(({ lacking }) => left > owed || lacking === most).map(({ cells }) => cells);
}

export function* deploySide(battle: Fight, side: number, rule: DeployRule = {}): Rule {
  const place = placer(battle);
  const enemy = zonesOf(battle, opponentOf(side)).flat();
  const front = walkField(battle, enemy);
  const heft = (model: Model): number =>
    Number(isLarge(battle, model)) * 100 + unitOf(battle, model).cost;
  const models = battle.state.reserves
    .filter((model) => model.side === side)
    .sort((a, b) => heft(b) - heft(a));
  for (const [index, model] of models.entries()) {
    const zones = openZones(battle, model, models.length - index, rule);
    const crowds = zones.map((cells) => modelsIn(battle, cells).length);
    const friends = around(
      battle,
      forceOf(battle, side).flatMap(({ cells }) => cells),
    );
    const cell = yield* place({
      seat: side,
      topic: 'deploy',
      text: `Deploy ${model.name}: ${models.length - index} to go.`,
      label: `Deploy ${model.name}`,
      cells: [
        ...new Set(
          zones.flatMap((cells) =>
            cells.filter((each) =>
              placeAt(battle, model, each)?.cells.every((part) => cells.includes(part)),
            ),
          ),
        ),
      ],
      score: (each) =>
        -100 * (crowds[zones.findIndex((cells) => cells.includes(each))] ?? 0) +
        (planOf(battle, side).hangsBack ? 1 : -1) * distanceAt(front, each) -
        (friends.includes(each) ? 1.5 : 0) -
        (battle.state.tokens.some((token) => token.cell === each) ? 20 : 0),
    });
    // A zone that is too small on a player's own map spills over.
    const spot =
      cell === undefined ? nearestPlace(battle, model, zones.flat()) : placeAt(battle, model, cell);
    if (spot) enter(battle, model, spot, '');
    else
      note(
        battle,
        `There is no place for ${model.name}, who sits this battle out.`,
        undefined,
        'warn',
      );
  }
  battle.state.reserves = battle.state.reserves.filter((model) => model.side !== side);
  for (const model of battle.state.models) faceNearestEnemy(battle, model);
  if (models.length > 0) note(battle, `The ${sideName(side)} deploys.`);
}

/** Each force deploys all at once. Where no edge was chosen, a roll decides the order. */
export function deploy(vanguard: DeployRule = {}, strain: DeployRule = {}): SetUpStep {
  return function* (battle) {
    const { deploysFirst } = battle.state;
    const first = deploysFirst < 0 ? yield* rollOff(battle, 'deploys') : deploysFirst;
    for (const side of [first, opponentOf(first)])
      yield* deploySide(battle, side, side === VANGUARD ? vanguard : strain);
  };
}

/** Brings a great Strain form on in its own zone, out of the reserves if it is there. */
export function summon(battle: Fight, unit: string, role: string): Model | undefined {
  const reserve = battle.state.reserves.find((each) => each.unit === unit);
  const model = reserve ?? newModel(battle, entryOf(battle.content.units, unit), STRAIN);
  const zone = featuresOf(battle, role).flat();
  const inside = zone
    .flatMap((cell) => placeAt(battle, model, cell) ?? [])
    .filter(({ cells }) => cells.every((cell) => zone.includes(cell)));
  const middle = middleOf(battle, { cells: zone });
  const offCentre = (cells: Cell[]): number => {
    const { x, y } = middleOf(battle, { cells });
    return Math.hypot(x - middle.x, y - middle.y);
  };
  const place = best(inside, ({ cells }) => -offCentre(cells)) ?? nearestPlace(battle, model, zone);
  if (!place) return undefined;
  model.fighter ??= model.id;
  enter(battle, model, place, `${model.name} is here.`);
  return model;
}
