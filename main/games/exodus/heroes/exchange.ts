import { entryOf } from '../../../content/lookup.ts';
import { type Action, plainAction } from '../../../engine/actions.ts';
import { type Choice, pickMany } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { askHero } from '../choices.ts';
import { canTouch } from '../position.ts';
import {
  cardOf,
  type Exodus,
  type Gear,
  isAboard,
  isGrappled,
  type Survivor,
  takeOut,
} from '../state.ts';
import { wiseGifts } from '../tactics/sharing.ts';
import { equipmentView, searchCardView } from '../view/cards.ts';
import { termsOf } from './costs.ts';

interface Gift {
  from: Survivor;
  to: Survivor;
  name: string;
  gear?: Gear;
  card?: string;
  item?: string;
}

export function friendsBeside(battle: Exodus, hero: Survivor): Survivor[] {
  const beside = (other: Survivor): boolean =>
    isAboard(battle, hero)
      ? isAboard(battle, other) || canTouch(battle, other.at, hero)
      : canTouch(battle, hero.at, other);
  return battle.state.survivors.filter(
    (other) => other !== hero && !isGrappled(battle, other) && beside(other),
  );
}

function giftsOf(battle: Exodus, from: Survivor, to: Survivor): Choice<Gift>[] {
  const { content } = battle;
  const option = (id: string, thing: Omit<Gift, 'from' | 'to'>): Choice<Gift> => ({
    id: `${from.id}:${id}:${to.id}`,
    label: `${thing.name}: ${from.name} to ${to.name}`,
    value: { ...thing, from, to },
  });
  const { item } = from;
  const items =
    item === null ? [] : [option('item', { name: entryOf(content.items, item).name, item })];
  if (to.npc) return items;
  const equipment = from.gear.map((gear) => {
    const { name, only } = cardOf(battle, gear);
    const used = from.turn.used.includes(gear.id) ? 'It has been used this turn.' : undefined;
    const ruledOut =
      only === undefined ? used : `Only ${entryOf(content.heroes, only).name} can use it.`;
    return {
      ...option(gear.id, { name, gear }),
      ruledOut,
      card: equipmentView(content, gear.card, gear.rounds),
    };
  });
  const cards = from.cards.map((card, index) => {
    const view = searchCardView(content, card);
    return { ...option(`card-${index}`, { name: view.name, card }), card: view };
  });
  return [...items, ...equipment, ...cards];
}

function carryRefusal(gifts: Gift[]): string | undefined {
  const items = gifts.filter(({ item }) => item !== undefined);
  const laden = items.find(({ to }) => to.item !== null && !items.some(({ from }) => from === to));
  return laden && `${laden.to.name} can carry only one item.`;
}

function handOver(battle: Exodus, gifts: Gift[]): void {
  for (const { from, item } of gifts) if (item !== undefined) from.item = null;
  for (const { from, to, name, gear, card, item } of gifts) {
    if (item !== undefined) to.item = item;
    if (gear) {
      takeOut(from.gear, gear);
      takeOut(from.active, gear.id);
      to.gear.push(gear);
    }
    if (card !== undefined) {
      takeOut(from.cards, card);
      to.cards.push(card);
    }
    battle.log({
      kind: 'note',
      text: `${from.name} hands ${to.name} the ${name}.`,
      piece: from.id,
    });
  }
}

function* trade(
  battle: Exodus,
  hero: Survivor,
  text: string,
  options: Choice<Gift>[],
  max: number,
): Rule {
  const wise = (): Gift[] => {
    const open = options.filter(({ ruledOut }) => !ruledOut).map(({ value }) => value);
    return wiseGifts(battle, open).slice(0, max);
  };
  const question = { ...askHero(battle, hero), topic: 'exchange', text, options, min: 0, max };
  handOver(battle, yield* pickMany({ ...question, refusal: carryRefusal, advise: wise }));
}

/** One card or item, passed on the move. */
export function* handOff(battle: Exodus, hero: Survivor): Rule {
  const options = friendsBeside(battle, hero).flatMap((friend) => giftsOf(battle, hero, friend));
  battle.used('Hand Off');
  yield* trade(battle, hero, 'Hand off one card or item.', options, 1);
}

export function offersBetween(battle: Exodus, hero: Survivor, friend: Survivor): Choice<Gift>[] {
  return [...giftsOf(battle, hero, friend), ...giftsOf(battle, friend, hero)];
}

export function exchangeActions(battle: Exodus, hero: Survivor): Action[] {
  const others = battle.state.survivors.filter((other) => other !== hero);
  const near = friendsBeside(battle, hero);
  return others.map((friend) =>
    plainAction({
      id: `exchange:${friend.id}`,
      counts: 'Exchange',
      label: `Exchange with ${friend.name}`,
      group: 'Gear',
      hint: 'Swap items, equipment and search cards, both ways.',
      ...termsOf(
        battle,
        hero,
        'exchange',
        !near.includes(friend) && `${friend.name} must be adjacent, and not in a grapple.`,
      ),
      *run() {
        const options = offersBetween(battle, hero, friend);
        yield* trade(
          battle,
          hero,
          'Choose everything that changes hands.',
          options,
          options.length,
        );
      },
    }),
  );
}
