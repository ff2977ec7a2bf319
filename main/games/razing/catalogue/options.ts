import type { SourceEntry } from '../../../engine/catalogue.ts';

export interface Option {
  entry: SourceEntry;
  kind: 'gear' | 'skill' | 'injury' | 'record';
  /** The gear that it is an upgrade of. */
  parent?: SourceEntry;
}

const HOLDERS =
  /^(character|skills|wargear|weapons|equipment|trading post|lasting injur(y|ies)|advance(ment)?s)$/i;
const RECORDS = /^(experience|recovery|captured|specialist)$/i;

function kindOf({ name, profiles, groups }: SourceEntry): Option['kind'] {
  const labels = [...profiles.map(({ type }) => type), ...groups].join(' ');
  if (RECORDS.test(name)) return 'record';
  if (/skill/i.test(labels)) return 'skill';
  return /injur/i.test(labels) ? 'injury' : 'gear';
}

/** All that a fighter may take or has taken. An entry that only holds others becomes a group. */
export function optionsOf(
  { options }: SourceEntry,
  within: string[] = [],
  parent?: SourceEntry,
): Option[] {
  return options.flatMap((option) => {
    const entry = { ...option, groups: [...within, ...option.groups] };
    const bare = entry.profiles.length === 0 && entry.cost === 0 && !RECORDS.test(entry.name);
    if (bare && (entry.options.length > 0 || HOLDERS.test(entry.name))) {
      const inner = optionsOf(entry, [...entry.groups, entry.name], parent);
      return inner.map((each) => ({
        ...each,
        entry: { ...each.entry, builtIn: each.entry.builtIn && entry.builtIn },
      }));
    }
    const kind = kindOf(entry);
    const inside = kind === 'record' ? [...entry.groups, 'Advancements'] : entry.groups;
    return [
      { entry, kind, parent },
      ...optionsOf(entry, inside, kind === 'gear' ? entry : undefined),
    ];
  });
}
