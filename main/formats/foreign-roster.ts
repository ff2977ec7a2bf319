import type { SourceEntry, SourceRule } from '../engine/catalogue.ts';

/** A roster that another program wrote, before any game has looked at it. */
export interface ForeignRoster {
  /** The same whenever the same roster is exported. */
  id: string;
  name: string;
  system: string;
  faction: { id: string; name: string; rules: SourceRule[] };
  entries: SourceEntry[];
  total?: number;
  limit?: number;
  reputation?: number;
  /** Kept in the roster's own notes. */
  remarks: string[];
  /** Told to the player once. */
  notes: string[];
}

export function bareEntry(name: string): SourceEntry {
  return {
    name,
    cost: 0,
    costs: new Map(),
    categories: [],
    profiles: [],
    rules: [],
    groups: [],
    options: [],
    count: 1,
  };
}
