import type { Battle } from './battle.ts';
import type { Random } from './random.ts';
import type { Ask, Candidate } from './rule.ts';

/** The best legal candidates, best first. Legality costs, so only as many as needed are tried. */
export function bestCandidates(ask: Ask, random: Random, count: number): Candidate[] {
  const best: Candidate[] = [];
  for (const candidate of ask.advise(random).toSorted((a, b) => b.score - a.score)) {
    if (ask.refusal(candidate.answer) === undefined) best.push(candidate);
    if (best.length === count) break;
  }
  return best;
}

/** How many of something tactics weigh: more when `hard` picks its own move, outside a play-out. */
export function breadth(
  { shrewd, hurried }: Pick<Battle, 'shrewd' | 'hurried'>,
  counts: { usually: number; pondering: number },
): number {
  return shrewd && !hurried ? counts.pondering : counts.usually;
}
