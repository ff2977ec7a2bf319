import { allowanceOf, DEATH } from '../infection.ts';
import type { PerkName } from '../keywords.ts';
import { hasPerk } from '../perks.ts';
import { type Exodus, isAboard, isGrappled, type Survivor, type Turn } from '../state.ts';

/** Stands for all the action points that a hero starts its turn with. */
const WHOLE_TURN = -1;

interface Terms {
  ap: number;
  /** Who else may do it, besides a hero who stands on dry land. */
  also?: ('prone' | 'grappled' | 'aboard' | 'npc')[];
  cheaper?: [PerkName, number];
}

const DEEDS = {
  move: { ap: 1, also: ['aboard', 'npc'] },
  crawl: { ap: 2, also: ['prone'] },
  dive: { ap: 1 },
  stand: { ap: 2, also: ['prone', 'aboard', 'npc'], cheaper: ['Kip Up', 1] },
  drop: { ap: 0, also: ['npc'] },
  door: { ap: 1, also: ['npc'] },
  knock: { ap: 1 },
  combine: { ap: 1 },
  quick: { ap: 1, also: ['prone', 'grappled', 'aboard'] },
  throw: { ap: 1, also: ['prone', 'aboard'] },
  aimed: { ap: 2, also: ['prone', 'aboard'], cheaper: ['Dead Eye', 1] },
  melee: { ap: 1, also: ['grappled'] },
  execute: { ap: 2 },
  sweep: { ap: 2, also: ['grappled'], cheaper: ['Shove', 1] },
  alert: { ap: 2, also: ['prone', 'aboard'], cheaper: ['Vigilant', 1] },
  reload: { ap: 2, also: ['prone', 'aboard'], cheaper: ['Fast Hands', 1] },
  search: { ap: WHOLE_TURN },
  task: { ap: WHOLE_TURN },
  craft: { ap: WHOLE_TURN, also: ['aboard'], cheaper: ['Tinkerer', 2] },
  switch: { ap: 0, also: ['prone', 'grappled', 'aboard'] },
  power: { ap: 0, also: ['prone', 'grappled', 'aboard'] },
  place: { ap: 0, also: ['prone', 'npc'] },
  exchange: { ap: 0, also: ['prone', 'aboard'] },
  drive: { ap: 1, also: ['aboard'] },
} satisfies Record<string, Terms>;

export type Deed = keyof typeof DEEDS;

export function costOf(battle: Exodus, hero: Survivor, deed: Deed): number {
  const { ap, cheaper }: Terms = DEEDS[deed];
  if (cheaper && hasPerk(battle, hero, cheaper[0])) return cheaper[1];
  return ap === WHOLE_TURN ? allowanceOf(hero) : ap;
}

function postureRefusal(battle: Exodus, hero: Survivor, deed: Deed): string | undefined {
  const { also = [] }: Terms = DEEDS[deed];
  if (hero.npc && !also.includes('npc')) return 'An NPC cannot do that.';
  if (isGrappled(battle, hero)) return also.includes('grappled') ? undefined : 'Not in a grapple.';
  if (hero.prone && !also.includes('prone')) return 'Stand up first.';
  return isAboard(battle, hero) && !also.includes('aboard') ? 'Not aboard the rib.' : undefined;
}

export function apRefusal(hero: Survivor, cost: number): string | undefined {
  return hero.turn.ap < cost
    ? `It takes ${cost} AP, and ${hero.name} has ${hero.turn.ap}.`
    : undefined;
}

export function barred(battle: Exodus, hero: Survivor, deed: Deed): string | undefined {
  if (hero.turn.over) return `${hero.name}’s turn is over.`;
  if (hero.infection >= DEATH) return `The infection has killed ${hero.name}.`;
  return postureRefusal(battle, hero, deed) ?? apRefusal(hero, costOf(battle, hero, deed));
}

/** An action's price, and the first reason that it is ruled out. */
export function termsOf(
  battle: Exodus,
  hero: Survivor,
  deed: Deed,
  reason?: string | false,
): { cost: string; ruledOut: string | undefined } {
  const ap = costOf(battle, hero, deed);
  const ruledOut = barred(battle, hero, deed) ?? (reason || undefined);
  return { cost: ap === 0 ? 'free' : `${ap} AP`, ruledOut };
}

/** The hero whose turn would end, with action points unspent, if this one acted. */
export function interrupted({ state }: Exodus, hero: Survivor): Survivor | undefined {
  return state.survivors.find(
    (other) => other !== hero && other.id === state.acting && !other.turn.over,
  );
}

/** Each hero finishes before the next begins, so one hero's action ends another's turn. */
export function spend(battle: Exodus, hero: Survivor, ap: number): void {
  const previous = interrupted(battle, hero);
  if (previous) previous.turn.over = true;
  battle.state.acting = hero.id;
  hero.turn.ap -= ap;
}

export function pay(battle: Exodus, hero: Survivor, deed: Deed): void {
  const { ap, cheaper }: Terms = DEEDS[deed];
  if (cheaper && hasPerk(battle, hero, cheaper[0])) battle.used(cheaper[0]);
  else if (ap === WHOLE_TURN) hero.turn.toiled = true;
  spend(battle, hero, costOf(battle, hero, deed));
}

export function freshTurn(ap: number): Turn {
  return { ap, over: false, switched: false, used: [], aim: null, seenBy: [], power: null };
}
