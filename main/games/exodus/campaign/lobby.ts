import { entryOf } from '../../../content/lookup.ts';
import { draw } from '../../../engine/dice.ts';
import { type Choice, pickMany, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { has } from '../keywords.ts';
import { craftRefusal, discard, recipesOf, refillsFor, roundsAfter } from '../kit.ts';
import { canLearn } from '../perks.ts';
import { HEROES, takeOut } from '../state.ts';
import { wisePerks } from '../tactics/perks.ts';
import { wiseGifts } from '../tactics/sharing.ts';
import { equipmentView, perkView, searchCardView } from '../view/cards.ts';
import { type Exile, nextMission, type Veteran } from './saga.ts';

/** What the heroes pick up between two missions, from the same deck that they search. */
export function* findSupplies(campaign: Exile): Rule {
  const { heroes, piles } = campaign.state.now;
  const mission = nextMission(campaign);
  const found: [Veteran, string][] = [];
  for (const hero of heroes) {
    for (let count = 0; count < (mission?.supplies ?? 0); count++) {
      if (piles.fresh.length === 0) piles.fresh = piles.under.splice(0);
      const card = yield* draw(piles.fresh);
      if (card !== undefined) found.push([hero, card]);
    }
  }
  if (found.length > 0) campaign.log({ kind: 'note', text: 'The heroes scavenge on the way.' });
  for (const [hero, id] of found) {
    const card = searchCardView(campaign.content, id);
    hero.cards.push(id);
    campaign.log({ kind: 'card', card, piece: hero.id, text: `${hero.name} finds ${card.name}.` });
  }
}

export function* levelUp(campaign: Exile, hero: Veteran): Rule {
  const { content } = campaign;
  const card = entryOf(content.heroes, hero.unit);
  const open = content.perks.filter(
    (perk) => canLearn(card, perk) && !hero.perks.includes(perk.id),
  );
  const chosen = yield* pickMany({
    seat: HEROES,
    topic: 'level-up',
    piece: hero.id,
    text: `Level up: choose a perk for ${hero.name}.`,
    options: open.map((value) => ({
      id: value.id,
      label: value.name,
      card: perkView(value),
      value,
    })),
    min: 1,
    max: 1,
    advise: (random) => wisePerks(campaign, open, hero.perks, 1, random),
  });
  for (const perk of chosen) {
    hero.perks.push(perk.id);
    campaign.log({
      kind: 'card',
      card: perkView(perk),
      piece: hero.id,
      text: `${hero.name} learns ${perk.name}.`,
    });
  }
}

interface Chore {
  worth: number;
  run(): Rule;
}

function reloads(campaign: Exile, hero: Veteran): Choice<Chore>[] {
  const { content, state } = campaign;
  return hero.gear.flatMap((gun, index) =>
    refillsFor(content, hero, gun.card).flatMap((refill): Choice<Chore>[] => {
      const { name } = entryOf(content.equipment, gun.card);
      const card = entryOf(content.search, refill);
      const after = roundsAfter(content, gun, refill);
      if (after === gun.rounds) return [];
      const wasted = (card.ammunition?.rounds ?? 0) - (after - gun.rounds);
      function* run(): Rule {
        gun.rounds = after;
        discard(hero, [refill], state.now.piles.under);
        campaign.log({
          kind: 'note',
          piece: hero.id,
          text: `${hero.name} reloads the ${name}: ${after} rounds.`,
        });
      }
      const label = `${hero.name}: reload the ${name} (${gun.rounds} to ${after})`;
      const hint = `Uses ${card.name}${wasted > 0 ? `, and wastes ${wasted} rounds` : ''}.`;
      return [
        {
          id: `reload:${hero.id}:${index}:${refill}`,
          label,
          hint,
          value: { worth: after - gun.rounds - 2 * wasted, run },
        },
      ];
    }),
  );
}

function crafts(campaign: Exile, hero: Veteran): Choice<Chore>[] {
  const { content, state } = campaign;
  const begun = recipesOf(content).filter(({ recipe }) =>
    recipe.some((id) => hero.cards.includes(id)),
  );
  return begun.map((card) => ({
    id: `craft:${hero.id}:${card.id}`,
    label: `${hero.name}: craft a ${card.name}`,
    hint: `Uses ${card.recipe.map((id) => entryOf(content.search, id).name).join(' and ')}.`,
    ruledOut: craftRefusal(content, hero, state.now.heroes, card),
    value: {
      worth: has(card, 'Cure') ? 3 : 1,
      *run() {
        discard(hero, card.recipe, state.now.piles.under);
        hero.gear.push({ card: card.id, rounds: card.rounds });
        campaign.log({
          kind: 'note',
          tone: 'good',
          piece: hero.id,
          text: `${hero.name} crafts a ${card.name}.`,
        });
      },
    },
  }));
}

interface Gift {
  from: Veteran;
  to: Veteran;
  name: string;
  gear?: Veteran['gear'][number];
  card?: string;
}

function giftsOf({ content }: Exile, from: Veteran, to: Veteran): Choice<Gift>[] {
  const equipment = from.gear
    .filter(({ card }) => entryOf(content.equipment, card).only === undefined)
    .map((gear) => ({ view: equipmentView(content, gear.card, gear.rounds), thing: { gear } }));
  const cards = from.cards.map((card) => ({
    view: searchCardView(content, card),
    thing: { card },
  }));
  return [...equipment, ...cards].map(({ view, thing }, index) => ({
    id: `${from.id}:${index}`,
    label: `${view.name}: ${from.name} to ${to.name}`,
    card: view,
    value: { ...thing, from, to, name: view.name },
  }));
}

function exchange(campaign: Exile): Choice<Chore> {
  const { heroes } = campaign.state.now;
  const options = heroes.flatMap((from) =>
    heroes.flatMap((to) => (to === from ? [] : giftsOf(campaign, from, to))),
  );
  const wise = wiseGifts(
    campaign,
    options.map(({ value }) => value),
  );
  function* run(): Rule {
    const question = {
      seat: HEROES,
      topic: 'exchange',
      text: 'Choose everything that changes hands.',
    };
    const gifts = yield* pickMany({
      ...question,
      options,
      min: 0,
      max: options.length,
      advise: () => wise,
    });
    for (const { from, to, name, gear, card } of gifts) {
      if (gear) to.gear.push(...from.gear.splice(from.gear.indexOf(gear), 1));
      if (card !== undefined) {
        takeOut(from.cards, card);
        to.cards.push(card);
      }
      campaign.log({
        kind: 'note',
        piece: from.id,
        text: `${from.name} hands ${to.name} the ${name}.`,
      });
    }
  }
  return {
    id: 'exchange',
    label: 'Exchange cards and equipment',
    value: { worth: wise.length > 0 ? 20 : -1, run },
  };
}

/** One reload, craft or exchange, or else the word to go. */
export function* lobby(campaign: Exile): Rule {
  const { state } = campaign;
  const name = nextMission(campaign)?.name;
  const ready: Chore = {
    worth: 0,
    *run() {
      state.stage = 'ready';
      campaign.log({ kind: 'note', text: `The heroes are ready for ${name}.` });
    },
  };
  const chore = yield* pickOne({
    seat: HEROES,
    topic: 'lobby',
    text: `The lobby: get ready for ${name}.`,
    options: [
      { id: 'ready', label: 'Ready', value: ready },
      exchange(campaign),
      ...state.now.heroes.flatMap((hero) => [
        ...reloads(campaign, hero),
        ...crafts(campaign, hero),
      ]),
    ],
    score: ({ worth }) => worth,
  });
  yield* chore.run();
}
