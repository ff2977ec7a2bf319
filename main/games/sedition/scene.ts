import { type Figure, painted } from '../../../shared/figure.ts';
import type { MarkerLook } from '../../../shared/looks.ts';
import type { Inspection } from '../../../shared/preview.ts';
import type { Area, Counter, Marker, Piece, Scene } from '../../../shared/scene.ts';
import { isActive } from './activation.ts';
import { statusesOf } from './badges.ts';
import { RANGES } from './cards.ts';
import { enemiesOf, middleOf, modelOf, unitOf } from './models.ts';
import { stackId, totalNano } from './nano.ts';
import { objectivesOf, scenarioOf } from './scenarios/list.ts';
import { pointOf, shapeOf } from './site.ts';
import { keepsTimetable, TRAIN_ARRIVES, TRAIN_LEAVES, trackOf } from './special-tiles.ts';
import {
  type Fight,
  has,
  type Model,
  SIDES,
  STRAIN,
  sideName,
  type Token,
  type TokenKind,
  VANGUARD,
} from './state.ts';
import { isPoint, padOf, TOKENS } from './tokens.ts';
import { unitCard } from './unit-card.ts';
import { rayOf, vectorTo, viewpoint } from './vectors.ts';
import { heldOpen } from './ways.ts';

const LOOKS: Record<TokenKind, MarkerLook> = {
  'auto-doc': 'medical',
  'life-support': 'terminal',
  havok: 'gun',
  'security-terminal': 'terminal',
  teleporter: 'exit',
  necrocyst: 'cyst',
  exocyst: 'cyst',
  'gestation-vent': 'organ',
  macrophage: 'organ',
  'spore-engine': 'organ',
  corpse: 'corpse',
  objective: 'objective',
  exit: 'exit',
  quarantine: 'objective',
};

const ALWAYS_NAMED: TokenKind[] = ['teleporter', 'objective', 'exit', 'quarantine'];

function figureOf(battle: Fight, model: Model): Figure {
  const { figure } = unitOf(battle, model);
  return painted(figure, model.palette);
}

function pieceOf(battle: Fight, model: Model): Piece {
  const unit = unitOf(battle, model);
  const large = unit.size === 'large';
  return {
    id: model.id,
    name: model.name,
    side: model.side,
    at: middleOf(battle, model),
    facing: model.facing,
    base: { shape: 'circle', diameter: large ? 1.8 : 0.88 },
    height: large ? 2.4 : unit.figure.build === 'small' ? 0.9 : 1.35,
    figure: figureOf(battle, model),
    wounds: model.side === null ? undefined : { left: model.wounds, max: unit.wounds },
    prone: has(model, 'prone'),
    spent: has(model, 'activated'),
    active: isActive(battle, model),
    statuses: statusesOf(model),
  };
}

function markerOf(battle: Fight, token: Token): Marker {
  const { id, kind, name, side, secured } = token;
  const off = isPoint(token) && !secured;
  return {
    id,
    look: LOOKS[kind],
    name: off ? `${name} (not secured)` : kind === 'objective' && secured ? `${name} (on)` : name,
    at: pointOf(battle, token.cell),
    hint: TOKENS[kind].text,
    side: off ? undefined : (side ?? undefined),
  };
}

/** The places that the mission turns on are named on the board. */
function missionPlaces(battle: Fight): Area[] {
  const tasks = objectivesOf(battle).flatMap((objective) => objective.tasks?.(battle) ?? []);
  const named = ({ id, kind }: Token): boolean =>
    kind !== 'corpse' &&
    (ALWAYS_NAMED.includes(kind) || tasks.some(({ token }) => token.id === id));
  return battle.state.tokens.filter(named).map((token) => ({
    id: `place-${token.id}`,
    shape: shapeOf(battle, padOf(battle, token)),
    tone: token.kind === 'objective' && token.secured ? 'good' : 'info',
    label: token.name,
  }));
}

function areasOf(battle: Fight): Area[] {
  const { deployment, zones, train, round } = battle.state;
  const due = keepsTimetable(battle) && round <= TRAIN_ARRIVES;
  const track = (label: string, tone: Area['tone']): Area => ({
    id: 'track',
    shape: shapeOf(battle, trackOf(battle)),
    tone,
    label,
  });
  return [
    ...deployment.map(
      ({ side, cells }, index): Area => ({
        id: `zone-${index}`,
        shape: shapeOf(battle, cells),
        tone: 'neutral',
        side,
      }),
    ),
    ...zones.map(
      ({ effect, cells }, index): Area => ({
        id: `gravity-${index}`,
        shape: shapeOf(battle, cells),
        tone: effect === 'crush' ? 'bad' : 'info',
        look: 'field',
        label: effect === 'crush' ? 'Crush' : 'Inversion',
      }),
    ),
    ...missionPlaces(battle),
    ...(train
      ? [
          track(
            keepsTimetable(battle) ? `The train leaves after round ${TRAIN_LEAVES}` : 'The train',
            'info',
          ),
        ]
      : []),
    ...(due && round === TRAIN_ARRIVES ? [track('The train is about to arrive', 'bad')] : []),
  ];
}

function countersOf(battle: Fight, side: number): Counter[] {
  const { tacNet, nano } = battle.state;
  const resource =
    side === VANGUARD
      ? {
          id: 'tac-net',
          label: 'Tac-Net',
          value: tacNet,
          hint: 'Tactics that have not been handed out.',
        }
      : { id: 'nano', label: 'Nano', value: totalNano(nano), hint: 'Nano counters on the board.' };
  return [
    resource,
    ...objectivesOf(battle).flatMap((objective) => objective.counters?.(battle, side) ?? []),
  ];
}

function phaseOf({ state }: Fight): string {
  if (state.phase === 'set-up') return 'Set-up';
  return `${sideName(state.turn)} ${state.phase === 'activation' ? 'activation' : 'force management'}`;
}

export function sceneOf(battle: Fight): Scene {
  const { state } = battle;
  const { aims, lastRound, name } = scenarioOf(battle);
  const rolled = state.scenario === battle.setup.scenario ? '' : `${name}. `;
  const nano = state.nano.map(
    (stack): Marker => ({
      id: stackId(stack),
      look: 'nano',
      name: `${stack.count} Nano`,
      at: pointOf(battle, stack.cell),
      count: stack.count,
      side: STRAIN,
      hint: 'Drifts 6 squares each Strain turn. It spawns, evolves and heals the Strain, and infects whoever stands in it.',
    }),
  );
  const doors: Scene['doors'] = {};
  for (const id of [...heldOpen(battle), ...state.openDoors]) doors[id] = 'open';
  for (const id of state.cutDoors) doors[id] = 'destroyed';
  return {
    round: state.round,
    lastRound,
    phase: phaseOf(battle),
    objective:
      aims[0] === aims[1]
        ? `${rolled}Each side: ${aims[0]}.`
        : `${rolled}Vanguard: ${aims[0]}. Strain: ${aims[1]}.`,
    sides: SIDES.map((side) => ({ name: sideName(side), counters: countersOf(battle, side) })),
    counters: [],
    pieces: state.models.map((model) => pieceOf(battle, model)),
    markers: [...state.tokens.map((token) => markerOf(battle, token)), ...nano],
    areas: areasOf(battle),
    doors,
    sheets: [],
  };
}

/** A model's card, with its vectors to the enemies that it could reach. */
export function inspect(battle: Fight, id: string): Inspection | undefined {
  const model = modelOf(battle, id);
  if (!model) return undefined;
  const unit = unitOf(battle, model);
  const reach = Math.max(0, ...unit.attacks.map(({ range }) => RANGES[range]));
  const view = viewpoint(battle, model);
  const vectors = enemiesOf(battle, model).flatMap((enemy) => vectorTo(view, enemy, reach) ?? []);
  return {
    card: {
      ...unitCard(battle.content, unit),
      id,
      name: model.name,
      figure: figureOf(battle, model),
    },
    preview: { rays: vectors.map((vector) => rayOf(battle, vector)) },
  };
}
