import type { Modifier } from '../../../shared/events.ts';
import { entryOf } from '../../content/lookup.ts';
import { type HeroCard, type PerkCard, RATINGS } from './content.ts';
import { has, type PerkName } from './keywords.ts';
import type { Exodus, Survivor } from './state.ts';

export const POWER_USES = 3;

export function canLearn(hero: HeroCard, perk: PerkCard): boolean {
  return RATINGS.indexOf(perk.rating) <= RATINGS.indexOf(hero.ratings[perk.class]);
}

export function perksOf({ content }: Exodus, hero: Survivor): PerkCard[] {
  return hero.perks.map((id) => entryOf(content.perks, id));
}

/** A power perk counts only in the turn in which it is used. */
export function hasPerk({ content }: Exodus, hero: Survivor, name: PerkName): boolean {
  return hero.perks.some((id) => {
    const perk = entryOf(content.perks, id);
    return has(perk, name) && (!perk.power || hero.turn.power === id);
  });
}

export function perkBonus(battle: Exodus, hero: Survivor, name: PerkName, value = 1): Modifier[] {
  return hasPerk(battle, hero, name) ? [{ name, value }] : [];
}
