import type { Setup } from '../../../shared/battle.ts';
import type { SetupOption } from '../../../shared/game-info.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Roster } from '../../../shared/roster.ts';
import { entryOf } from '../../content/lookup.ts';
import { seeded } from '../../engine/random.ts';
import type { Content } from './content.ts';
import { kitOf } from './kits.ts';
import { recruitment } from './recruitment.ts';
import { STANDARD_ROUNDS } from './rounds.ts';
import { scenarioNamed } from './scenarios/index.ts';
import { bareTable, generateTable } from './setup/scenery.ts';
import { type Layout, type Model, newModel, type State } from './state.ts';

export const TABLE_OPTIONS: SetupOption[] = [
  {
    id: 'terrain',
    label: 'Terrain',
    hint: 'Used unless you choose a map.',
    initial: 'composed',
    choices: [
      { value: 'composed', label: 'A composed table' },
      { value: 'generated', label: 'Generated from the seed' },
      { value: 'placed', label: 'Placed by the players in turn' },
    ],
  },
  {
    id: 'size',
    label: 'Table size',
    hint: 'Composed tables are 36" square, so any other size is generated or placed.',
    initial: '36x36',
    choices: ['36x30', '36x36', '48x36', '48x48'].map((value) => ({
      value,
      label: `${value.replace('x', '" by ')}"`,
    })),
  },
];

/** Keeps the streams for the table and for the default forces apart from the dice. */
const [TABLE_STREAM, FORCES_STREAM] = [101, 102];

function layoutOf({ map, options, seed, scenario: id }: Setup, content: Content): Layout {
  if (map !== undefined) return { map };
  const scenario = scenarioNamed(id);
  const random = seeded(seed, TABLE_STREAM);
  const [width = 36, height = 36] = String(options.size).split('x').map(Number);
  if (options.terrain === 'placed') return bareTable(scenario, { width, height });
  if (options.terrain === 'composed' && options.size === '36x36')
    return { map: random.pick(scenario.maps) };
  return generateTable(content, scenario, { width, height }, random);
}

/** A seat without a roster gets a starter warband of a faction that is not on the table yet. */
function rostersOf({ seats, seed }: Setup, content: Content): Roster[] {
  const taken = seats.map(({ roster }) => roster?.faction);
  const starters = seeded(seed, FORCES_STREAM)
    .shuffle(recruitment.starters(content))
    .filter(({ faction }) => !taken.includes(faction));
  return seats.map(({ roster }) => {
    const chosen = roster ?? starters.pop();
    if (!chosen) throw new Refusal('There is no starter warband to field.');
    return chosen;
  });
}

function modelsOf(content: Content, { fighters, palette }: Roster, side: number): Model[] {
  const names = fighters.map(({ name, unit }) => name?.trim() || entryOf(content.units, unit).name);
  return fighters.map((fighter, index) => {
    const name = names[index] ?? '';
    const number = names.slice(0, index + 1).filter((other) => other === name).length;
    const numbered = names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${number}`;
    const model = newModel(`${side === 0 ? 'a' : 'b'}${index + 1}`, numbered, side, kitOf(fighter));
    return { ...model, fighter: fighter.id, palette: fighter.palette ?? palette };
  });
}

export function start(setup: Setup, content: Content): State {
  const rosters = rostersOf(setup, content);
  return {
    round: 0,
    lastRound: STANDARD_ROUNDS,
    phase: 'terrain',
    layout: layoutOf(setup, content),
    warbands: rosters.map(({ name, faction, limit, fighters }, side) => ({
      name: side > 0 && name === rosters[0]?.name ? `${name} II` : name,
      faction,
      limit,
      size: fighters.length,
      power: 0,
      broken: false,
      abilityUsed: false,
      zones: [],
      fallbackEdges: [],
      banked: 0,
    })),
    models: rosters.flatMap((roster, side) => modelsOf(content, roster, side)),
    objectives: [],
    turn: 0,
    finished: [],
    extra: false,
    fortune: 0,
  };
}
