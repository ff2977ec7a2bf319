import type { Card } from '../../../../shared/scene.ts';
import { findEntry } from '../../../content/lookup.ts';
import { type Choice, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { kitCard, wargearCard, weaponCards } from '../content/cards.ts';
import { equip, priceOf } from '../content/kit.ts';
import type { Wargear, Weapon } from '../content/schema.ts';
import {
  gearFor,
  mayCarry,
  rankProblems,
  slotsUsed,
  typesFor,
  WEAPON_SLOTS,
} from '../recruitment.ts';
import { rollTotal } from '../rules/checks.ts';
import { freshName, veteranOf } from './recruits.ts';
import {
  isFree,
  kitFor,
  type Outfit,
  outfitOf,
  type Season,
  serving,
  tell,
  type Veteran,
} from './state.ts';

type Gear = Weapon | Wargear;

interface Shopper {
  season: Season;
  member: number;
  outfit: Outfit;
}

/** One thing that can be done at the market. The computer does whatever has most appeal above 0. */
interface Deal {
  appeal: number;
  run(): Rule;
}

const LEAST_RESALE = 5;
const FULL_GANG = 12;
/** What the computer keeps back for a doctor, and for a recruit's weapon. */
const RESERVE = 70;
const KIT_MONEY = 15;

function gearOf({ content }: Season, id: string): Gear[] {
  const gear = findEntry(content.weapons, id) ?? findEntry(content.wargear, id);
  return gear ? [gear] : [];
}

function cardOf(gear: Gear): Card | undefined {
  return 'profiles' in gear ? weaponCards(gear)[0] : wargearCard(gear);
}

function cannotCarry(
  { season, outfit }: Shopper,
  veteran: Veteran,
  gear: Gear,
): string | undefined {
  const kit = kitFor(season, outfit, veteran);
  if ('profiles' in gear) {
    if (!mayCarry(kit.rank, gear)) return `${veteran.name} is not trusted with it.`;
    return slotsUsed(kit) + gear.slots > WEAPON_SLOTS
      ? `${veteran.name} has no room for it.`
      : undefined;
  }
  const doubled = kit.wargear.some(
    ({ id, save }) => id === gear.id || (save !== undefined && gear.save !== undefined),
  );
  return doubled ? `${veteran.name} has one already.` : undefined;
}

/** How much a fighter wants a piece of gear: a gun above all, then armour, then a better gun. */
function want(shopper: Shopper, veteran: Veteran, gear: Gear): number {
  if (cannotCarry(shopper, veteran, gear)) return -1;
  const { guns, weapons, stats, rank } = kitFor(shopper.season, shopper.outfit, veteran);
  if (rank === 'hanger-on') return -1;
  if (!('profiles' in gear))
    return gear.save !== undefined && gear.cost < 50 ? 2 + gear.cost / 100 : -1;
  const shoots = gear.profiles.some(
    ({ long, strength, addsStrength }) => long >= 12 && strength !== null && !addsStrength,
  );
  if (!shoots) return -1;
  if (guns.length === 0) return 9 + Number(gear.category === 'Basic weapons') - gear.cost / 100;
  const best = Math.max(...weapons.map(({ cost }) => cost));
  return gear.cost >= best + 40 ? 1.5 - stats.ballisticSkill / 5 + gear.cost / 1000 : -1;
}

function keenest(shopper: Shopper, gear: Gear): number {
  return Math.max(
    -1,
    ...shopper.outfit.fighters.filter(isFree).map((each) => want(shopper, each, gear)),
  );
}

const BACK: Choice<Deal> = { id: 'back', label: 'Back', value: { appeal: 0, *run() {} } };

function* choose({ member }: Shopper, topic: string, text: string, options: Choice<Deal>[]): Rule {
  const deal = yield* pickOne({
    seat: member,
    topic,
    text,
    options,
    score: ({ appeal }) => appeal,
  });
  yield* deal.run();
}

function handOut(shopper: Shopper, gear: Gear, verb: string): Rule {
  const { season, outfit } = shopper;
  const options = outfit.fighters.filter(isFree).map((veteran) => {
    function* run(): Rule {
      outfit.stash.splice(outfit.stash.indexOf(gear.id), 1);
      veteran.items.push(gear.id);
      tell(season, `${veteran.name} ${verb} ${gear.name}.`, veteran);
    }
    const value = { appeal: want(shopper, veteran, gear), run };
    return {
      id: veteran.id,
      label: veteran.name,
      ruledOut: cannotCarry(shopper, veteran, gear),
      value,
    };
  });
  return choose(shopper, 'carrier', `Who carries the ${gear.name}?`, [
    ...options,
    { ...BACK, label: 'Keep it in the Stash' },
  ]);
}

function purchases(shopper: Shopper): Choice<Deal>[] {
  const { season, outfit } = shopper;
  return gearFor(season.content, outfit.roster.faction)
    .filter(({ rarity = 0 }) => rarity <= outfit.rarity)
    .map((gear) => {
      const price = priceOf(season.content, outfit.roster.faction, gear.id);
      function* run(): Rule {
        outfit.credits -= price;
        outfit.stash.push(gear.id);
        tell(season, `${outfit.roster.name} buy ${gear.name} for ${price} credits.`);
        yield* handOut(shopper, gear, 'takes the');
      }
      const keen = price <= outfit.credits ? keenest(shopper, gear) : -1;
      const appeal = keen > 5 || outfit.credits - price >= RESERVE ? keen : -1;
      const ruledOut =
        price > outfit.credits ? `The Stash holds ${outfit.credits} credits.` : undefined;
      return {
        id: gear.id,
        label: `${gear.name}: ${price}`,
        card: cardOf(gear),
        ruledOut,
        value: { appeal, run },
      };
    });
}

function recruits({ season, member, outfit }: Shopper): Choice<Deal>[] {
  const { content, state } = season;
  const { faction, palette } = outfit.roster;
  const ranks = serving(outfit).map((each) => kitFor(season, outfit, each).rank);
  const known = rankProblems(ranks, outfit.reputation).map(({ text }) => text);
  return typesFor(content, faction).map(({ id: unit, name, cost, rank }) => {
    function* run(): Rule {
      const id = `recruit-${member}-${++state.serial}`;
      const veteran = veteranOf(content, { id, unit, name: freshName(outfit), items: [] });
      outfit.credits -= cost;
      outfit.fighters.push(veteran);
      tell(
        season,
        `${veteran.name} joins ${outfit.roster.name} as a ${name}, for ${cost} credits.`,
        veteran,
        'good',
      );
    }
    const broken = rankProblems([...ranks, rank], outfit.reputation).find(
      ({ text }) => !known.includes(text),
    );
    const spare = outfit.credits - cost - KIT_MONEY >= (ranks.length < 8 ? 0 : RESERVE);
    const appeal =
      spare && ranks.length < FULL_GANG
        ? { leader: 8, champion: 5, ganger: 3, juve: 1, 'hanger-on': 1.2, watchman: -1 }[rank]
        : -1;
    const card = kitCard(equip(content, faction, { id: unit, unit, items: [] }), unit, palette);
    const ruledOut =
      broken?.text ??
      (cost > outfit.credits ? `The Stash holds ${outfit.credits} credits.` : undefined);
    return { id: unit, label: `${name}: ${cost}`, card, ruledOut, value: { appeal, run } };
  });
}

function stashed({ season, outfit }: Shopper, deal: (gear: Gear) => Deal): Choice<Deal>[] {
  return [...new Set(outfit.stash)]
    .flatMap((id) => gearOf(season, id))
    .map((gear) => ({ id: gear.id, label: gear.name, card: cardOf(gear), value: deal(gear) }));
}

/** Gear sells for its value less D6x10 credits, and never for less than 5. */
function* sell({ season, outfit }: Shopper, gear: Gear): Rule {
  tell(season, `${outfit.roster.name} sell ${gear.name}.`);
  const haggled = 10 * (yield* rollTotal(season, 'The dealer’s cut, in tens of credits'));
  const price = Math.max(
    LEAST_RESALE,
    priceOf(season.content, outfit.roster.faction, gear.id) - haggled,
  );
  outfit.stash.splice(outfit.stash.indexOf(gear.id), 1);
  outfit.credits += price;
  tell(season, `It fetches ${price} credits.`);
}

function eachFighter({ outfit }: Shopper, run: (veteran: Veteran) => Rule): Choice<Deal>[] {
  return outfit.fighters.filter(isFree).map((veteran) => ({
    id: veteran.id,
    label: veteran.name,
    value: { appeal: -1, run: () => run(veteran) },
  }));
}

function stow(shopper: Shopper, veteran: Veteran): Rule {
  const { season, outfit } = shopper;
  const options = [...new Set(veteran.items)]
    .flatMap((id) => gearOf(season, id))
    .map((gear) => {
      function* run(): Rule {
        veteran.items.splice(veteran.items.indexOf(gear.id), 1);
        outfit.stash.push(gear.id);
        tell(season, `${veteran.name} puts the ${gear.name} in the Stash.`, veteran);
      }
      return { id: gear.id, label: gear.name, value: { appeal: -1, run } };
    });
  return choose(shopper, 'stow', `What does ${veteran.name} give up?`, [...options, BACK]);
}

function* dismiss({ season, outfit }: Shopper, veteran: Veteran): Rule {
  veteran.gone = 'Dismissed';
  tell(season, `${veteran.name} leaves ${outfit.roster.name}.`, veteran);
}

/** One piece of business. Returns false once the gang has finished. */
export function* shop(season: Season, member: number): Rule<boolean> {
  const outfit = outfitOf(season, member);
  const shopper = { season, member, outfit };
  const stall = (
    id: string,
    label: string,
    text: string,
    options: Choice<Deal>[],
    empty: string,
  ): Choice<Deal | null> => {
    const open = options.filter(({ ruledOut }) => !ruledOut);
    const appeal = Math.max(-1, ...open.map(({ value }) => value.appeal));
    const run = (): Rule => choose(shopper, id, text, [...options, BACK]);
    return { id, label, ruledOut: open.length > 0 ? undefined : empty, value: { appeal, run } };
  };
  const issue = (gear: Gear): Deal => ({
    appeal: keenest(shopper, gear) * 2,
    run: () => handOut(shopper, gear, 'takes from the Stash the'),
  });
  const resell = (gear: Gear): Deal => ({
    appeal: outfit.stash.length > 3 ? 0.1 : -1,
    run: () => sell(shopper, gear),
  });
  const dismissals =
    serving(outfit).length > 1 ? eachFighter(shopper, (each) => dismiss(shopper, each)) : [];
  const deal = yield* pickOne<Deal | null>({
    seat: member,
    topic: 'market',
    text: `${outfit.roster.name} have ${outfit.credits} credits to spend.`,
    options: [
      { id: 'done', label: 'Done', value: null },
      stall(
        'recruit',
        'Recruit',
        'Who joins the gang? A recruit comes without weapons.',
        recruits(shopper),
        'The gang cannot afford anyone.',
      ),
      stall(
        'buy',
        'Buy gear',
        'What do you buy?',
        purchases(shopper),
        'The gang cannot afford anything.',
      ),
      stall(
        'issue',
        'Hand out gear',
        'What comes out of the Stash?',
        stashed(shopper, issue),
        'The Stash holds no gear.',
      ),
      stall(
        'stow',
        'Stash gear',
        'Whose gear goes into the Stash?',
        eachFighter(shopper, (each) => stow(shopper, each)),
        'Nobody is here.',
      ),
      stall(
        'sell',
        'Sell gear',
        'What do you sell? It fetches its value less D6x10.',
        stashed(shopper, resell),
        'The Stash holds no gear.',
      ),
      stall(
        'dismiss',
        'Dismiss',
        'Who leaves, with all that they carry?',
        dismissals,
        'Someone must stay.',
      ),
    ],
    score: (value) => value?.appeal ?? 0.01,
  });
  if (deal) yield* deal.run();
  return deal !== null;
}
