const ROUND_STEPS = [1, 2, 5, 10];
const MOST_GAPS = 5;

/** A few round whole numbers that run from at most `low` to at least `high`. */
export function ticksOver(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / MOST_GAPS);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * (ROUND_STEPS.find((each) => each * magnitude >= rough) ?? 1);
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
