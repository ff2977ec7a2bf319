import { distanceAt } from '../../grid/distance.ts';
import { addInfected } from './infected/roster.ts';
import { has } from './keywords.ts';
import { freeCellsNear, leastBy } from './position.ts';
import {
  type Exodus,
  grapplersOf,
  hasDirector,
  type Infected,
  inCampaign,
  isAboard,
  nextId,
  type Survivor,
  takeOut,
} from './state.ts';
import { fieldOf, terrainOf } from './terrain.ts';

const SQUARES_A_STAGE = 3;
const AP_BY_STAGE = [4, 4, 4, 4, 3, 2];
const LAST_STAGE = AP_BY_STAGE.length - 1;
export const DEATH = LAST_STAGE * SQUARES_A_STAGE + 1;

export function stageOf({ infection }: Pick<Survivor, 'infection'>): number {
  return Math.ceil(infection / SQUARES_A_STAGE);
}

export function allowanceOf(hero: Survivor): number {
  return AP_BY_STAGE[stageOf(hero)] ?? 0;
}

function failOnDeath(battle: Exodus, victim: Survivor): void {
  if (victim.npc || inCampaign(battle)) battle.state.failure ??= `${victim.name} is dead.`;
}

export function advanceInfection(battle: Exodus, hero: Survivor, squares: number): void {
  const before = stageOf(hero);
  hero.infection = Math.min(DEATH, hero.infection + squares);
  if (stageOf(hero) === before) return;
  const dying = hero.infection === DEATH;
  const text = dying
    ? `The infection kills ${hero.name}.`
    : `${hero.name}’s infection is at stage ${stageOf(hero)}: ${allowanceOf(hero)} AP a turn.`;
  battle.log({ kind: 'note', tone: 'bad', piece: hero.id, text });
  if (dying) failOnDeath(battle, hero);
}

/** A bite turns the dial to the first square of the next stage. It kills an NPC outright. */
export function sufferBite(battle: Exodus, victim: Survivor, by: string): void {
  battle.log({ kind: 'damage', text: '', piece: victim.id, amount: 1, by });
  if (victim.npc) removeSurvivor(battle, victim, `${victim.name} is bitten, and dies.`, by);
  else advanceInfection(battle, victim, stageOf(victim) * SQUARES_A_STAGE + 1 - victim.infection);
}

/** An item that is lost overboard washes up at the nearest transition square. */
function dropItem(battle: Exodus, hero: Survivor): void {
  if (hero.item === null) return;
  const terrain = terrainOf(battle);
  const field = fieldOf(terrain.ways('reach'), hero.at);
  const [shore] = leastBy(terrain.site.transitions, (cell) => distanceAt(field, cell));
  const at = isAboard(battle, hero) ? (shore ?? hero.at) : hero.at;
  battle.state.tokens.push({ id: nextId(battle.state, 'item'), item: hero.item, at });
  hero.item = null;
}

export function removeSurvivor(battle: Exodus, hero: Survivor, text: string, by?: string): void {
  const { state } = battle;
  dropItem(battle, hero);
  for (const unit of grapplersOf(battle, hero)) {
    unit.at = freeCellsNear(battle, hero.at)[0] ?? hero.at;
    unit.holding = null;
  }
  takeOut(state.rib?.crew ?? [], hero.id);
  takeOut(state.survivors, hero);
  state.fallen.push(hero);
  if (state.acting === hero.id) state.acting = null;
  battle.log({ kind: 'fall', text, piece: hero.id, by });
  failOnDeath(battle, hero);
}

/** In Quick Play a hero whose dial has run out stands up again, on the other side. */
export function riseAgain(battle: Exodus, hero: Survivor): Infected | undefined {
  const afloat = isAboard(battle, hero);
  removeSurvivor(battle, hero, `${hero.name} dies.`);
  const fresh = battle.content.infected.find((each) => has(each, 'Fresh'));
  if (!fresh || afloat || inCampaign(battle)) return undefined;
  const unit = addInfected(battle, fresh.id, hero.at);
  unit.name = `${fresh.name} ${hero.name}`;
  unit.risen = hero.unit;
  unit.controlled = hasDirector(battle);
  battle.used('Dead hero');
  battle.log({ kind: 'appear', piece: unit.id, text: `${hero.name} rises as one of them.` });
  return unit;
}
