import type { Setup } from '../../../../shared/battle.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { Random } from '../../../engine/random.ts';
import type { Content, PerkCard } from '../content.ts';
import { has, type PerkName } from '../keywords.ts';
import { HEROES } from '../state.ts';

/** The perks that help in every round, the best first. */
const FAVOURITES: PerkName[] = [
  'Runner',
  'Double Tap',
  'Marksman',
  'Adrenaline',
  'Vigilant',
  'Sidestep',
  'Thick Skin',
  'Fast Hands',
  'Shove',
  'Break Free',
  'Kip Up',
  'Slip Past',
  'Resistant',
];
/** How far whim may outweigh that order, so that teams vary from game to game. */
const WHIM = 2.5;

/** The `hard` player has no whims. Power perks share three uses, so a second comes last. */
export function wisePerks(
  { content, setup }: { content: Content; setup: Setup },
  open: PerkCard[],
  known: string[],
  count: number,
  random: Random,
): PerkCard[] {
  const whim = setup.seats[HEROES]?.player === 'hard' ? 0 : WHIM;
  const appeal = (perk: PerkCard): number => {
    const rank = FAVOURITES.findIndex((name) => has(perk, name));
    return whim * random.float() + (rank < 0 ? 0 : 1 - rank / FAVOURITES.length);
  };
  const ranked = open
    .map((perk) => ({ perk, appeal: appeal(perk) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ perk }) => perk);
  const empowered = known.some((id) => entryOf(content.perks, id).power);
  const power = empowered ? undefined : ranked.find((perk) => perk.power);
  const spare = (perk: PerkCard): number => Number(perk.power && perk !== power);
  return ranked.toSorted((a, b) => spare(a) - spare(b)).slice(0, count);
}
