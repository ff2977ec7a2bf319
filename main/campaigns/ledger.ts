import type { LedgerEntry, Standing, TimelineEntry } from '../../shared/campaign.ts';
import { type Change, patch } from '../engine/patch.ts';

/** An entry as it is kept: with exactly what it did to the campaign's state. */
export interface KeptEntry extends LedgerEntry {
  changes: Change[];
}

type Totals = Record<string, number>[];
export type Results = Pick<Standing, 'won' | 'drawn' | 'lost'>;

/** The state that these entries add up to. No rule is run. */
export function stateOf(entries: KeptEntry[]): unknown {
  const state = {};
  for (const { changes } of entries) patch(state, changes);
  return state;
}

export function timelineOf(entries: KeptEntry[]): TimelineEntry[] {
  const timeline: TimelineEntry[] = [];
  let voidedFrom = Infinity;
  for (const [position, { changes, ...entry }] of [...entries.entries()].reverse()) {
    const voided = position >= voidedFrom;
    // A correction that is itself voided voids nothing.
    if (!voided) voidedFrom = entry.voidsFrom ?? Infinity;
    timeline.push({ ...entry, position, voided });
  }
  return timeline.reverse();
}

export function concerns({ events, battle }: LedgerEntry, fighter: string): boolean {
  const fought = battle?.result.fighters.some(({ id }) => id === fighter) ?? false;
  return fought || events.some(({ piece }) => piece === fighter);
}

export function resultsOf(timeline: TimelineEntry[], member: number): Results {
  const results = { won: 0, drawn: 0, lost: 0 };
  for (const { battle, voided } of timeline) {
    if (voided || !battle?.members.includes(member)) continue;
    const { winner } = battle.result;
    if (winner === null) results.drawn++;
    else if (battle.members[winner] === member) results.won++;
    else results.lost++;
  }
  return results;
}

/** The totals as each battle began, and as they stand now. */
export function historyOf(timeline: TimelineEntry[]): Totals[] {
  const history: Totals[] = [];
  let latest: Totals = [];
  for (const { battle, totals, voided } of timeline) {
    if (voided) continue;
    if (battle) history.push(latest);
    latest = totals ?? latest;
  }
  return [...history, latest];
}
