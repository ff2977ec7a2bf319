import { Refusal } from '../../shared/refusal.ts';
import { MAX_FIGHTERS, MAX_ITEMS } from '../../shared/roster.ts';
import type { SourceEntry, SourceProfile } from '../engine/catalogue.ts';

/** Whatever shows that an entry is a model, such as its profile. */
type StatsFinder = (entry: SourceEntry) => object | undefined;

/** The entry's first profile that has all of these characteristics. */
export function profileWith(
  { profiles }: SourceEntry,
  ...keys: string[]
): SourceProfile | undefined {
  return profiles.find(({ values }) => keys.every((key) => values.has(key)));
}

/** Models are known by their profiles, whatever type the file gives them, and may stand in units. */
export function modelsIn(entries: SourceEntry[], statsOf: StatsFinder): SourceEntry[] {
  return entries.flatMap((entry) => {
    if (statsOf(entry)) return [entry];
    return modelsIn(entry.options, statsOf).map((model) => ({
      ...model,
      categories: [...model.categories, ...entry.categories],
    }));
  });
}

/** With everything chosen for it, in a roster. */
export function fullCost({ cost, count, options }: SourceEntry): number {
  return options.reduce((total, option) => total + fullCost(option), cost * count);
}

/** One model's share of what several have between them. */
function shareOf(entry: SourceEntry, place: number, sharers: number): SourceEntry[] {
  const count = Math.ceil((entry.count - place) / sharers);
  const options = entry.options.flatMap((option) => shareOf(option, place, sharers));
  return count > 0 ? [{ ...entry, count, options }] : [];
}

/** A roster's line of three models becomes three lines of one. */
export function singleModels(models: SourceEntry[]): SourceEntry[] {
  if (models.reduce((total, { count }) => total + count, 0) > MAX_FIGHTERS) {
    throw new Refusal(`It has more than the limit of ${MAX_FIGHTERS} models.`);
  }
  return models.flatMap((model) =>
    Array.from({ length: model.count }, (_, place) => shareOf(model, place, model.count)).flat(),
  );
}

export function repeated(id: string, { count }: SourceEntry): string[] {
  return Array.from({ length: Math.min(count, MAX_ITEMS + 1) }, () => id);
}
