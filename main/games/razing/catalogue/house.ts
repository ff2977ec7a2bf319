import { Mint } from '../../../content/mint.ts';
import { modelsIn } from '../../../content/source-entries.ts';
import type { MappedCatalogue, SourceCatalogue } from '../../../engine/catalogue.ts';
import { abilityNamed } from '../content/abilities.ts';
import type { Content } from '../content/schema.ts';
import { traitNamed } from '../content/traits.ts';
import { addGear, rankOf, statsProfile, typeFrom } from './fighters.ts';
import { type GearDraft, gearFrom, gearKey, isWeapon } from './gear.ts';
import { type Option, optionsOf } from './options.ts';

function isHouseList({ entry, parent }: Option): boolean {
  return !parent && !entry.groups.some((group) => /trading post|black market/i.test(group));
}

function manualRules(gear: GearDraft): string[] {
  if (!isWeapon(gear)) return gear.keywords.filter((name) => !abilityNamed(name));
  return gear.profiles.flatMap(({ traits }) => traits).filter((name) => !traitNamed(name));
}

/** A weapon's profile that is listed under another weapon is ammunition for it. */
export function asAmmunition(gear: GearDraft, { parent }: Option): GearDraft {
  return parent && isWeapon(gear)
    ? { ...gear, category: 'Ammunition', slots: 0, ammoFor: parent.name.replace(/\s*\*$/, '') }
    : gear;
}

export function houseFrom(source: SourceCatalogue, content: Content): MappedCatalogue {
  const mint = new Mint(source.id);
  const bench = { mint, content, gang: source };
  const own = modelsIn(source.entries, statsProfile);
  const hired = modelsIn(source.shared, statsProfile);
  const offered: Option[] = [];
  for (const model of [...own, ...hired]) {
    const options = optionsOf(model).filter(({ kind }) => kind === 'gear');
    const innate = options.filter(({ entry, parent }) => entry.builtIn && !parent);
    const type = typeFrom(model, rankOf(model), bench);
    const carried = innate.flatMap(({ entry }) => gearFrom(entry, content) ?? []);
    const items = carried.map((gear) => addGear({ ...gear, cost: 0, issued: true }, bench));
    const cost = carried.reduce((total, gear) => total + gear.cost, type.cost);
    mint.add('fighters', { ...type, cost, items: [...type.items, ...items] });
    for (const option of options) if (!innate.includes(option)) offered.push(option);
  }

  const prices: Record<string, number> = {};
  for (const listings of Map.groupBy(offered, ({ entry }) => gearKey(entry.name)).values()) {
    const described = listings.filter(({ entry }) => entry.profiles.length > 0);
    const usual = described.find((each) => !isHouseList(each) && !each.parent) ?? described[0];
    const gear = usual && gearFrom(usual.entry, content);
    if (!usual || !gear) {
      const [{ entry } = {}] = listings;
      if (entry && !entry.groups.includes('Advancements')) mint.unmatched.add(entry.name);
      continue;
    }
    const id = addGear(asAmmunition(gear, described.find(({ parent }) => parent) ?? usual), bench);
    const house = listings.find(isHouseList);
    if (house) prices[id] = Math.round(house.entry.cost);
    for (const name of manualRules(gear)) mint.manual.add(name);
  }
  for (const entry of source.entries) {
    if (modelsIn([entry], statsProfile).length === 0) mint.unmatched.add(entry.name);
  }
  for (const { name } of source.rules) mint.manual.add(name);
  const text = 'Imported, with its own price list.';
  mint.put('gangs', source.id, {
    name: source.name,
    text,
    stealthy: /delaque/i.test(source.name),
    prices,
  });
  mint.notes.add('Skills, advancements, injuries and territories stay Sightline’s own.');
  return { ...mint.finish(), units: own.length, mercenaries: hired.length };
}
