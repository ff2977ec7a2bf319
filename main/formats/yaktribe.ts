import { z } from 'zod';
import { LONGEST_NAME } from '../../shared/roster.ts';
import { slugOf } from '../content/mint.ts';
import type { SourceEntry } from '../engine/catalogue.ts';
import { decodeEntities } from './entities.ts';
import { bareEntry, type ForeignRoster } from './foreign-roster.ts';
import { checked, isRecord } from './json.ts';
import { oneLine } from './text.ts';

const text = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => decodeEntities(String(value ?? '')).trim());
const name = text.transform((value) => oneLine(value).slice(0, LONGEST_NAME));
/** The site writes most numbers as strings. */
const number = text.transform((value) => Number(value.replaceAll(',', ''))).pipe(z.number());
const thing = z.union([
  z.object({ name, qty: number }),
  name.transform((value) => ({ name: value, qty: 1 })),
]);
const things = z
  .array(thing)
  .nullish()
  .transform((list) => list ?? []);

const gangerSchema = z.looseObject({
  name,
  type: name,
  status: text,
  notes: text,
  cost: number,
  xp: number,
  equipment: things,
  skills: things,
  injuries: things,
});
type Ganger = z.infer<typeof gangerSchema>;

const gangSchema = z.object({
  gang_id: text,
  gang_name: name,
  gang_type: name,
  gang_rating: number,
  gang_notes: text,
  credits: number,
  reputation: number,
  territories: things,
  stash: things,
  gangers: z.array(gangerSchema),
});

const CHARACTERISTICS = ['m', 'ws', 'bs', 's', 't', 'w', 'i', 'a', 'ld', 'cl', 'wil', 'int'];
const GONE = /dead|killed|retired|sold|enslaved|deleted/i;
const ABSENT = /recover|captured/i;

/** The site wraps the gang in an object of its own, and some tools unwrap it. */
function gangIn(json: unknown): unknown {
  return isRecord(json) && isRecord(json.gang) ? json.gang : json;
}

export function isYakTribeGang(json: unknown): boolean {
  const gang = gangIn(json);
  return isRecord(gang) && 'gangers' in gang;
}

function entryOf(ganger: Ganger): SourceEntry {
  const stats: Record<string, unknown> = { int: ganger.intelligence, ...ganger };
  const values = new Map(CHARACTERISTICS.map((key) => [key, text.catch('').parse(stats[key])]));
  const type = ganger.type || 'Fighter';
  return {
    ...bareEntry(type),
    customName: ganger.name || undefined,
    cost: ganger.cost,
    profiles: [{ type: 'Model', name: type, values }],
    options: [
      ...ganger.equipment.map((item) => ({
        ...bareEntry(item.name),
        count: Math.max(1, Math.round(item.qty)),
        groups: ['Unpriced'],
      })),
      ...ganger.skills.map((skill) => ({ ...bareEntry(skill.name), groups: ['Skills'] })),
      ...ganger.injuries.map((injury) => ({ ...bareEntry(injury.name), groups: ['Injuries'] })),
      { ...bareEntry('Experience'), count: Math.round(ganger.xp) },
      ...(ABSENT.test(ganger.status)
        ? [bareEntry(/captured/i.test(ganger.status) ? 'Captured' : 'Recovery')]
        : []),
    ],
  };
}

/** A fighter's cost includes its equipment, which is given by name only. */
export function readYakTribeGang(json: unknown): ForeignRoster {
  const gang = checked(gangSchema, gangIn(json), 'YakTribe gang');
  const living = gang.gangers.filter(({ status }) => !GONE.test(status));
  const gone = gang.gangers.filter(({ status }) => GONE.test(status));
  const rating = living.reduce((total, { cost }) => total + cost, 0);
  const line = (label: string, list: { name: string }[]): string[] =>
    list.length > 0 ? [`${label}: ${list.map((each) => each.name).join(', ')}`] : [];
  const holdings = [...line('Territories', gang.territories), ...line('Stash', gang.stash)];
  return {
    id: `yaktribe-${slugOf(gang.gang_id || gang.gang_name)}`,
    name: gang.gang_name || 'Imported gang',
    system: 'Necromunda',
    faction: {
      id: `yaktribe-${slugOf(gang.gang_type)}`,
      name: gang.gang_type || 'Imported gang',
      rules: [],
    },
    entries: living.map(entryOf),
    total: gang.gang_rating || rating,
    limit: rating + Math.max(0, gang.credits),
    reputation: Math.max(1, Math.round(gang.reputation)),
    remarks: [
      gang.gang_notes,
      ...holdings,
      ...living.map((each) => each.notes && `${each.name}: ${each.notes}`),
    ].filter(Boolean),
    notes: [
      ...gone.map((each) => `${each.name} is left out (${each.status.toLowerCase()}).`),
      ...(holdings.length > 0 ? ['Territories and the stash are kept in the roster’s notes.'] : []),
    ],
  };
}
