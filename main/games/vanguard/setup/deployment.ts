import type { Point } from '../../../../shared/geometry.ts';
import type { Area } from '../../../../shared/scene.ts';
import { inches } from '../../../../shared/words.ts';
import { type Action, pointAction } from '../../../engine/actions.ts';
import { SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Random } from '../../../engine/random.ts';
import type { Candidate, Rule } from '../../../engine/rule.ts';
import { takeAction } from '../../../engine/take-action.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { circle, gap, polygon } from '../../../table/footprint.ts';
import { between, TOLERANCE } from '../../../table/plane.ts';
import { flood } from '../../../table/reach.ts';
import { settle } from '../../../table/table.ts';
import { fieldOf } from '../battlefield.ts';
import {
  type Body,
  bodiesOf,
  bodyAt,
  bodyOf,
  enemiesOf,
  isWithin,
  nearestTo,
  noRoom,
  place,
} from '../bodies.ts';
import { inBaseContact } from '../engagement.ts';
import { flushWith, KEEP_AWAY } from '../movement.ts';
import { profileOf } from '../profile.ts';
import { enter, type Model, SEATS, type Vanguard, warbandOf, type Zone } from '../state.ts';
import { weighDeployment } from '../tactics/deployment.ts';
import { cornersOfZone, shapeOfZone, shiftInto } from './zones.ts';

const SCOUT_DISTANCE = 12;
const LEAST_IN_EACH_AREA = 2;
/** A base that is placed this near to its area, or to a wagon, is moved there. */
const SNAP = 1;
const GRID = 1.3;

/** The ambush on the baggage train has no Scouts, and each side deploys all at once. */
function isAmbush({ state }: Vanguard): boolean {
  return state.attacker !== undefined;
}

function waiting(battle: Vanguard, side: number): Model[] {
  const reserve = battle.state.models.filter(
    (model) => model.side === side && model.where === 'reserve',
  );
  if (battle.state.phase === 'scouts' || isAmbush(battle)) return reserve;
  return reserve.filter((model) => !profileOf(battle, model).rules.Scout);
}

function isInside(zone: Zone, { shape }: Body): boolean {
  const { x, y } = shiftInto(zone, shape);
  return Math.abs(x) + Math.abs(y) <= TOLERANCE;
}

/** What a side's next model must respect. */
interface Muster {
  battle: Vanguard;
  side: number;
  zones: Zone[];
  /** Wagons that have no model in contact yet. */
  unescorted: Body[];
}

function musterOf(battle: Vanguard, side: number): Muster {
  const own = bodiesOf(battle).filter(({ model }) => model.side === side);
  const fighters = own.filter(({ model }) => !model.inert);
  const unescorted = own.filter(
    (wagon) => wagon.model.inert && !fighters.some((body) => inBaseContact(body, wagon)),
  );
  const { zones } = warbandOf(battle, side);
  const lacking = (zone: Zone): number =>
    Math.max(0, LEAST_IN_EACH_AREA - fighters.filter((body) => isInside(zone, body)).length);
  const owed = zones.reduce((total, zone) => total + lacking(zone), 0);
  const forced = zones.length > 1 && waiting(battle, side).length <= owed;
  return {
    battle,
    side,
    unescorted,
    zones: forced ? zones.filter((zone) => lacking(zone) > 0) : zones,
  };
}

function scoutRefusal({ battle, side }: Muster, shape: Body['shape']): string | undefined {
  const theirs = warbandOf(battle, opponentOf(side)).zones.map((zone) =>
    polygon(cornersOfZone(zone)),
  );
  if (theirs.some((zone) => gap(shape, zone) <= SCOUT_DISTANCE))
    return `That is within ${inches(SCOUT_DISTANCE)} of the enemy’s deployment area.`;
  const seen = bodiesOf(battle).find(
    (other) => other.model.side === opponentOf(side) && gap(shape, other.shape) <= SCOUT_DISTANCE,
  );
  return seen && `That is within ${inches(SCOUT_DISTANCE)} of ${seen.model.name}.`;
}

function positioned(
  { battle, zones, unescorted }: Muster,
  model: Model,
  at: Point,
  facing: number | undefined,
): Body {
  const table = fieldOf(battle);
  const outward = isAmbush(battle) && battle.state.attacker !== model.side;
  const usual = at.y > table.height / 2 !== outward ? 270 : 90;
  const loose = bodyAt(battle, model, settle(table, at), facing ?? usual);
  const wagon = nearestTo(at, unescorted);
  if (wagon && isWithin(loose, wagon, SNAP)) return flushWith(battle, loose, wagon.shape.edges);
  const shift = zones
    .map((zone) => shiftInto(zone, loose.shape))
    .find(({ x, y }) => Math.hypot(x, y) <= SNAP);
  if (!shift || battle.state.phase === 'scouts') return loose;
  return bodyAt(
    battle,
    model,
    settle(table, { x: at.x + shift.x, y: at.y + shift.y, z: at.z }),
    loose.facing,
  );
}

function planDeployment(muster: Muster, model: Model, at: Point, facing?: number): Body | string {
  const { battle, zones, unescorted, side } = muster;
  const body = positioned(muster, model, at, facing);
  if (unescorted.length > 0 && !unescorted.some((wagon) => inBaseContact(body, wagon)))
    return 'Each wagon needs a model in contact with it first.';
  if (!zones.some((zone) => isInside(zone, body))) {
    const forced = zones.length < warbandOf(battle, side).zones.length;
    const outside = forced
      ? `Each area needs at least ${LEAST_IN_EACH_AREA} models.`
      : 'That is outside your deployment area.';
    const refusal = battle.state.phase === 'scouts' ? scoutRefusal(muster, body.shape) : outside;
    if (refusal) return refusal;
  }
  const close = enemiesOf(battle, body).find((enemy) => isWithin(body, enemy, KEEP_AWAY));
  return close
    ? `That is within ${inches(KEEP_AWAY)} of ${close.model.name}.`
    : (noRoom(battle, body) ?? body);
}

function placesOf({ battle, zones, unescorted, side }: Muster): Point[] {
  const table = fieldOf(battle);
  if (unescorted.length > 0) {
    return unescorted.flatMap(({ shape, at }) =>
      shape.edges.map(({ a, b }) => ({ ...between(at, between(a, b, 0.5), 1.3), z: at.z })),
    );
  }
  const [home] = warbandOf(battle, side).zones;
  const ahead =
    home && battle.state.phase === 'scouts'
      ? [{ ...home, north: table.height / 2 - 7, south: table.height / 2 + 7 }]
      : [];
  const places: Point[] = [];
  for (const { west, east, north, south } of [...zones, ...ahead]) {
    const rows = Math.floor((south - north) / GRID);
    for (let row = 0; row < rows; row++) {
      const y = north + 0.5 + ((south - north - 1) * row) / Math.max(1, rows - 1);
      for (let x = west + 1; x < east - 0.5; x += GRID) places.push(settle(table, { x, y, z: 0 }));
    }
  }
  return places;
}

function areasOf(muster: Muster): Area[] {
  const { battle, zones, side } = muster;
  if (battle.state.phase !== 'scouts')
    return zones.map((zone, index) => ({
      id: `zone-${index}`,
      tone: 'good',
      side,
      shape: shapeOfZone(zone),
    }));
  const [band = []] = flood(
    fieldOf(battle),
    1,
    (at) => (scoutRefusal(muster, circle(at, 0.5)) ? -1 : 0),
    undefined,
    0.5,
  );
  return band.map((shape) => ({ id: `scouting-${shape.z}`, tone: 'good', shape }));
}

function deployAction(muster: Muster, model: Model, id: string): Action {
  const { battle, side } = muster;
  return pointAction({
    id,
    counts: 'deploy',
    label: id === 'deploy' ? 'Deploy' : 'Deploy next',
    hint: `Places ${model.name}.`,
    primary: true,
    turns: true,
    samples: () => placesOf(muster),
    plan: ({ at, facing }) => planDeployment(muster, model, at, facing),
    preview: ({ at, facing }) => ({
      title: `Deploy ${model.name}`,
      ghosts: [{ piece: model.id, at, facing }],
    }),
    areas: () => areasOf(muster),
    *run(body) {
      place(body);
      model.where = 'table';
      battle.log({ kind: 'appear', piece: model.id, text: `${model.name} deploys.`, at: body.at });
      if (!isAmbush(battle)) battle.state.turn = opponentOf(side);
    },
  });
}

function advise(muster: Muster, model: Model, random: Random): Candidate[] {
  const weigh = weighDeployment(muster.battle, bodyOf(muster.battle, model));
  return placesOf(muster).map((at) => ({
    answer: { actor: model.id, action: 'deploy', at },
    score: weigh(at) + random.float(),
    why: `Deploys ${model.name}`,
  }));
}

function promptText({ battle, unescorted }: Muster, next: Model): string {
  if (unescorted.length > 0)
    return `Deploy ${next.name}, or pick another model, in contact with an unguarded wagon.`;
  if (battle.state.phase === 'scouts')
    return `Deploy your Scout ${next.name}, over ${inches(SCOUT_DISTANCE)} from the enemy and their area.`;
  return `Click in your area to deploy ${next.name}, or pick another model first.`;
}

/** One model is placed. The sides alternate, and Scouts come last. */
export function* deploy(battle: Vanguard): Rule {
  const { state } = battle;
  for (const side of [opponentOf(state.turn), state.turn]) {
    if (waiting(battle, side).length === 0 && !state.finished.includes(side))
      state.finished.push(side);
  }
  if (SEATS.every((side) => waiting(battle, side).length === 0)) {
    return enter(battle, state.phase === 'scouts' ? 'first-turn' : 'scouts', state.finished[0]);
  }
  if (waiting(battle, state.turn).length === 0) state.turn = opponentOf(state.turn);
  const muster = musterOf(battle, state.turn);
  const models = waiting(battle, state.turn);
  const next = models.find((model) =>
    placesOf(muster).some((at) => typeof planDeployment(muster, model, at) !== 'string'),
  );
  if (!next) {
    for (const model of models) model.where = 'absent';
    return battle.log({
      kind: 'note',
      tone: 'warn',
      text: `There is no room to deploy ${models.map(({ name }) => name).join(', ')}.`,
    });
  }
  yield* takeAction(battle, {
    seat: state.turn,
    topic: 'deploy',
    order: SETUP_ORDER,
    text: promptText(muster, next),
    actors: models.map(({ id }) => id),
    actions(actor) {
      const model = models.find(({ id }) => id === actor);
      return [deployAction(muster, model ?? next, model ? 'deploy' : 'deploy-next')];
    },
    advise: (random) => advise(muster, next, random),
  });
}
