import { painted } from '../../../shared/figure.ts';
import type { Faction, Roster } from '../../../shared/roster.ts';
import { findEntry } from '../../content/lookup.ts';
import type { Recruitment } from '../../engine/game.ts';
import type { Content } from './cards.ts';
import { forceProblems, type Terms, usualForce } from './forces.ts';
import { SCENARIOS } from './scenarios/list.ts';
import { unitCard } from './unit-card.ts';

/** Three tiles' worth. */
const USUAL_POINTS = 60;

const FACTIONS: Faction[] = [
  {
    id: 'vanguard',
    name: 'Vanguard',
    limit: USUAL_POINTS,
    text: 'Armoured troopers who win by range, reflex fire and the Tac-Net.',
  },
  {
    id: 'strain',
    name: 'Strain',
    limit: USUAL_POINTS,
    text: 'A plague that raises the dead, infects the living and evolves as it fights.',
  },
];

const STARTERS = [
  {
    id: 'boarding-party',
    name: 'Boarding Party',
    faction: 'vanguard',
    limit: 30,
    usual: ['reaver'],
  },
  {
    id: 'recovery-team',
    name: 'Recovery Team',
    faction: 'vanguard',
    limit: 60,
    usual: ['vade', 'reaver', 'grenadier', 'lancer'],
  },
  {
    id: 'command-squad',
    name: 'Kara’s Command Squad',
    faction: 'vanguard',
    limit: 100,
    usual: ['kara', 'hurley', 'akosha', 'reaver'],
  },
  {
    id: 'first-risen',
    name: 'The First Risen',
    faction: 'strain',
    limit: 30,
    usual: ['quasimodo', 'stalker'],
  },
  {
    id: 'hunting-brood',
    name: 'Hunting Brood',
    faction: 'strain',
    limit: 60,
    usual: ['brimstone', 'scythe-witch', 'quasimodo', 'stalker'],
  },
  {
    id: 'the-construct',
    name: 'The Construct',
    faction: 'strain',
    limit: 100,
    usual: ['grendlr', 'brimstone', 'scythe-witch', 'quasimodo', 'stalker', 'stalker'],
  },
];

/** The roster's own limit, or the terms of the scenario that it is being built for. */
function rosterTerms({ faction, limit, state }: Roster): Terms {
  const scenario = SCENARIOS.find(({ id }) => id === state?.scenario);
  const rule = scenario?.forces[FACTIONS.findIndex(({ id }) => id === faction)];
  return rule && !rule.fixed ? { ...rule, points: rule.points ?? limit } : { points: limit };
}

export const recruitment: Recruitment<Content> = {
  noun: 'force',
  currency: 'points',
  factions: () => FACTIONS,
  units: (content, faction) =>
    content.units
      .filter((unit) => unit.faction === faction && unit.recruitable)
      .map((unit) => unitCard(content, unit)),
  items: () => [],
  card(content, roster, fighter) {
    const unit = findEntry(content.units, fighter.unit);
    if (!unit) return { id: fighter.id, name: fighter.name ?? 'Unknown model' };
    return {
      ...unitCard(content, unit),
      id: fighter.id,
      name: fighter.name || unit.name,
      figure: painted(unit.figure, fighter.palette ?? roster.palette),
    };
  },
  receipt(content, roster, fighter) {
    const unit = findEntry(content.units, fighter.unit);
    if (!unit) return [];
    const first = roster.fighters.find((each) => each.unit === unit.id)?.id === fighter.id;
    const free = first && rosterTerms(roster).free?.includes(unit.id);
    return [
      free
        ? { label: `${unit.name}, free in this scenario`, cost: 0 }
        : { label: unit.name, cost: unit.cost },
    ];
  },
  problems: (content, roster) =>
    forceProblems(content, roster.faction, roster.fighters, rosterTerms(roster)),
  options(_, { faction }) {
    const side = FACTIONS.findIndex(({ id }) => id === faction);
    const open = SCENARIOS.filter(({ forces }) => !forces[side]?.fixed);
    const choices = open.map(({ id, name }) => ({ value: id, label: name }));
    return [
      {
        id: 'scenario',
        label: 'Scenario',
        initial: '',
        choices: [{ value: '', label: 'Any' }, ...choices],
      },
    ];
  },
  starters: (content) =>
    STARTERS.map(({ id, name, faction, limit, usual }) => ({
      id: `sedition-${id}`,
      game: 'sedition',
      name,
      faction,
      limit,
      fighters: usualForce(content, faction, { usual }, limit).map((unit, index) => ({
        id: `${id}-${index + 1}`,
        unit: unit.id,
        items: [],
      })),
    })),
};
