import type { AttackStyle } from '../../../shared/events.ts';
import { type Base, MILLIMETRES_PER_INCH } from '../../../shared/geometry.ts';
import { entryOf } from '../../content/lookup.ts';
import type { Changes, Content, Item, Length, Spell, Unit, UnitClass } from './content.ts';
import { type Rules, rulesOf } from './keywords.ts';
import type { Effect, Kit, Model, Vanguard } from './state.ts';

export interface Weapon {
  id: string;
  name: string;
  dice: number;
  /** Its own rules on top of its bearer's. */
  rules: Rules;
}

/** A ranged weapon, or a spell in its plain or boosted version. */
export interface Shot extends Weapon {
  /** The type of action that it is, which a model may take once in a Turn. */
  action: string;
  length: Length;
  range: number;
  effect: Spell['effect'];
  style: AttackStyle;
  needsSight: boolean;
  power: number;
  text: string;
  /** With the boost's values laid over it. */
  spell?: Spell;
}

/** A model's card with its equipment and effects worked in. */
export interface Profile {
  unit: Unit;
  items: Item[];
  cost: number;
  base: Base;
  speed: number;
  melee: number;
  ranged: number | null;
  armour: number;
  nerve: number;
  wounds: number;
  height: number;
  meleeDice: number;
  rangedDice: number;
  keywords: string[];
  rules: Rules;
  weapons: [Weapon, ...Weapon[]];
  shots: Shot[];
}

function weaponShots(items: Item[], dice: number, held: Rules): Shot[] {
  const shots: Shot[] = [];
  for (const { id, name, weapon } of items) {
    if (!weapon?.range || (weapon.dice ?? dice) === 0) continue;
    const rules = rulesOf(weapon.keywords, held);
    shots.push({
      id: shots.length === 0 ? 'shoot' : `shoot:${id}`,
      name,
      dice: weapon.dice ?? dice,
      rules,
      action: 'shoot',
      length: rules.Reload ? 'long' : 'short',
      range: weapon.range,
      effect: 'damage',
      style: weapon.style,
      needsSight: true,
      power: 0,
      text: weapon.keywords.join(', '),
    });
  }
  return shots;
}

function spellShots(spell: Spell, held: Rules, extraRange: number): Shot[] {
  const plain: Shot = {
    id: `cast:${spell.id}`,
    name: spell.name,
    dice: spell.dice,
    rules: rulesOf(spell.keywords, { ...held, Reload: undefined }),
    action: `cast:${spell.id}`,
    length: spell.action,
    range: spell.range > 0 ? spell.range + extraRange : 0,
    effect: spell.effect,
    style: 'spell',
    needsSight: spell.needsSight,
    power: 0,
    text: spell.text,
    spell,
  };
  const { boost } = spell;
  if (!boost) return [plain];
  const boosted: Shot = {
    ...plain,
    id: `boost:${spell.id}`,
    name: `Boosted ${spell.name}`,
    rules: rulesOf(boost.keywords, plain.rules),
    length: boost.action ?? spell.action,
    power: boost.power,
    text: `${spell.text} ${boost.text}`,
    spell: { ...spell, target: boost.target ?? spell.target, height: boost.height ?? spell.height },
  };
  return [plain, boosted];
}

export function spellsOf(unit: Unit, items: Item[], kit: Kit): string[] {
  const bought = items.flatMap(({ spell }) => spell ?? []);
  return [...new Set([...unit.spells, ...bought, ...(kit.spells ?? [])])];
}

export function profileFor(content: Content, kit: Kit, effects: readonly Effect[] = []): Profile {
  const unit = entryOf(content.units, kit.unit);
  const items = [...unit.equipment, ...kit.items].map((id) => entryOf(content.items, id));
  const sources = [...items, ...(kit.traits ?? []), ...effects];
  const change = (stat: keyof Changes): number =>
    sources.reduce((total, { changes }) => total + (changes[stat] ?? 0), 0);
  const changed = (stat: Exclude<keyof Changes, 'spellRange'>, least = 1): number =>
    Math.max(least, (unit[stat] ?? 0) + change(stat));
  const keywords = [unit, ...sources].flatMap((source) => source.keywords);
  const rules = rulesOf(keywords);
  const meleeDice = changed('meleeDice', Math.min(1, unit.meleeDice));
  const rangedDice = changed('rangedDice', 0);
  const [first = { id: 'plain', name: 'Melee', dice: meleeDice, rules }, ...others] = items.flatMap(
    ({ id, name, weapon }): Weapon[] => {
      if (!weapon || weapon.range) return [];
      const dice = Math.max(1, (weapon.dice ?? unit.meleeDice) + change('meleeDice'));
      return [{ id, name, dice, rules: rulesOf(weapon.keywords, rules) }];
    },
  );
  const spells = unit.classes.includes('spellcaster') ? spellsOf(unit, items, kit) : [];
  const { width, depth } = items.find((item) => item.base)?.base ?? unit.base;
  return {
    unit,
    items,
    cost: items.slice(unit.equipment.length).reduce((total, { cost }) => total + cost, unit.cost),
    base: {
      shape: 'rectangle',
      width: width / MILLIMETRES_PER_INCH,
      depth: depth / MILLIMETRES_PER_INCH,
    },
    speed: changed('speed', 0),
    melee: changed('melee'),
    ranged: unit.ranged === null ? null : changed('ranged'),
    armour: changed('armour'),
    nerve: changed('nerve'),
    wounds: changed('wounds'),
    height: changed('height'),
    meleeDice,
    rangedDice,
    keywords,
    rules,
    weapons: [first, ...others],
    shots: [
      ...(unit.ranged === null ? [] : weaponShots(items, rangedDice, rules)),
      ...spells.flatMap((id) =>
        spellShots(entryOf(content.spells, id), rules, change('spellRange')),
      ),
    ],
  };
}

const profiles = new WeakMap<readonly Effect[], Profile>();

export function profileOf(battle: Vanguard, model: Kit & Pick<Model, 'effects'>): Profile {
  const known = profiles.get(model.effects);
  if (known) return known;
  const key = `profile ${JSON.stringify([model.unit, model.items, model.traits, model.spells, model.effects])}`;
  const profile = battle.cached(key, () => profileFor(battle.content, model, model.effects));
  profiles.set(model.effects, profile);
  return profile;
}

export function hasClass({ unit }: Profile, name: UnitClass): boolean {
  return unit.classes.includes(name);
}
