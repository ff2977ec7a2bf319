import { isDeepStrictEqual } from 'node:util';
import type { Fighter, GameData } from '../../../../shared/roster.ts';
import { findEntry } from '../../../content/lookup.ts';
import { Mint } from '../../../content/mint.ts';
import { fullCost, modelsIn, repeated, singleModels } from '../../../content/source-entries.ts';
import type { MappedRoster, SourceEntry, SourceRoster } from '../../../engine/catalogue.ts';
import { STAT_NAMES } from '../content/cards.ts';
import { priceOf } from '../content/kit.ts';
import type { Content, Rank, Stats, Wargear, Weapon } from '../content/schema.ts';
import { addGear, rankOf, statsFrom, statsProfile, typeFrom, type Workbench } from './fighters.ts';
import { type GearDraft, gearFrom, gearKey, isArmour, standInFor, wargearNamed } from './gear.ts';
import { asAmmunition } from './house.ts';
import { type Option, optionsOf } from './options.ts';

interface Purchase {
  id: string;
  cost: number;
}

interface Recruit {
  model: SourceEntry;
  rank: Rank;
  options: Option[];
  purchases: Purchase[];
  /** What it costs beyond its purchases: its hire and its advancements. */
  rest: number;
}

/** The gang's own card first, then one from any imported catalogue, then one of ours. */
function cardNamed(name: string, { content, gang }: Workbench): Weapon | Wargear | undefined {
  const named = [...content.weapons, ...content.wargear].filter(
    (each) => !each.issued && gearKey(each.name) === gearKey(name),
  );
  return named.find((each) => each.gang === gang.id) ?? named.find((each) => each.gang) ?? named[0];
}

/** Gear that is known only by a name which matches no card. */
function improvised(written: string, bench: Workbench): GearDraft {
  const name = written.replace(/\s*\*$/, '');
  if (isArmour(name)) return wargearNamed(name, 0, bench.content);
  bench.mint.unmatched.add(name);
  // A maker's name often stands before that of a common weapon.
  const common = cardNamed(name.replace(/^\S+\s+/, ''), bench);
  const like = common && 'profiles' in common ? common : standInFor(name, bench.content);
  if (!like) return wargearNamed(name, 0, bench.content);
  bench.mint.notes.add(`${name} is played with the profile of the ${like.name}.`);
  const { id: _, ...card } = like;
  return { ...card, name };
}

function purchasesOf(option: Option, bench: Workbench): Purchase[] {
  const { entry } = option;
  const { content, gang } = bench;
  const known = cardNamed(entry.name, bench);
  const usual = known && priceOf(content, gang.id, known.id);
  const priced = !entry.groups.includes('Unpriced');
  const described = gearFrom(entry, content);
  const agrees =
    known && (!described || known.gang === gang.id) && (!priced || usual === entry.cost);
  if (agrees) return repeated(known.id, entry).map((id) => ({ id, cost: usual ?? 0 }));
  const { id: _, ...card } = {
    id: '',
    ...(described ? asAmmunition(described, option) : (known ?? improvised(entry.name, bench))),
  };
  const cost = priced ? Math.round(entry.cost) : card.cost;
  return repeated(addGear({ ...card, cost }, bench), entry).map((id) => ({ id, cost }));
}

/** What a roster leaves out, a fighter's profile or a price, is taken from the imported cards. */
function completed(entry: SourceEntry, bench: Workbench): SourceEntry {
  const { content, gang } = bench;
  if (statsProfile(entry)) return entry;
  const type = content.fighters.find(
    (each) => each.gang === gang.id && gearKey(each.name) === gearKey(entry.name),
  );
  const gear = cardNamed(entry.name, bench);
  const usual = type?.cost ?? (gear ? priceOf(content, gang.id, gear.id) : 0);
  const cost = entry.costs.size === 0 ? usual : entry.cost;
  const options = entry.options.map((option) => completed(option, bench));
  const skill = content.skills.some(({ name }) => gearKey(name) === gearKey(entry.name));
  if (!type) return { ...entry, cost, options, groups: skill ? ['Skills'] : entry.groups };
  const values = new Map(
    STAT_NAMES.map(({ stat, label }) => [label.toLowerCase(), String(type.stats[stat])]),
  );
  const profiles = [{ type: 'Model', name: type.name, values }];
  return { ...entry, name: type.name, cost, options, profiles, categories: [type.rank] };
}

function recruitFrom(model: SourceEntry, bench: Workbench): Recruit {
  const options = optionsOf(model);
  const gear = options.filter(
    ({ kind, entry }) => kind === 'gear' && !entry.groups.some((group) => /^advance/i.test(group)),
  );
  const purchases = gear.flatMap((option) => purchasesOf(option, bench));
  const rest = purchases.reduce((left, { cost }) => left - cost, Math.round(fullCost(model)));
  return { model, rank: rankOf(model), options, purchases, rest };
}

function namesOf(options: Option[], wanted: Option['kind']): string[] {
  return options
    .filter(({ kind }) => kind === wanted)
    .map(({ entry }) => entry.name.replace(/^\[.*?\]\s*/, ''));
}

function recordOf({ options }: Recruit, stats: Stats, usual: Stats, value: number): GameData {
  const count = (name: string): number =>
    options.find(({ entry }) => entry.name.toLowerCase() === name)?.entry.count ?? 0;
  const before = new Map(Object.entries(usual));
  const changed = Object.entries(stats).filter(([stat, now]) => now !== before.get(stat));
  const record: GameData = {
    stats: Object.fromEntries(changed),
    skills: namesOf(options, 'skill'),
    value,
    xp: count('experience'),
    recovery: count('recovery') > 0,
    captured: count('captured') > 0,
  };
  const said = Object.entries(record).filter(
    ([, each]) => each && !isDeepStrictEqual(each, []) && !isDeepStrictEqual(each, {}),
  );
  return Object.fromEntries(said);
}

/** The receipt must come to the file's figure, so what is left over counts as advancements. */
function fighterFrom(recruit: Recruit, all: Recruit[], bench: Workbench): Omit<Fighter, 'id'> {
  const { model, rank, purchases, rest } = recruit;
  const { mint, content, gang } = bench;
  const ids = purchases.map(({ id }) => id);
  const stats = statsFrom(model, mint);
  const name = model.customName;
  if (rest < 0) {
    // Its gear is worth more than it costs, so the gear came with it.
    const type = typeFrom(model, rank, bench);
    const unit = mint.add('fighters', {
      ...type,
      cost: Math.round(fullCost(model)),
      items: [...type.items, ...ids],
    });
    return { unit, name, items: [], state: recordOf(recruit, stats, stats, 0) };
  }
  const hire = (each: Recruit): number => Math.min(each.rest, Math.round(each.model.cost));
  const known = content.fighters.find(
    (each) => each.gang === gang.id && each.name === model.name && each.cost <= rest,
  );
  const kin = all.filter(
    (each) => each.model.name === model.name && each.rank === rank && each.rest >= 0,
  );
  const plainest = kin.reduce(
    (least, each) => (each.rest < least.rest ? each : least),
    kin[0] ?? recruit,
  );
  const type = known ?? { ...typeFrom(plainest.model, rank, bench), cost: hire(plainest) };
  const unit = known?.id ?? mint.add('fighters', type);
  return { unit, name, items: ids, state: recordOf(recruit, stats, type.stats, rest - type.cost) };
}

export function gangFrom(source: SourceRoster, content: Content): MappedRoster {
  const mint = new Mint(source.prefix);
  const plain = (name: string): string => gearKey(name.replace(/^house\s+|\s*\(.*/gi, ''));
  const known =
    findEntry(content.gangs, source.faction.id) ??
    content.gangs.find(({ name }) => plain(name) === plain(source.faction.name));
  const gang = known ?? source.faction;
  const bench = { mint, content, gang };
  if (!known) mint.put('gangs', gang.id, { name: gang.name, text: 'Imported with a gang.' });
  const entries = source.entries.map((entry) => completed(entry, bench));
  const recruits = singleModels(modelsIn(entries, statsProfile)).map((model) =>
    recruitFrom(model, bench),
  );
  const [eldest] = recruits;
  if (
    eldest?.rank === 'ganger' &&
    eldest.model.categories.length === 0 &&
    recruits.every(({ rank }) => rank !== 'leader')
  ) {
    eldest.rank = 'leader';
    mint.notes.add(`${eldest.model.customName ?? eldest.model.name} is taken to be the Leader.`);
  }
  for (const entry of entries) {
    if (modelsIn([entry], statsProfile).length === 0) mint.unmatched.add(entry.name);
  }
  const fighters = recruits.map((recruit, place) => ({
    id: `f${place + 1}`,
    ...fighterFrom(recruit, recruits, bench),
  }));
  const state = source.reputation === undefined ? undefined : { reputation: source.reputation };
  const remarks = recruits.flatMap(({ model, options }) =>
    namesOf(options, 'injury').map((injury) => `${model.customName ?? model.name}: ${injury}`),
  );
  if (remarks.length > 0)
    mint.notes.add(
      'Old injuries are listed in the roster’s notes. Profiles are as the file gives them.',
    );
  return { ...mint.finish(), faction: gang.id, fighters, state, remarks };
}
