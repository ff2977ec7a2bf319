import { entryOf } from '../../../content/lookup.ts';
import type { Content } from '../content.ts';
import { has } from '../keywords.ts';
import { type Kit, recipesOf } from '../kit.ts';

/** A hero with so few rounds is given more by anybody who can spare them. */
const LOW_SUPPLY = 5;

type Owner = Kit & { id: string; infection: number };

interface Offer {
  from: Owner;
  to: Owner;
  gear?: Kit['gear'][number];
  card?: string;
}

/** The rounds that a hero has for one sort of gun, or for all, loaded or not. */
export function supplyOf(content: Content, kit: Kit, weapon?: string): number {
  const guns = kit.gear.filter(({ card }) => (weapon ?? card) === card);
  const spare = kit.cards
    .flatMap((id) => entryOf(content.search, id).ammunition ?? [])
    .filter((refill) => guns.some(({ card }) => card === refill.weapon));
  return [...guns, ...spare].reduce((total, { rounds }) => total + rounds, 0);
}

function isWise(content: Content, { from, to, gear, card }: Offer): boolean {
  const cures = ({ card: id }: Kit['gear'][number]): boolean =>
    has(entryOf(content.equipment, id), 'Cure');
  if (gear) return cures(gear) && to.infection > from.infection && !to.gear.some(cures);
  if (card === undefined) return false;
  const { ammunition } = entryOf(content.search, card);
  if (ammunition) {
    const fits = (kit: Kit): boolean => kit.gear.some((gun) => gun.card === ammunition.weapon);
    const [ours, theirs] = [supplyOf(content, from), supplyOf(content, to)];
    // A gift that left the giver the poorer would soon be handed back.
    const margin = theirs <= LOW_SUPPLY ? ammunition.rounds + 1 : 2 * ammunition.rounds;
    return fits(to) && (!fits(from) || ours - theirs >= margin);
  }
  // Materials go one way only, or two heroes would swap halves of a recipe for ever.
  if (from.id < to.id || to.cards.includes(card)) return false;
  const completes = (kit: Kit): boolean =>
    recipesOf(content).some(
      ({ recipe }) =>
        recipe.includes(card) && recipe.every((id) => id === card || kit.cards.includes(id)),
    );
  return completes(to) && !completes(from);
}

/** One thing at a time, since each changes what is wise next. */
export function wiseGifts<Gift extends Offer>(
  { content }: { content: Content },
  open: Gift[],
): Gift[] {
  return open.filter((offer) => isWise(content, offer)).slice(0, 1);
}
