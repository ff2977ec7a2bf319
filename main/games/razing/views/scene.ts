import type { Inspection } from '../../../../shared/preview.ts';
import type { Area, Counter, Marker, Piece, Scene, Sheet } from '../../../../shared/scene.ts';
import { figureOf } from '../content/cards.ts';
import { CLOUD_RADIUS } from '../content/kit.ts';
import { tacticCard } from '../content/tactics.ts';
import { scenarioIn } from '../rounds.ts';
import { losses } from '../rules/end-phase.ts';
import { hvtOf, STANDING_HEIGHT, STRUCTURE_HEIGHT } from '../rules/field.ts';
import { fighterById, is, isSightless, isStanding, kitOf, onTable } from '../rules/fighters.ts';
import { holderOf, OBJECTIVE_RANGE } from '../rules/objectives.ts';
import { defenderOf, isSentry, isSneaking, PLAIN_SIGHT_RANGE } from '../rules/stealth.ts';
import { crewOf } from '../scenarios/preparation.ts';
import { HVT_WOUNDS } from '../scenarios/raid-ground.ts';
import { type Fight, type Fighter, SIDES, type Side, type State } from '../state.ts';
import { fighterCard, paletteOf, statusesOf, structureCard } from './cards.ts';
import { coneOf } from './cones.ts';

const PHASES: Record<State['phase'], string> = {
  setup: 'Set-up',
  priority: 'Priority phase',
  action: 'Action phase',
  recon: 'Action phase',
  end: 'End phase',
  closing: 'End phase',
  rewards: 'Rewards',
  over: 'Battle over',
};
const FAR_SIGHT = 48;
const ARC_SHOWN = 4;

function pieceOf(battle: Fight, fighter: Fighter): Piece {
  const kit = kitOf(battle, fighter);
  const { id, name, side, at, facing } = fighter;
  const { activation, phase } = battle.state;
  const active = activation?.fighter === id;
  const idling = isSentry(battle, fighter) && fighter.role === 'Lollygagger';
  return {
    id,
    name,
    side,
    at: { ...at },
    facing,
    base: { shape: 'circle', diameter: 2 * fighter.radius },
    height: STANDING_HEIGHT,
    figure: figureOf(kit, paletteOf(battle, fighter)),
    wounds: { left: fighter.wounds, max: kit.stats.wounds },
    prone: fighter.posture !== 'standing',
    spent: (phase === 'action' || phase === 'recon') && !fighter.ready && !active && !idling,
    active,
    statuses: statusesOf(battle, fighter),
  };
}

function hvtPieces(battle: Fight): Piece[] {
  const hvt = hvtOf(battle);
  if (!hvt) return [];
  const piece: Piece = {
    id: hvt.id,
    name: hvt.name,
    side: defenderOf(battle),
    at: { ...hvt.at },
    facing: 90,
    base: { shape: 'circle', diameter: 2 * hvt.radius },
    height: STRUCTURE_HEIGHT,
    prop: 'reactor',
    wounds: { left: hvt.wounds, max: HVT_WOUNDS },
    statuses:
      hvt.wounds > 0
        ? []
        : [{ name: 'Destroyed', tone: 'bad', text: 'It stays on the table as terrain.' }],
  };
  return [piece];
}

function markersOf(battle: Fight): Marker[] {
  const { objectives, structures, doors } = battle.state;
  const heaps = objectives.map(
    (at, index): Marker => ({
      id: `scrap-${index}`,
      look: 'loot',
      name: 'Heap of scrap',
      hint: `The gang with more fighters within ${OBJECTIVE_RANGE}" scores it each round.`,
      at,
      side: holderOf(battle, at),
    }),
  );
  const others = structures.flatMap(({ kind, id, at, wounds }): Marker[] => {
    if (kind === 'hvt')
      return wounds > 0 ? [] : [{ id: 'wreck', look: 'smoke', name: 'Wreckage', at, radius: 1.5 }];
    const hint = `From within 1", access its terminal or force it. Toughness 5, ${wounds} Wounds.`;
    return doors[id] === 'locked' ? [{ id, look: 'key', name: 'Locked door', hint, at }] : [];
  });
  return [...heaps, ...others];
}

function areasOf(battle: Fight): Area[] {
  const { clouds, objectives } = battle.state;
  const sentries = isSneaking(battle)
    ? onTable(battle, defenderOf(battle)).filter((each) => isStanding(each) && !isSightless(each))
    : [];
  return [
    ...sentries.map((each) =>
      coneOf(battle, each, PLAIN_SIGHT_RANGE, is(each, 'Alerted') ? 'bad' : 'warn'),
    ),
    ...clouds.map(
      ({ at, source }, index): Area => ({
        id: `cloud-${index}`,
        shape: { kind: 'circle', at, radius: CLOUD_RADIUS },
        tone: source ? 'bad' : 'neutral',
        look: source ? 'acid' : 'smoke',
      }),
    ),
    ...objectives.map(
      (at, index): Area => ({
        id: `scrap-zone-${index}`,
        shape: { kind: 'circle', at, radius: OBJECTIVE_RANGE },
        tone: 'neutral',
        side: holderOf(battle, at),
      }),
    ),
  ];
}

function sheetsOf(battle: Fight, side: Side): Sheet[] {
  const { gangs, attacker } = battle.state;
  const { hand, unseen } = gangs[side];
  const cards = hand.map((id) => tacticCard(battle.content, id));
  const reserves = crewOf(battle, side, 'deck').map((each) => fighterCard(battle, each));
  const title = side === attacker ? 'Deep Recon' : 'Reinforcements';
  const sheets: Sheet[] = [
    {
      id: `hand-${side}`,
      title: 'Tactics Cards',
      side,
      counters: [],
      cards,
      faceDown: unseen?.hand,
    },
    { id: `deck-${side}`, title, side, counters: [], cards: reserves, faceDown: unseen?.fighters },
  ];
  return sheets.filter((sheet) => sheet.cards.length + (sheet.faceDown ?? 0) > 0);
}

function gangCounters(battle: Fight, side: Side): Counter[] {
  const { gangs, attacker, phase } = battle.state;
  const { score, size, bottled } = gangs[side];
  if (phase === 'setup') return [];
  const ready = onTable(battle, side).filter((each) => each.ready).length;
  const hint = bottled
    ? 'Each End phase, every fighter tests Cool or flees.'
    : `The gang bottles out when a D6 plus its losses is more than ${size}.`;
  return [
    ...(attacker === undefined ? [{ id: 'score', label: 'Score', value: score }] : []),
    { id: 'ready', label: 'Ready', value: ready, hint: 'Fighters who have yet to act this round.' },
    {
      id: 'losses',
      label: bottled ? 'Bottled, losses' : 'Losses',
      value: losses(battle, side),
      hint,
      tone: bottled ? 'bad' : 'neutral',
    },
  ];
}

export function scene(battle: Fight, seat: number | null): Scene {
  const { state } = battle;
  const scenario = scenarioIn(battle);
  const light =
    state.visibility === undefined
      ? []
      : [
          {
            id: 'light',
            label: 'Sight, inches',
            value: state.visibility,
            hint: 'In low light, nobody further off can be targeted until they shoot.',
          },
        ];
  return {
    round: state.round,
    lastRound: state.lastRound,
    phase:
      isSneaking(battle) && PHASES[state.phase] === 'Action phase'
        ? 'Sneak attack'
        : PHASES[state.phase],
    objective: scenario.objective(battle, seat),
    goals: scenario.goals?.(battle),
    sides: SIDES.map((side) => ({
      name: state.gangs[side].name,
      counters: gangCounters(battle, side),
    })),
    counters: [...(scenario.counters?.(battle) ?? []), ...light],
    pieces: [
      ...state.fighters
        .filter(({ place }) => place === 'table')
        .map((each) => pieceOf(battle, each)),
      ...hvtPieces(battle),
    ],
    markers: markersOf(battle),
    areas: areasOf(battle),
    doors: { ...state.doors },
    sheets: SIDES.flatMap((side) => sheetsOf(battle, side)),
    dark: state.visibility !== undefined,
  };
}

export function inspect(battle: Fight, piece: string): Inspection | undefined {
  const structure = battle.state.structures.find(({ id }) => id === piece);
  if (structure) return { card: structureCard(structure) };
  const fighter = fighterById(battle, piece);
  if (!fighter) return undefined;
  const card = fighterCard(battle, fighter);
  if (!isStanding(fighter)) return { card };
  const range = isSentry(battle, fighter) && fighter.role === 'Lookout' ? FAR_SIGHT : ARC_SHOWN;
  return { card, preview: { areas: [coneOf(battle, fighter, range, 'neutral')] } };
}
