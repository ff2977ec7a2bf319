import { type Fight, STRAIN } from '../state.ts';

/** How `hard` means to win a scenario. The numbers scale what `normal` would weigh. */
export interface Plan {
  /** How much a model minds the harm that it could come to. */
  caution: number;
  /** What a square is worth towards the enemy, and towards a goal. */
  chase: number;
  haste: number;
  /** How many models go after one goal. */
  crew: number;
  /** It deploys as far from the enemy as it may. */
  hangsBack: boolean;
  /** The models furthest from the enemy act first. */
  rearFirst: boolean;
}

type Plans = Record<string, Partial<Plan>>;

/** Let the enemy come, and have the first shot. */
const AMBUSH = { caution: 1.9, chase: 0.45 };
/** The battle is against the clock, and losses hardly count. */
const RUSH = { caution: 0.35, chase: 2, haste: 1.6 };

export const VANGUARD_PLANS: Plans = {
  breach: { caution: 0.5, chase: 1.3 },
  'critical-mass': { ...RUSH, chase: 1.5, rearFirst: true },
  deathmatch: AMBUSH,
  doorcrasher: { ...RUSH, haste: 1.2 },
  extraction: { caution: 0.25, haste: 1.9, hangsBack: true, rearFirst: true },
  'halfway-home': { chase: 0.6, crew: 1.5, hangsBack: true },
  'hazard-duty': { ...AMBUSH, hangsBack: true },
  hitman: { chase: 1.5, haste: 1.9, crew: 1.5 },
  'into-the-void': { ...RUSH, caution: 0.5, haste: 3, crew: 0.65, rearFirst: true },
  'steel-beach-head': { chase: 0.5, rearFirst: true },
  'tactical-retreat': { caution: 1.5, haste: 1.9, rearFirst: true },
  'terminal-station': { caution: 0.7 },
  'three-trigger-monte': { ...AMBUSH, crew: 0.65, hangsBack: true },
  'trigger-happy': { caution: 0.6, crew: 1.5 },
  vip: { ...AMBUSH, chase: 0.6 },
};

export const STRAIN_PLANS: Plans = {
  breach: { ...RUSH, crew: 1.5 },
  'critical-mass': { ...RUSH, haste: 2, crew: 1.5, hangsBack: true },
  deathmatch: { caution: 2.5, chase: 0.35 },
  doorcrasher: { ...RUSH, crew: 0.65 },
  'halfway-home': { haste: 1.9, hangsBack: true },
  'hazard-duty': { chase: 0.7, haste: 0.6 },
  hitman: { caution: 1, chase: 0.55, haste: 0.55 },
  'into-the-void': { haste: 0.55, crew: 0.65 },
  'kill-count': { chase: 0.7, crew: 1.5 },
  'steel-beach-head': { ...RUSH, chase: 3.5 },
  'tactical-retreat': { caution: 0.3, haste: 1.5, hangsBack: true },
  'terminal-station': { caution: 3.5, chase: 0.25, rearFirst: true },
  'three-trigger-monte': { caution: 0.5, chase: 1.5, haste: 3 },
  'trigger-happy': { caution: 0.7, haste: 1.9 },
  vip: { crew: 0.65 },
};

const NO_PLAN: Plan = {
  caution: 1,
  chase: 1,
  haste: 1,
  crew: 1,
  hangsBack: false,
  rearFirst: false,
};

/** Where its plan says nothing else, the Strain presses on. */
const SWARM: Plan = { ...NO_PLAN, caution: 0.45, chase: 1.3 };

export function planOf(battle: Fight, side: number): Plan {
  if (!battle.shrewd) return NO_PLAN;
  const { scenario } = battle.state;
  return side === STRAIN
    ? { ...SWARM, ...STRAIN_PLANS[scenario] }
    : { ...NO_PLAN, ...VANGUARD_PLANS[scenario] };
}
