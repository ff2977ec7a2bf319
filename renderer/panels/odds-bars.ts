const MOST_BARS = 6;

/** The outcomes in a few bars. A long tail is gathered in the last, and wide ranges in groups. */
export function barsOf(distribution: number[]): { label: string; chance: number }[] {
  const sum = (from: number, to?: number): number =>
    distribution.slice(from, to).reduce((total, chance) => total + chance, 0);
  const last = distribution.findLastIndex((_, count) => sum(count) >= 0.005);
  const width = Math.max(1, Math.floor(last / (MOST_BARS - 1)));
  const bars = [{ label: '0', chance: sum(0, 1) }];
  for (let from = 1; from <= last; from += width) {
    const final = bars.length === MOST_BARS - 1 || from + width > last;
    const range = width > 1 ? `${from}–${from + width - 1}` : String(from);
    const open = final && sum(from + width) > 0;
    bars.push({
      label: open ? `${from}+` : range,
      chance: sum(from, final ? undefined : from + width),
    });
    if (final) break;
  }
  return bars;
}
