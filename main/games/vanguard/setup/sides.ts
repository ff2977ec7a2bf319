import type { Point } from '../../../../shared/geometry.ts';
import { entryOf } from '../../../content/lookup.ts';
import { pointAction } from '../../../engine/actions.ts';
import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { takeAction } from '../../../engine/take-action.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { settle } from '../../../table/table.ts';
import { fieldOf } from '../battlefield.ts';
import { type Body, bodyAt, bodyOf, noRoom, place } from '../bodies.ts';
import { rollOff } from '../rolls.ts';
import { roadOf, WAGONS } from '../scenarios/baggage-train.ts';
import { enter, newModel, SEATS, type Vanguard, warbandOf, type Zone } from '../state.ts';
import { edgeZone, shapeOfZone } from './zones.ts';

/** The Defender deploys on the road and this far to either side. */
const VERGE = 2;
/** Wagons stand further than this from the table's edges and from each other. */
const WAGON_SPACING = 6;
const JUST_OVER = 0.05;
const WAGON = 'baggage-wagon';

/** The winner of a roll-off picks an edge, and deploys first. */
export function* chooseEdges(battle: Vanguard): Rule {
  const table = fieldOf(battle);
  const winner = yield* rollOff(battle, 'Roll-off for table edges');
  const nearness = (edge: string): number =>
    battle.state.objectives.reduce(
      (total, { at, points }) =>
        total + points * (edge === 'south' ? 1 : -1) * (at.y - table.height / 2),
      0,
    );
  const chosen = yield* pickOne<'north' | 'south'>({
    seat: winner,
    topic: 'edge',
    order: SETUP_ORDER,
    text: 'You won the roll-off: choose your table edge.',
    options: [
      {
        id: 'south',
        label: 'South edge',
        value: 'south',
        at: { x: table.width / 2, y: table.height - 2, z: 0 },
      },
      { id: 'north', label: 'North edge', value: 'north', at: { x: table.width / 2, y: 2, z: 0 } },
    ],
    score: (edge) => nearness(edge) + ((edge === 'south') === (winner === 0) ? 1 : 0),
  });
  for (const side of SEATS) {
    const edge = (side === winner) === (chosen === 'south') ? 'south' : 'north';
    Object.assign(warbandOf(battle, side), {
      zones: [edgeZone(table, edge)],
      fallbackEdges: [edge],
    });
  }
  enter(battle, 'deployment', winner);
}

export function* chooseRoles(battle: Vanguard): Rule {
  const { state, setup, content } = battle;
  const table = fieldOf(battle);
  const given = setup.options.attacker;
  const attacker =
    typeof given === 'number' ? given : yield* rollOff(battle, 'Roll-off to be the Attacker');
  const defender = opponentOf(attacker);
  const road = roadOf(table);
  state.attacker = attacker;
  Object.assign(warbandOf(battle, attacker), {
    zones: [edgeZone(table, 'south'), edgeZone(table, 'north')],
    fallbackEdges: ['south', 'north'],
  });
  Object.assign(warbandOf(battle, defender), {
    zones: [{ ...road, north: road.north - VERGE, south: road.south + VERGE }],
    fallbackEdges: ['west', 'east'],
  });
  for (let number = 1; number <= WAGONS; number++) {
    const name = `${entryOf(content.units, WAGON).name} ${number}`;
    state.models.push({
      ...newModel(`wagon-${number}`, name, defender, { unit: WAGON, items: [] }),
      inert: true,
      bounty: 1,
    });
  }
  battle.log({
    kind: 'note',
    text: `The Attacker: ${warbandOf(battle, attacker).name}. The Defender: ${warbandOf(battle, defender).name}.`,
  });
  enter(battle, 'wagons', defender);
}

/** Wagons are placed from west to east, each leaving room for the rest. */
export function* placeWagon(battle: Vanguard): Rule {
  const wagons = battle.state.models.filter(({ inert }) => inert);
  const [wagon, ...later] = wagons.filter(({ where }) => where === 'reserve');
  if (!wagon) return enter(battle, 'deployment');
  const table = fieldOf(battle);
  const road = roadOf(table);
  const { width, depth } = bodyOf(battle, wagon);
  const last = wagons.findLast(({ where }) => where === 'table');
  const stride = depth + WAGON_SPACING + JUST_OVER;
  const room: Zone = {
    west: last ? last.at.x + stride : stride - depth / 2,
    east: table.width + depth / 2 - stride * (later.length + 1),
    north: road.north + width / 2,
    south: road.south - width / 2,
  };
  function standing(at: Point): Body | string {
    const x = Math.max(room.west, Math.min(room.east, at.x));
    const y = Math.max(room.north, Math.min(room.south, at.y));
    if (!wagon || Math.abs(y - at.y) > VERGE) return 'A wagon stands on the road.';
    const body = bodyAt(battle, wagon, settle(table, { x, y, z: 0 }), 0);
    return noRoom(battle, body) ?? body;
  }
  const places = [0.3, 0, 0.6, 1].map((share) => ({
    x: room.west + (room.east - room.west) * share,
    y: table.height / 2,
    z: 0,
  }));
  const action = pointAction({
    id: 'wagon',
    label: 'Place wagon',
    primary: true,
    samples: () => places,
    plan: ({ at }) => standing(at),
    preview: ({ at, facing }) => ({ ghosts: [{ piece: wagon.id, at, facing }] }),
    areas: () => [
      {
        id: 'room',
        tone: 'good',
        shape: shapeOfZone({ ...road, west: room.west - depth / 2, east: room.east + depth / 2 }),
      },
    ],
    *run(body) {
      place(body);
      wagon.where = 'table';
      battle.log({
        kind: 'appear',
        piece: wagon.id,
        text: `${wagon.name} is placed.`,
        at: body.at,
      });
    },
  });
  yield* takeAction(battle, {
    seat: battle.state.turn,
    topic: 'wagon',
    order: SETUP_ORDER,
    text: `Place ${wagon.name} on the road, over 6" from the table’s edge and the other wagons.`,
    actors: [],
    actions: () => [action],
    advise: () =>
      places.map((at, index) => ({
        answer: { action: 'wagon', at },
        score: -index,
        why: 'Places a wagon',
      })),
  });
}

/** The side that finished deploying first adds 1, and the winner says who starts. */
export function* chooseFirstTurn(battle: Vanguard): Rule {
  const winner = yield* rollOff(battle, 'Roll-off for the first Turn', battle.state.finished[0]);
  const first = yield* pickOne({
    seat: winner,
    topic: 'first-turn',
    order: SETUP_ORDER,
    text: 'You won the roll-off: who takes the first Turn?',
    options: [
      { id: 'first', label: 'We go first', value: winner },
      { id: 'second', label: 'They go first', value: opponentOf(winner) },
    ],
    score: (side) => Number(side === winner),
  });
  enter(battle, 'power', first);
}
