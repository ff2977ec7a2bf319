import type { Area, Counter, Marker, Scene } from '../../../../shared/scene.ts';
import { counted } from '../../../../shared/words.ts';
import { entryOf } from '../../../content/lookup.ts';
import { type Cell, DX, DY } from '../../../grid/grid.ts';
import type { Objective } from '../content.ts';
import { describeSpawn } from '../infected/spawn.ts';
import { KEYWORDS } from '../keywords.ts';
import { isAchieved, openObjectives, roundsToSurvive } from '../objectives.ts';
import { crowFlies, leastBy, seatOf } from '../position.ts';
import { mapOf, placeOf } from '../site.ts';
import { type Exodus, hasDirector, inCampaign, inEffect, missionOf, type Phase } from '../state.ts';
import { pointOf, shapeOf, siteOf, terrainOf } from '../terrain.ts';
import { itemView } from './cards.ts';
import { piecesOf } from './pieces.ts';
import { sheetsOf } from './sheets.ts';

const PHASE_NAMES: Record<Phase, string> = {
  setup: 'Set-up',
  opening: 'Hero move',
  heroes: 'Hero move',
  stirring: 'Infected move',
  infected: 'Infected move',
  spawn: 'Infected spawn',
  arrivals: 'Infected spawn',
  end: 'End phase',
};

function spawnMarkers(battle: Exodus): Marker[] {
  const chart = missionOf(battle).turnSpawn;
  return mapOf(battle).features.flatMap(({ id, role }): Marker[] => {
    const [cell] = placeOf(siteOf(battle), id);
    if (role !== 'spawn' || cell === undefined) return [];
    const rolls = chart.flatMap((row, index) =>
      row.kind === 'point' && row.point === id
        ? `On a ${index + 1}: ${describeSpawn(battle, row)}.`
        : [],
    );
    return [
      {
        id: `spawn-${id}`,
        look: 'spawn',
        name: `Spawn point ${id}`,
        at: pointOf(battle, cell),
        hint: rolls.join(' '),
      },
    ];
  });
}

const middles = new WeakMap<Cell[], Cell | undefined>();

/** The most central square, away from the furniture if it can be. */
function middleOf(battle: Exodus, cells: Cell[]): Cell | undefined {
  if (middles.has(cells)) return middles.get(cells);
  const { props } = siteOf(battle).grid;
  const spread = (cell: Cell): number =>
    cells.reduce((total, other) => total + crowFlies(battle, cell, other), 0);
  const [middle] = leastBy(cells, (cell) => spread(cell) * (props[cell] ? 2 : 1));
  middles.set(cells, middle);
  return middle;
}

function pending(battle: Exodus): Objective[] {
  return missionOf(battle).objectives.filter(({ id }) => !isAchieved(battle, id));
}

function objectiveMarkers(battle: Exodus): Marker[] {
  return pending(battle).flatMap(({ id, kind, at, text }): Marker[] => {
    const cell = middleOf(battle, placeOf(siteOf(battle), at));
    if (cell === undefined) return [];
    const name = mapOf(battle).features.find((feature) => feature.id === at)?.name ?? text;
    const look = kind === 'escape' ? 'exit' : kind === 'task' ? 'task' : 'objective';
    return [{ id: `objective-${id}`, look, name, at: pointOf(battle, cell), hint: `${text}.` }];
  });
}

function alertTokens(battle: Exodus): Marker[] {
  return battle.state.survivors.flatMap((hero): Marker[] => {
    if (hero.alert === null) return [];
    const { x, y, z } = seatOf(battle, hero);
    const at = { x: x + (DX[hero.alert] ?? 0), y: y + (DY[hero.alert] ?? 0), z };
    const hint = 'Covers this half of the board until the end phase.';
    return [{ id: `alert-${hero.id}`, look: 'target', name: `${hero.name}’s alert`, at, hint }];
  });
}

function markersOf(battle: Exodus): Marker[] {
  const { tokens, searched } = battle.state;
  const items = tokens.flatMap(({ id, item, at }): Marker[] => {
    const card = entryOf(battle.content.items, item);
    return card.blast
      ? []
      : [
          {
            id,
            look: card.look,
            name: card.name,
            at: pointOf(battle, at),
            hint: itemView(card).text,
          },
        ];
  });
  const rooms = siteOf(battle).regions.filter(({ index }) => searched.includes(index));
  const tags = rooms.map(
    ({ index, name, cells }): Marker => ({
      id: `searched-${index}`,
      look: 'token',
      name: `${name}: searched`,
      at: pointOf(battle, middleOf(battle, cells) ?? 0),
    }),
  );
  return [
    ...spawnMarkers(battle),
    ...objectiveMarkers(battle),
    ...items,
    ...tags,
    ...alertTokens(battle),
  ];
}

function areasOf(battle: Exodus): Area[] {
  const terrain = terrainOf(battle);
  const { site } = terrain;
  const open = openObjectives(battle);
  const goals = pending(battle).flatMap((objective): Area[] => {
    const cells = objective.kind === 'search' ? [] : placeOf(site, objective.at);
    const tone = open.includes(objective) ? 'good' : 'neutral';
    return cells.length === 0
      ? []
      : [{ id: `goal-${objective.id}`, tone, shape: shapeOf(battle, cells) }];
  });
  const shore: Area = { id: 'transitions', tone: 'info', shape: shapeOf(battle, site.transitions) };
  return site.transitions.length > 0 ? [...goals, shore] : goals;
}

function goalText(battle: Exodus, objective: Objective): string {
  const counting = objective.kind === 'survive' && openObjectives(battle).includes(objective);
  return counting
    ? `${objective.text} (${counted(roundsToSurvive(battle, objective), 'round')})`
    : objective.text;
}

function countersOf(battle: Exodus): Counter[] {
  const { deck, director } = battle.state;
  const cards = { id: 'deck', label: 'Search deck', value: deck.fresh.length + deck.under.length };
  const effects = KEYWORDS.director.filter(({ name }) =>
    director.effects.some((each) => each === name),
  );
  return [
    cards,
    ...effects.map(
      ({ name, text }): Counter => ({
        id: name,
        label: name,
        value: 1,
        max: 1,
        hint: text,
        tone: 'bad',
      }),
    ),
  ];
}

export function scene(battle: Exodus): Scene {
  const { state } = battle;
  const mission = missionOf(battle);
  const chart = mission.turnSpawn
    .map((row, index) => `${index + 1}: ${describeSpawn(battle, row)}`)
    .join('; ');
  const horde = {
    id: 'horde',
    label: 'On the board',
    value: state.infected.length,
    hint: `Turn spawn. ${chart}.`,
  };
  return {
    round: state.round,
    lastRound: mission.lastRound,
    phase: PHASE_NAMES[state.phase],
    objective: inCampaign(battle)
      ? 'Do all of this, and lose nobody.'
      : 'Do all of this, with whoever is left.',
    goals: mission.objectives.map((each) => ({
      text: goalText(battle, each),
      done: isAchieved(battle, each.id),
    })),
    sides: [
      { name: 'Heroes', counters: [] },
      { name: hasDirector(battle) ? 'Director' : 'Infected', counters: [horde] },
    ],
    counters: countersOf(battle),
    pieces: piecesOf(battle),
    markers: markersOf(battle),
    areas: areasOf(battle),
    doors: { ...state.layout.doors },
    sheets: sheetsOf(battle),
    dark: inEffect(battle, 'Blackout'),
  };
}
