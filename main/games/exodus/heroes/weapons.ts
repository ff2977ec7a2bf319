import { entryOf } from '../../../content/lookup.ts';
import type { Cell } from '../../../grid/grid.ts';
import type { EquipmentCard } from '../content.ts';
import { inForwardSight } from '../infected/senses.ts';
import { has } from '../keywords.ts';
import { hasPerk, perkBonus } from '../perks.ts';
import { canTouch, cellsOf, inReach } from '../position.ts';
import { figuresAround, lineRefusal, rangeOf } from '../sight.ts';
import {
  activeGear,
  cardOf,
  type Exodus,
  type Gear,
  type Infected,
  inEffect,
  isGrappled,
  isStanding,
  type Survivor,
  type Token,
} from '../state.ts';
import { siteOf } from '../terrain.ts';
import type { Blow } from './blows.ts';

const BLACKOUT_RANGE = 3;
const RAMPAGE_BONUS = 3;

export type Target = Infected | Token;

export function activeOfKind(battle: Exodus, hero: Survivor, kind: EquipmentCard['kind']): Gear[] {
  return activeGear(hero).filter((gear) => cardOf(battle, gear).kind === kind);
}

export function loadedGuns(battle: Exodus, hero: Survivor): Gear[] {
  return activeOfKind(battle, hero, 'ballistic').filter(({ rounds }) => rounds > 0);
}

export function gunRefusal(battle: Exodus, hero: Survivor): string | undefined {
  if (loadedGuns(battle, hero).length > 0) return undefined;
  const empty = activeOfKind(battle, hero, 'ballistic').length > 0;
  return empty ? 'Out of ammunition: reload or switch weapon.' : 'No gun is active: switch weapon.';
}

export function rangeOfGun(battle: Exodus, gun: Gear): number | undefined {
  const { range } = cardOf(battle, gun);
  return inEffect(battle, 'Blackout') ? Math.min(BLACKOUT_RANGE, range ?? BLACKOUT_RANGE) : range;
}

/** Whether a quick shot at this target still has the benefit of an aimed one. */
export function keepsAim(battle: Exodus, hero: Survivor, gun: Gear, target: string): boolean {
  const { aim } = hero.turn;
  return aim?.target === target && aim.gear === gun.id && has(cardOf(battle, gun), 'Semi Auto');
}

export function shotOf(battle: Exodus, hero: Survivor, gun: Gear, aimed: boolean): Blow {
  const card = cardOf(battle, gun);
  const modifiers = perkBonus(battle, hero, 'Marksman');
  if (inEffect(battle, 'Damp Powder')) modifiers.push({ name: 'Damp Powder', value: -1 });
  const chart = (aimed ? card.aimed : undefined) ?? card.quick ?? { kill: 8 };
  return {
    name: aimed ? `${card.name}, aimed` : card.name,
    chart,
    modifiers,
    gun,
    flame: has(card, 'Flame'),
  };
}

/** With the active melee weapon or, failing that, bare hands. */
export function strikeOf(battle: Exodus, hero: Survivor): Blow {
  const [weapon] = activeOfKind(battle, hero, 'melee');
  const card = weapon && cardOf(battle, weapon);
  const modifiers = [
    ...perkBonus(battle, hero, 'Brawler'),
    ...perkBonus(battle, hero, 'Rampage', RAMPAGE_BONUS),
  ];
  const chart = card?.quick ?? entryOf(battle.content.heroes, hero.unit).unarmed;
  return { name: card?.name ?? 'Unarmed', chart, modifiers, flame: card && has(card, 'Flame') };
}

function victimOf({ state }: Exodus, target: Target): Survivor | undefined {
  return state.survivors.find(({ id }) => 'unit' in target && id === target.holding);
}

/** A grapple aboard the rib is adjacent to every square that the rib is. */
export function isAdjacent(battle: Exodus, from: Cell, target: Target): boolean {
  const victim = victimOf(battle, target);
  const cells = victim ? cellsOf(battle, victim) : [target.at];
  return cells.some((cell) => rangeOf(battle, from, cell) <= 1);
}

/** Why this target cannot be shot with this gun from a square or, without a gun, struck. */
export function targetRefusal(
  battle: Exodus,
  hero: Survivor,
  from: Cell,
  target: Target,
  gun?: Gear,
): string | undefined {
  const unit = 'unit' in target ? target : undefined;
  if (unit?.holding === hero.id) return undefined;
  if (isGrappled(battle, hero)) return 'In a grapple, only the grapplers can be attacked.';
  if (unit?.submerged) return 'It has dived out of reach.';
  const victim = victimOf(battle, target);
  if (!gun) {
    const near = victim ? canTouch(battle, from, victim) : inReach(battle, from, target.at);
    return near ? undefined : 'It must be adjacent, and not across a wall, corner or doorway.';
  }
  if (victim && !isAdjacent(battle, from, target)) {
    return `Only an adjacent hero can shoot at what is on top of ${victim.name}.`;
  }
  return lineRefusal(
    battle,
    from,
    target.at,
    rangeOfGun(battle, gun),
    unit && figuresAround(battle, hero),
  );
}

/** From directly behind, without having been in its forward sight this turn. */
export function canAssassinate(
  battle: Exodus,
  hero: Survivor,
  from: Cell,
  unit: Infected,
  gun?: Gear,
): boolean {
  const behind = unit.at - (siteOf(battle).grid.offsets[unit.facing] ?? 0);
  if (from !== behind || !isStanding(unit) || hero.turn.seenBy.includes(unit.id)) return false;
  const armed = gun !== undefined || activeOfKind(battle, hero, 'melee').length > 0;
  return (armed || hasPerk(battle, hero, 'Snap')) && !inForwardSight(battle, unit, hero.at);
}
