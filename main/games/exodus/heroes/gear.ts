import { entryOf } from '../../../content/lookup.ts';
import { type Action, plainAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import type { EquipmentCard } from '../content.ts';
import { allowanceOf, DEATH } from '../infection.ts';
import { has } from '../keywords.ts';
import { craftRefusal, discard, recipesOf, refillsFor, roundsAfter } from '../kit.ts';
import { seatOf } from '../position.ts';
import { cardOf, type Exodus, type Gear, nextId, type Survivor, takeOut } from '../state.ts';
import { pay, termsOf } from './costs.ts';
import { withStride } from './steps.ts';
import { activeOfKind } from './weapons.ts';

export function discardGear(hero: Survivor, gear: Gear): void {
  takeOut(hero.gear, gear);
  takeOut(hero.active, gear.id);
}

/** Each set of weapons that could be active. Pistols pair up, the one with more rounds first. */
export function gripsOf(battle: Exodus, hero: Survivor): Gear[][] {
  const weapons = hero.gear.filter((gear) => {
    const { kind, only } = cardOf(battle, gear);
    return kind !== 'gear' && (only ?? hero.unit) === hero.unit;
  });
  const pistols = weapons.filter((gear) => has(cardOf(battle, gear), 'Dual Wield'));
  const capacity = (gear: Gear): number => cardOf(battle, gear).rounds;
  const pairs = pistols.flatMap((one, index) =>
    pistols.slice(index + 1).map((other) => [one, other].sort((a, b) => capacity(b) - capacity(a))),
  );
  return [...pairs, ...weapons.map((gear) => [gear])];
}

export function switchId(grip: Gear[]): string {
  return `switch:${grip.map(({ id }) => id).join('+')}`;
}

export function isActiveGrip(hero: Survivor, grip: Gear[]): boolean {
  return grip.length === hero.active.length && grip.every(({ id }) => hero.active.includes(id));
}

function switchAction(battle: Exodus, hero: Survivor, grip: Gear[]): Action {
  const names = grip.map((gear) => cardOf(battle, gear).name).join(' and ');
  const guns = grip.filter((gear) => cardOf(battle, gear).kind === 'ballistic');
  const rounds = guns.map((gun) => gun.rounds).join(' + ');
  return plainAction({
    id: switchId(grip),
    counts: 'Switch Weapon',
    label: `Draw ${names}${rounds && ` (${rounds})`}`,
    group: 'Switch',
    hint: 'Make this the active weapon. Once a turn.',
    ...termsOf(
      battle,
      hero,
      'switch',
      hero.turn.switched && 'Weapons can be switched only once a turn.',
    ),
    *run() {
      hero.active = grip.map(({ id }) => id);
      hero.turn.switched = true;
      battle.log({ kind: 'note', text: `${hero.name} draws the ${names}.`, piece: hero.id });
    },
  });
}

export function reloadId(gun: Gear, refill: string): string {
  return `reload:${gun.id}:${refill}`;
}

function reloadAction(
  battle: Exodus,
  hero: Survivor,
  gun: Gear,
  refill: string,
  step?: Cell,
): Action {
  const { name } = cardOf(battle, gun);
  const card = entryOf(battle.content.search, refill);
  const after = roundsAfter(battle.content, gun, refill);
  function* load(): Rule {
    gun.rounds = after;
    discard(hero, [refill], battle.state.deck.discards);
    battle.log({
      kind: 'note',
      text: `${hero.name} reloads the ${name}: ${after} rounds.`,
      piece: hero.id,
    });
  }
  return plainAction({
    id: reloadId(gun, refill),
    counts: step === undefined ? 'Reload' : 'Move & Reload',
    label: `Reload: ${card.name}`,
    group: step === undefined ? 'Gear' : undefined,
    hint: `Takes the ${name} from ${gun.rounds} to ${after} rounds. What does not fit is wasted.`,
    ...termsOf(battle, hero, 'reload', after === gun.rounds && 'It is full.'),
    *run() {
      pay(battle, hero, 'reload');
      yield* withStride(battle, hero, { step }, load());
    },
  });
}

export function reloadActions(battle: Exodus, hero: Survivor, step?: Cell): Action[] {
  return activeOfKind(battle, hero, 'ballistic').flatMap((gun) =>
    refillsFor(battle.content, hero, gun.card).map((refill) =>
      reloadAction(battle, hero, gun, refill, step),
    ),
  );
}

function craftAction(battle: Exodus, hero: Survivor, card: EquipmentCard): Action {
  const { content, state } = battle;
  return plainAction({
    id: `craft:${card.id}`,
    counts: 'Craft',
    label: `Craft ${card.name}`,
    group: 'Gear',
    hint: `Uses ${card.recipe.map((id) => entryOf(content.search, id).name).join(' and ')}.`,
    ...termsOf(battle, hero, 'craft', craftRefusal(content, hero, state.survivors, card)),
    *run() {
      pay(battle, hero, 'craft');
      discard(hero, card.recipe, state.deck.discards);
      hero.gear.push({ id: nextId(state, 'gear'), card: card.id, rounds: card.rounds });
      battle.log({
        kind: 'note',
        tone: 'good',
        text: `${hero.name} crafts a ${card.name}.`,
        piece: hero.id,
      });
    },
  });
}

export function cureOf(battle: Exodus, hero: Survivor): Gear | undefined {
  return hero.gear.find((gear) => has(cardOf(battle, gear), 'Cure'));
}

function cureRefusal({ name, infection }: Survivor): string | undefined {
  if (infection >= DEATH) return `It is too late for ${name}.`;
  return infection === 0 ? `${name} is not infected.` : undefined;
}

/** Free at any point of the hero move, even in a grapple or after the hero's own turn. */
function cureAction(battle: Exodus, hero: Survivor, gear: Gear): Action {
  const { name } = cardOf(battle, gear);
  return plainAction({
    id: 'cure',
    counts: name,
    label: name,
    cost: 'free',
    group: hero.infection > 0 ? undefined : 'Gear',
    hint: 'Removes all infection.',
    ruledOut: cureRefusal(hero),
    *run() {
      const before = allowanceOf(hero);
      hero.infection = 0;
      if (!hero.turn.over && !hero.turn.toiled) hero.turn.ap += allowanceOf(hero) - before;
      discardGear(hero, gear);
      const text = `${hero.name} uses a ${name}, and is clear of infection.`;
      battle.log({ kind: 'effect', style: 'heal', text, piece: hero.id, at: seatOf(battle, hero) });
    },
  });
}

export function gearActions(battle: Exodus, hero: Survivor): Action[] {
  const cure = cureOf(battle, hero);
  const begun = recipesOf(battle.content).filter(({ recipe }) =>
    recipe.some((id) => hero.cards.includes(id)),
  );
  return [
    ...gripsOf(battle, hero)
      .filter((grip) => !isActiveGrip(hero, grip))
      .map((grip) => switchAction(battle, hero, grip)),
    ...reloadActions(battle, hero),
    ...(cure ? [cureAction(battle, hero, cure)] : []),
    ...begun.map((card) => craftAction(battle, hero, card)),
  ];
}
