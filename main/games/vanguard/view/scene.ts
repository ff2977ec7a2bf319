import type { Point } from '../../../../shared/geometry.ts';
import type { Inspection } from '../../../../shared/preview.ts';
import type { Area, Counter, Marker, Piece, Scene, Status } from '../../../../shared/scene.ts';
import { ahead } from '../../../table/plane.ts';
import { fieldOf } from '../battlefield.ts';
import { type Body, bodyOf, woundsLeft } from '../bodies.ts';
import { engagersOf } from '../engagement.ts';
import { holderOf, OBJECTIVE_RADIUS } from '../objectives.ts';
import { scenarioOf, totalsOf } from '../scenarios/index.ts';
import { shapeOfZone } from '../setup/zones.ts';
import { inPlay, type Model, type Phase, type Vanguard, warbandOf } from '../state.ts';
import { figureOf, modelCard } from './cards.ts';

const PHASE_NAMES: Record<Phase, string> = {
  terrain: 'Terrain',
  objectives: 'Objectives',
  edges: 'Set-up',
  roles: 'Set-up',
  wagons: 'Deployment',
  deployment: 'Deployment',
  scouts: 'Scouts',
  'first-turn': 'Set-up',
  power: 'Roll for Power',
  turns: 'Turns',
  end: 'End Phase',
  over: 'Battle over',
};

function statusesOf(battle: Vanguard, body: Body): Status[] {
  const { model } = body;
  const statuses: Status[] = [];
  const add = (name: string, tone: Status['tone'], text: string): number =>
    statuses.push({ name, tone, text });
  if (model.where !== 'table') return statuses;
  if (model.inert && woundsLeft(body) === 0)
    add('Destroyed', 'bad', 'It stays where it is, and still blocks movement and sight.');
  if (model.down)
    add(
      'Knocked-down',
      'bad',
      'Half Height. Every attack on it is from the rear, with +1 to hit in Melee. It must Stand Up first.',
    );
  if (model.fatigued)
    add(
      'Fatigued',
      'warn',
      'Its next activation has only one short action. It does not help to Outnumber.',
    );
  if (model.braced)
    add(
      'Braced',
      'good',
      'Armour is 1 better against attacks from the front until it next activates.',
    );
  if (!model.inert && engagersOf(battle, body).length > 0)
    add('Engaged', 'info', 'It may only attack in Melee or Break Away, and cannot be shot at.');
  for (const { name, text, harmful } of model.effects) add(name, harmful ? 'bad' : 'good', text);
  return statuses;
}

const WAITING_GAP = 1.4;

/** Models that have yet to deploy wait in a row beside the table. */
function waitingPlace(battle: Vanguard, model: Model): { at: Point; facing: number } {
  const { width, height } = fieldOf(battle);
  const side = model.side ?? 0;
  const row = battle.state.models.filter((each) => each.side === side);
  const [edge] = warbandOf(battle, side).fallbackEdges;
  const south = edge === undefined ? side === 0 : edge === 'south';
  const x =
    width / 2 + (row.indexOf(model) - (row.length - 1) / 2) * Math.min(2.1, width / row.length);
  return {
    at: { x, y: south ? height + WAITING_GAP : -WAITING_GAP, z: 0 },
    facing: south ? 270 : 90,
  };
}

/** A man of Height 2 is drawn about an inch and a half tall. */
const DRAWN_SHARE = 0.78;

function pieceOf(battle: Vanguard, model: Model): Piece {
  const body = bodyOf(battle, model);
  const { profile } = body;
  const active = battle.state.activation?.model === model.id;
  return {
    id: model.id,
    name: model.name,
    side: model.side,
    ...(model.where === 'table'
      ? { at: { ...model.at }, facing: model.facing }
      : waitingPlace(battle, model)),
    base: profile.base,
    height: Math.max(1, profile.height * DRAWN_SHARE),
    figure: figureOf(profile, model.palette),
    prop: profile.unit.prop,
    wounds: { left: woundsLeft(body), max: profile.wounds },
    prone: model.down,
    spent: model.activated && !active,
    active,
    statuses: statusesOf(battle, body),
  };
}

function markersOf(battle: Vanguard): Marker[] {
  return battle.state.objectives.map((objective) => {
    const { id, name, at, points, recurring } = objective;
    const side = holderOf(battle, objective);
    const holder =
      side === undefined ? 'Nobody holds it.' : `Held by ${warbandOf(battle, side).name}.`;
    const hint = `${points} VP at the end of ${recurring ? 'each round' : 'the game'}. ${holder}`;
    return { id, name, at, hint, side, look: 'objective', radius: OBJECTIVE_RADIUS };
  });
}

function countersOf(battle: Vanguard, side: number, points: number): Counter[] {
  const { power, size, broken } = warbandOf(battle, side);
  const left = battle.state.round === 0 ? size : inPlay(battle, side).length;
  const morale = broken
    ? 'Broken: unengaged models make Fallback Checks.'
    : `It breaks if a round starts with fewer than ${Math.ceil(size / 2)}.`;
  return [
    { id: 'score', label: 'VP', value: points, hint: 'Victory Points if the game ended now.' },
    {
      id: 'power',
      label: 'Power',
      value: power,
      tone: 'info',
      hint: 'Buys dice, activations, Group Actions and abilities. It is lost at the end of the round.',
    },
    {
      id: 'models',
      label: broken ? 'Broken' : 'Models',
      value: left,
      tone: broken ? 'bad' : undefined,
      hint: morale,
    },
  ];
}

function zonesOf({ state }: Vanguard): Area[] {
  if (state.round > 0) return [];
  return state.warbands.flatMap(({ zones }, side) =>
    zones.map(
      (zone, index): Area => ({
        id: `deployment-${side}-${index}`,
        tone: 'neutral',
        side,
        shape: shapeOfZone(zone),
      }),
    ),
  );
}

export function sceneOf(battle: Vanguard): Scene {
  const { state } = battle;
  const scenario = scenarioOf(battle);
  const totals = totalsOf(scenario.scores(battle));
  return {
    round: state.round,
    lastRound: state.lastRound,
    phase: PHASE_NAMES[state.phase],
    objective: scenario.objective(battle),
    sides: state.warbands.map(({ name }, side) => ({
      name,
      counters: countersOf(battle, side, totals[side] ?? 0),
    })),
    counters: [],
    pieces: state.models
      .filter(({ where }) => where === 'table' || where === 'reserve')
      .map((model) => pieceOf(battle, model)),
    markers: markersOf(battle),
    areas: zonesOf(battle),
    doors: Object.fromEntries(
      fieldOf(battle)
        .prisms.filter(({ kind }) => kind === 'door')
        .map(({ id }) => [id, 'open']),
    ),
    sheets: [],
  };
}

const ARC_RADIUS = 1.6;
const ARC_STEPS = 12;

/** A half disc behind the back edge, which stands for the whole half-plane. */
function rearArcOf({ at, facing, depth, radius }: Body): Area {
  const back = ahead(at, facing, -depth / 2);
  const outline = Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
    ahead(back, facing + 90 + (180 * step) / ARC_STEPS, radius + ARC_RADIUS),
  );
  return {
    id: 'rear-arc',
    tone: 'bad',
    label: 'Rear arc',
    shape: { kind: 'polygon', outline, z: at.z },
  };
}

export function inspect(battle: Vanguard, id: string): Inspection | undefined {
  const model = battle.state.models.find((each) => each.id === id);
  if (!model) return undefined;
  const body = bodyOf(battle, model);
  const card = modelCard(battle.content, model, model, body.profile);
  return model.where === 'table' && !model.inert
    ? { card, preview: { areas: [rearArcOf(body)] } }
    : { card };
}
