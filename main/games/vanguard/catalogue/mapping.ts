import type { Fighter } from '../../../../shared/roster.ts';
import { keywordKey } from '../../../content/keywords.ts';
import { entryOf, findEntry } from '../../../content/lookup.ts';
import { Mint } from '../../../content/mint.ts';
import { modelsIn, repeated, singleModels } from '../../../content/source-entries.ts';
import type {
  CatalogueMapping,
  MappedCatalogue,
  MappedRoster,
  SourceCatalogue,
  SourceEntry,
  SourceRoster,
  SourceRule,
} from '../../../engine/catalogue.ts';
import type { Content, Unit } from '../content.ts';
import {
  type ItemDraft,
  isBookkeeping,
  itemFrom,
  plainName,
  spellFor,
  spellProfile,
} from './gear.ts';
import { abilityFrom, alignmentOf, statsOf, unitFrom, type Workbench } from './units.ts';

const FREE = ' (free)';

/** A model's options, without the entries that only count things or hold others. */
function gearOf({ options }: SourceEntry): SourceEntry[] {
  return options
    .filter((option) => !isBookkeeping(option))
    .flatMap((option) => {
      const inner = gearOf(option).map((each) => ({
        ...each,
        builtIn: each.builtIn && option.builtIn,
      }));
      const holder =
        inner.length > 0 && option.profiles.length + option.rules.length + option.cost === 0;
      return holder ? inner : [option, ...inner];
    });
}

function purchaseFrom(option: SourceEntry, { mint, content, faction }: Workbench): ItemDraft {
  const profile = spellProfile(option);
  if (!profile) return { ...itemFrom(option), faction: faction.id };
  const spell = spellFor(option, profile, content, mint);
  const name = plainName(option.name) + (option.cost === 0 ? FREE : '');
  const cost = Math.round(option.cost);
  return {
    name,
    cost,
    slot: 'magic',
    rarity: 'common',
    faction: faction.id,
    barred: [],
    keywords: [],
    changes: {},
    spell,
  };
}

function addFaction(
  { mint, faction }: Workbench,
  rules: SourceRule[],
  models: SourceEntry[],
  ownItems: boolean,
): Unit['alignment'] {
  const votes = [...Map.groupBy(models, alignmentOf)].sort(([, a], [, b]) => b.length - a.length);
  const alignment = votes[0]?.[0];
  const own = rules.filter((rule) => !isBookkeeping(rule));
  const abilities = own.map((rule) => abilityFrom(rule, mint));
  const others = own.filter((_, place) => abilities[place] === undefined);
  for (const { name } of others) mint.manual.add(name);
  const text = ['Imported.', ...others.map((rule) => `${rule.name}: ${rule.text}`)].join(' ');
  mint.put('factions', faction.id, {
    name: faction.name,
    alignment,
    ability: abilities.find(Boolean),
    ownItems,
    text,
  });
  return alignment;
}

function noteStrays(
  entries: SourceEntry[],
  mint: Mint,
  asModel: (entry: SourceEntry) => object | undefined = statsOf,
): void {
  for (const entry of entries) {
    if (!isBookkeeping(entry) && modelsIn([entry], asModel).length === 0)
      mint.unmatched.add(entry.name);
  }
}

function factionFrom(source: SourceCatalogue, content: Content): MappedCatalogue {
  const mint = new Mint(source.id);
  const bench = { mint, content, faction: source };
  const own = modelsIn(source.entries, statsOf);
  const alignment = addFaction(bench, source.rules, own, true);
  const hired = modelsIn(source.shared, statsOf).filter(
    (model) =>
      own.every(({ name }) => name !== model.name) &&
      (alignment === 'neutral' || ['neutral', alignment].includes(alignmentOf(model))),
  );
  // What is listed under "Items" is open to all. Anything else is for the units that offer it.
  const offers = new Map<string, ItemDraft>();
  for (const model of [...own, ...hired]) {
    const gear = gearOf(model);
    const unit = unitFrom(
      model,
      gear.filter(({ builtIn }) => builtIn),
      bench,
    );
    for (const option of gear.filter(({ builtIn }) => !builtIn)) {
      const item = purchaseFrom(option, bench);
      const open = option.groups.some((group) => /items/i.test(group));
      const key = [item.name, item.cost, open].join();
      const units = open ? undefined : [...new Set([...(offers.get(key)?.units ?? []), unit])];
      offers.set(key, { ...item, units });
    }
  }
  for (const item of offers.values()) {
    if (item.keywords.includes(item.name)) mint.manual.add(item.name);
    mint.add('items', item);
  }
  noteStrays(source.entries, mint);
  return { ...mint.finish(), units: own.length, mercenaries: hired.length };
}

function sameName(a: string, b: string): boolean {
  const key = (name: string): string => keywordKey(plainName(name).replace(FREE, ''));
  return key(a) === key(b);
}

/** A roster saved without its profiles leaves only names to go by, in whichever faction. */
function unitNamed(model: SourceEntry, { content, faction }: Workbench): Unit | undefined {
  const named = content.units.filter(({ name }) => sameName(name, model.name));
  return (
    named.find((unit) => unit.faction === faction.id) ?? (statsOf(model) ? undefined : named[0])
  );
}

/** The imported card for this model, if it costs what the roster says, and what is extra to it. */
function knownUnit(
  model: SourceEntry,
  bench: Workbench,
): { unit: string; bought: SourceEntry[] } | undefined {
  const { content, mint } = bench;
  const unit = unitNamed(model, bench);
  if (!unit) return undefined;
  const has = [
    ...unit.equipment.map((id) => entryOf(content.items, id)),
    ...unit.spells.map((id) => entryOf(content.spells, id)),
  ];
  const gear = gearOf(model);
  const included = has.flatMap(
    ({ name }) => gear.find((option) => sameName(option.name, name)) ?? [],
  );
  const price = included.reduce((total, { cost, count }) => total + cost * count, model.cost);
  const bought = gear.filter((option) => !included.includes(option));
  if (price === unit.cost || model.costs.size === 0) return { unit: unit.id, bought };
  if (statsOf(model)) return undefined;
  const { id: _, ...card } = unit;
  return { unit: mint.add('units', { ...card, cost: Math.round(price) }), bought };
}

function fighterFrom(model: SourceEntry, place: number, bench: Workbench): Fighter {
  const { mint, content, faction } = bench;
  const gear = gearOf(model);
  const { unit, bought } = knownUnit(model, bench) ?? {
    unit: unitFrom(
      model,
      gear.filter(({ cost }) => cost === 0),
      bench,
    ),
    bought: gear.filter(({ cost }) => cost !== 0),
  };
  const items = bought.flatMap((option) => {
    const item = purchaseFrom(option, bench);
    const known = content.items.find(
      (each) =>
        each.faction === faction.id &&
        each.rarity !== 'innate' &&
        (each.cost === item.cost || option.costs.size === 0) &&
        sameName(each.name, item.name) &&
        (each.units?.includes(unit) ?? true),
    );
    if (!known && option.profiles.length + option.rules.length === 0)
      mint.unmatched.add(option.name);
    return repeated(known?.id ?? mint.add('items', item), option);
  });
  return { id: `f${place + 1}`, unit, name: model.customName, items };
}

function rosterFrom(source: SourceRoster, content: Content): MappedRoster {
  const mint = new Mint(source.prefix);
  const known =
    findEntry(content.factions, source.faction.id) ??
    content.factions.find(({ name }) => name === source.faction.name);
  const bench = { mint, content, faction: known ?? source.faction };
  const asModel = (entry: SourceEntry): object | undefined =>
    statsOf(entry) ?? unitNamed(entry, bench);
  const models = singleModels(modelsIn(source.entries, asModel));
  if (!known) addFaction(bench, source.faction.rules, models, false);
  const fighters = models.map((model, place) => fighterFrom(model, place, bench));
  noteStrays(source.entries, mint, asModel);
  return { ...mint.finish(), faction: bench.faction.id, fighters };
}

export const catalogue: CatalogueMapping<Content> = {
  system: /^((kings of war|kow)\W*)?vanguard\b/i,
  faction: factionFrom,
  roster: rosterFrom,
};
