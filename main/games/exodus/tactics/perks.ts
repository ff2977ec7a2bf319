import { entryOf } from '../../../content/lookup.ts';
import type { Random } from '../../../engine/random.ts';
import type { Content, PerkCard } from '../content.ts';
import { has, type PerkName } from '../keywords.ts';

const FAVOURITES: PerkName[] = [
  'Runner',
  'Double Tap',
  'Marksman',
  'Vigilant',
  'Sidestep',
  'Thick Skin',
  'Adrenaline',
  'Dead Eye',
];

/** Mostly the perks that help in every round, with some variety. Power perks share three uses. */
export function wisePerks(
  content: Content,
  open: PerkCard[],
  known: string[],
  count: number,
  random: Random,
): PerkCard[] {
  const appeal = (perk: PerkCard): number =>
    random.float() + (FAVOURITES.some((name) => has(perk, name)) ? 0.6 : 0);
  const ranked = open
    .map((perk) => ({ perk, appeal: appeal(perk) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ perk }) => perk);
  const empowered = known.some((id) => entryOf(content.perks, id).power);
  const power = empowered ? undefined : ranked.find((perk) => perk.power);
  const spare = (perk: PerkCard): number => Number(perk.power && perk !== power);
  return ranked.toSorted((a, b) => spare(a) - spare(b)).slice(0, count);
}
