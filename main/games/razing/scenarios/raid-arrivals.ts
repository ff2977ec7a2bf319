import type { Point } from '../../../../shared/geometry.ts';
import { offer, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { TOLERANCE } from '../../../table/plane.ts';
import { settle, type Table } from '../../../table/table.ts';
import { fieldTo } from '../opponent/goals.ts';
import { hvtOf, mapOf, tableIn } from '../rules/field.ts';
import { isDown, mark, onTable } from '../rules/fighters.ts';
import { postsOf } from '../rules/posts.ts';
import { attackerOf, defenderOf, keepWatch } from '../rules/stealth.ts';
import type { Fight, Fighter, Side } from '../state.ts';
import { centreOf, deploy, facingCentre, type Zone } from './deployment.ts';
import { crewOf } from './preparation.ts';
import { drawFighter } from './raid-crews.ts';
import { intruderZone } from './raid-ground.ts';

const RECON_FROM_DEFENDERS = 6;
const MOST_ARRIVALS = 3;
/** A click this near an edge means the edge. */
const SNAP = 1.5;

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

export function distanceFrom(edge: Edge, { width, height }: Table, { x, y }: Point): number {
  return { north: y, east: width - x, south: height - y, west: x }[edge];
}

function against(edge: Edge, table: Table, at: Point, radius: number): Point {
  const moved = {
    north: { y: radius },
    east: { x: table.width - radius },
    south: { y: table.height - radius },
    west: { x: radius },
  };
  return settle(table, { ...at, ...moved[edge] });
}

function fieldToHvt(battle: Fight): Float32Array {
  return fieldTo(battle, hvtOf(battle)?.at ?? centreOf(tableIn(battle)));
}

function edgeZone(battle: Fight, { radius }: Fighter, edges: readonly Edge[]): Zone {
  const table = tableIn(battle);
  const field = fieldToHvt(battle);
  const edgeWithin = (at: Point, range: number): Edge | undefined =>
    edges.find((edge) => distanceFrom(edge, table, at) <= range);
  return {
    snap(at) {
      const edge = edgeWithin(at, SNAP);
      return edge ? against(edge, table, at, radius) : at;
    },
    refusal: (at) =>
      edgeWithin(at, radius + TOLERANCE)
        ? undefined
        : `Its base must touch ${edges.length > 1 ? 'a table' : `the ${edges[0]}`} edge.`,
    appeal: ({ index }) => -(field[index] ?? 99),
    facing: (at) => facingCentre(battle, at),
  };
}

export function* deepRecon(battle: Fight): Rule {
  const { state } = battle;
  const side = attackerOf(battle);
  const waiting = crewOf(battle, side, 'deck').length;
  if (waiting === 0 || state.raid?.alarm === state.round) return;
  const text = `Draw one of your ${waiting} Deep Recon cards? That fighter is set up Hidden, and acts at once.`;
  // With nobody else left standing, holding the deck back would only stall the battle.
  const forced = onTable(battle, side).every(isDown);
  if (
    !forced &&
    !(yield* offer({
      seat: side,
      topic: 'draw-recon',
      text,
      yes: 'Draw',
      no: 'Not yet',
      wise: () => true,
    }))
  )
    return;
  const fighters = yield* drawFighter(battle, side);
  for (const fighter of fighters) {
    mark(fighter, 'Hidden');
    fighter.ready = true;
  }
  battle.used('Infiltrate');
  const zoneOf = (fighter: Fighter): Zone => intruderZone(battle, fighter, RECON_FROM_DEFENDERS);
  const placing = `Set your infiltrator up at least ${RECON_FROM_DEFENDERS}" from every defender, then press Done.`;
  yield* deploy(battle, { side, fighters, text: placing, zoneOf });
  keepWatch(battle);
  state.turn = side;
}

function chooseEdge(battle: Fight): Rule<Edge> {
  const table = tableIn(battle);
  const field = fieldToHvt(battle);
  const walk = (edge: Edge): number =>
    Math.min(
      ...postsOf(mapOf(battle))
        .all.filter(({ at }) => distanceFrom(edge, table, at) < 1)
        .map(({ index }) => field[index] ?? 99),
    );
  return pickOne({
    seat: attackerOf(battle),
    topic: 'edge',
    text: 'Choose the edge on which the Reinforcements arrive.',
    options: EDGES.map((value) => ({
      id: value,
      label: `The ${value} edge`,
      at: against(value, table, centreOf(table), 1),
      value,
    })),
    score: walk,
  });
}

/** The defender knows the edge before it commits to two or three. */
function chooseNumber(seat: Side, edge: Edge, most: number): Rule<number> {
  return pickOne({
    seat,
    topic: 'arrivals-count',
    text: `How many Reinforcements arrive on the ${edge} edge?`,
    options: [2, MOST_ARRIVALS]
      .filter((value) => value <= most)
      .map((value) => ({ id: `${value}`, label: `${value}`, value })),
    score: (value) => value,
  });
}

export function* reinforce(battle: Fight): Rule {
  const side = defenderOf(battle);
  const waiting = crewOf(battle, side, 'deck').length;
  if (battle.state.raid?.alarm === undefined || waiting === 0) return;
  const most = Math.min(MOST_ARRIVALS, waiting);
  const alone = { id: '1', label: '1, on any edge', value: false };
  const together = {
    id: `${most}`,
    label: `${most > 2 ? '2 or 3' : '2'}, on the attacker’s choice of edge`,
    value: true,
  };
  const several = yield* pickOne({
    seat: side,
    topic: 'arrivals',
    text: 'How many Reinforcements will you draw?',
    options: most > 1 ? [alone, together] : [alone],
    score: Number,
  });
  const edge = several ? yield* chooseEdge(battle) : undefined;
  const edges = edge ? [edge] : EDGES;
  const count = edge ? yield* chooseNumber(side, edge, most) : 1;
  const fighters: Fighter[] = [];
  for (let drawn = 0; drawn < count; drawn++) fighters.push(...(yield* drawFighter(battle, side)));
  battle.used('reinforcements');
  const text = 'Your Reinforcements have arrived. Move them along the edge, then press Done.';
  yield* deploy(battle, {
    side,
    fighters,
    text,
    zoneOf: (fighter) => edgeZone(battle, fighter, edges),
  });
  keepWatch(battle);
}
