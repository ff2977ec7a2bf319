import type { Setup } from '../../../shared/battle.ts';
import type { BattleMap } from '../../../shared/board.ts';
import type { ScenarioInfo, SetupOption } from '../../../shared/game-info.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Fighter } from '../../../shared/roster.ts';
import { counted } from '../../../shared/words.ts';
import { entryOf } from '../../content/lookup.ts';
import { pickMany, SETUP_ORDER } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { type Cell, directionOf, xOf, yOf } from '../../grid/grid.ts';
import { carriedSchema, freshPiles, pilesSchema, startingKit } from './carry.ts';
import { COMPASS, type Content, type Mission } from './content.ts';
import { freshTurn } from './heroes/costs.ts';
import { gripsOf } from './heroes/gear.ts';
import { addInfected } from './infected/roster.ts';
import { faceClosestHero } from './infected/senses.ts';
import { canLearn, POWER_USES } from './perks.ts';
import { angleTo, RIB_CAPACITY } from './position.ts';
import { placeOf, type Site, siteFor } from './site.ts';
import {
  type Exodus,
  HEROES,
  inCampaign,
  missionOf,
  nextId,
  type Rib,
  type State,
  type Survivor,
} from './state.ts';
import { wisePerks } from './tactics/perks.ts';
import { siteOf } from './terrain.ts';
import { perkView } from './view/cards.ts';

export const MOST_HEROES = 4;
export const USUAL_HEROES = 2;
export const FACTION = 'survivors';

/** Where there is a rib, everyone must fit in it. */
function heroLimit(mission: Mission, map: BattleMap): number {
  const afloat = map.features.some(({ role }) => role === 'rib');
  return afloat ? Math.max(1, RIB_CAPACITY - mission.npcs.length) : MOST_HEROES;
}

export const PARTNER_OPTION = {
  id: 'partner',
  label: 'Computer partners',
  hint: 'You play the first hero, and the computer the others.',
  initial: false,
};
export const DIRECTOR_OPTION = {
  id: 'director',
  label: 'Director',
  hint: 'A second seat plays cards and makes the infected’s choices.',
  initial: false,
};

function optionsOf(limit: number): SetupOption[] {
  const choices = Array.from({ length: limit }, (_, index) => ({
    value: index + 1,
    label: `${index + 1}`,
  }));
  return [
    {
      id: 'heroes',
      label: 'Heroes',
      hint: 'How many take part, unless you bring a team.',
      initial: Math.min(limit, USUAL_HEROES),
      choices,
    },
    PARTNER_OPTION,
    DIRECTOR_OPTION,
  ];
}

export function scenarios(content: Content): ScenarioInfo[] {
  return content.missions.map((mission) => {
    const limit = heroLimit(mission, entryOf(content.maps, mission.map));
    const seats = [
      { name: 'Heroes', factions: [FACTION], limit },
      { name: 'Infected', factions: [], needs: 'director' },
    ];
    return {
      id: mission.id,
      name: mission.name,
      briefing: mission.briefing,
      seats,
      options: optionsOf(limit),
    };
  });
}

function survivor(id: string, unit: string, name: string, at: Cell): Survivor {
  const kit = { infection: 0, gear: [], active: [], cards: [], item: null, perks: [] };
  const poise = { at, facing: 0, prone: false, alert: null, turn: freshTurn(0) };
  return { id, unit, name, npc: false, ...kit, ...poise, powersLeft: POWER_USES, kills: 0 };
}

function heroOf(content: Content, fighter: Fighter, at: Cell): Survivor {
  const card = entryOf(content.heroes, fighter.unit);
  const carried = fighter.state && carriedSchema.safeParse(fighter.state);
  const name = fighter.name || card.name;
  if (carried && !carried.success) throw new Refusal(`What ${name} carries cannot be read.`);
  const { gear, cards, infection } = carried?.data ?? startingKit(content, card);
  return {
    ...survivor(fighter.id, card.id, name, at),
    palette: fighter.palette,
    gear: gear.map((each, index) => ({ ...each, id: `${fighter.id}-${index}` })),
    cards,
    infection,
    perks: [...new Set(fighter.items)].map((id) => entryOf(content.perks, id).id),
  };
}

function fightersOf(setup: Setup, content: Content): Fighter[] {
  const roster = setup.seats[HEROES]?.roster;
  if (roster)
    return roster.fighters.map((each) => ({ ...each, palette: each.palette ?? roster.palette }));
  const wanted = Number(setup.options.heroes ?? USUAL_HEROES);
  return content.heroes.slice(0, wanted).map(({ id }) => ({ id, unit: id, items: [] }));
}

/** The rib's squares are listed from the stern. */
function ribOf(site: Site): Rib | null {
  const [stern, at] = site.withRole('rib');
  if (stern === undefined || at === undefined) return null;
  const { grid } = site;
  const heading = directionOf(xOf(grid, at) - xOf(grid, stern), yOf(grid, at) - yOf(grid, stern));
  return { at, heading, crew: [], driver: null };
}

export function start(setup: Setup, content: Content): State {
  const mission = entryOf(content.missions, setup.scenario);
  const map = entryOf(content.maps, setup.map ?? mission.map);
  const site = siteFor(map);
  const starts = site.withRole('start');
  const heroes = fightersOf(setup, content)
    .slice(0, Math.min(starts.length, heroLimit(mission, map)))
    .map((fighter, index) => heroOf(content, fighter, starts[index] ?? 0));
  const npcs = mission.npcs.map(({ unit, at }, index) => ({
    ...survivor(
      `npc-${index + 1}`,
      unit,
      entryOf(content.npcs, unit).name,
      placeOf(site, at)[0] ?? 0,
    ),
    npc: true,
  }));
  const piles = pilesSchema.safeParse(setup.carry).data ?? freshPiles(content, heroes);
  const doors = site.doors.map(
    ({ id, lock }) => [id, lock === undefined ? 'closed' : 'locked'] as const,
  );
  const state: State = {
    round: 0,
    phase: 'setup',
    survivors: [...heroes, ...npcs],
    fallen: [],
    infected: [],
    tokens: [],
    crates: site.withRole('crate'),
    rib: ribOf(site),
    layout: { doors: Object.fromEntries(doors), active: [] },
    searched: [],
    deck: { ...piles, discards: [] },
    acting: null,
    partnersUp: false,
    queue: [],
    arrivals: [],
    achieved: {},
    failure: null,
    director: { hand: [], played: [], spent: false, effects: [] },
    serial: 0,
  };
  for (const { unit: item, at: place } of mission.items) {
    for (const at of placeOf(site, place))
      state.tokens.push({ id: nextId(state, 'item'), item, at });
  }
  return state;
}

/** In Quick Play each hero has the mission's number of perks, starting with those on its roster. */
export function* choosePerks(battle: Exodus): Rule {
  if (inCampaign(battle)) return;
  const { content } = battle;
  const allowed = missionOf(battle).perks;
  for (const hero of battle.state.survivors.filter(({ npc }) => !npc)) {
    hero.perks = hero.perks.slice(0, allowed);
    const count = allowed - hero.perks.length;
    const card = entryOf(content.heroes, hero.unit);
    const open = content.perks.filter(
      (perk) => canLearn(card, perk) && !hero.perks.includes(perk.id),
    );
    if (count === 0) continue;
    const chosen = yield* pickMany({
      seat: HEROES,
      topic: 'perks',
      order: SETUP_ORDER,
      piece: hero.id,
      text: `Choose ${counted(count, 'perk')} for ${hero.name}.`,
      options: open.map((value) => ({
        id: value.id,
        label: value.name,
        card: perkView(value),
        value,
      })),
      min: count,
      max: count,
      advise: (random) => wisePerks(battle, open, hero.perks, count, random),
    });
    hero.perks.push(...chosen.map(({ id }) => id));
  }
}

/** The last of the set-up: the starting infected, and a weapon in each hero's hand. */
export function deployInfected(battle: Exodus): void {
  const site = siteOf(battle);
  const mission = missionOf(battle);
  for (const { unit: kind, at: place, facing } of mission.infected) {
    for (const at of placeOf(site, place)) {
      const unit = addInfected(battle, kind, at);
      if (facing) unit.facing = 2 * COMPASS.indexOf(facing);
      else faceClosestHero(battle, unit);
    }
  }
  const [goal] = mission.objectives.flatMap(({ at }) => placeOf(site, at));
  for (const hero of battle.state.survivors) {
    const grips = gripsOf(battle, hero);
    const grip = grips.find((each) => each.some(({ rounds }) => rounds > 0)) ?? grips[0] ?? [];
    hero.active = grip.map(({ id }) => id);
    hero.facing = angleTo(battle, hero.at, goal ?? hero.at);
  }
}
