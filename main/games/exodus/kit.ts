import { entryOf } from '../../content/lookup.ts';
import type { Content, EquipmentCard } from './content.ts';
import { type Gear, takeOut } from './state.ts';

/** What a hero carries. Reloading and crafting work the same in a mission and in the lobby. */
export interface Kit {
  gear: Pick<Gear, 'card' | 'rounds'>[];
  cards: string[];
}

/** The hero's ammunition cards for a weapon, without repeats. */
export function refillsFor(content: Content, kit: Kit, weapon: string): string[] {
  return [...new Set(kit.cards)].filter(
    (id) => entryOf(content.search, id).ammunition?.weapon === weapon,
  );
}

/** Rounds that do not fit are wasted. */
export function roundsAfter(content: Content, gun: Kit['gear'][number], refill: string): number {
  const added = entryOf(content.search, refill).ammunition?.rounds ?? 0;
  return Math.min(entryOf(content.equipment, gun.card).rounds, gun.rounds + added);
}

export function discard(kit: Kit, cards: string[], pile: string[]): void {
  for (const card of cards) takeOut(kit.cards, card);
  pile.push(...cards);
}

/** `team` is everyone who might hold a copy of the card. */
export function craftRefusal(
  content: Content,
  kit: Kit,
  team: Kit[],
  card: EquipmentCard,
): string | undefined {
  const missing = [...card.recipe];
  for (const held of kit.cards) takeOut(missing, held);
  if (missing.length > 0) {
    return `It needs ${missing.map((id) => entryOf(content.search, id).name).join(' and ')}.`;
  }
  const held = team.flatMap(({ gear }) => gear).filter((gear) => gear.card === card.id);
  return held.length >= card.copies ? 'Every copy of that card is in use.' : undefined;
}

export function recipesOf(content: Content): EquipmentCard[] {
  return content.equipment.filter(({ recipe }) => recipe.length > 0);
}
