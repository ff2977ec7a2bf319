import type { Vec } from '../../../shared/geometry.ts';
import { circle, type Drawing, line, paint } from './drawing.ts';
import { INK } from './inks.ts';

export interface Series {
  colour: string;
  /** At the start and after each battle. A late joiner has gaps at first. */
  values: (number | undefined)[];
}

const SIZE = { width: 420, height: 220 };
const PLOT = { left: 46, right: 408, top: 10, bottom: 184 };
const TICKS = 5;
const MOST_DOTS = 25;

/** Whole, round numbers that cover the range in a few steps. */
export function ticksFor(least: number, most: number): number[] {
  const rough = Math.max((most - least) / TICKS, 1);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((each) => each * magnitude >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(Math.ceil(most / step) - first, 1);
  return Array.from({ length: count + 1 }, (_, index) => (first + index) * step);
}

function scaleOf(least: number, most: number, from: number, to: number): (value: number) => number {
  return (value) => from + ((value - least) / (most - least)) * (to - from);
}

export function lineChart(title: string, series: Series[]): Drawing {
  const drawing: Drawing = { title, ...SIZE, paths: [], labels: [] };
  const known = series.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const [least, most] = [Math.min, Math.max].map((pick) =>
    known.reduce((found, value) => pick(found, value), known[0] ?? 0),
  );
  const levels = ticksFor(least ?? 0, most ?? 0);
  const battles = Math.max((series[0]?.values.length ?? 0) - 1, 1);
  const xOf = scaleOf(0, battles, PLOT.left, PLOT.right);
  const yOf = scaleOf(levels[0] ?? 0, levels.at(-1) ?? 1, PLOT.bottom, PLOT.top);
  const label = (text: string, at: Vec, anchor: 'middle' | 'end'): void => {
    drawing.labels.push({ text, at, anchor, size: 11, colour: INK.muted });
  };

  const rules = levels.map((level) =>
    line([PLOT.left, PLOT.right].map((x) => ({ x, y: yOf(level) }))),
  );
  paint(drawing, rules, { stroke: INK.rule });
  for (const level of levels) {
    label(level.toLocaleString('en'), { x: PLOT.left - 7, y: yOf(level) + 4 }, 'end');
  }
  for (const battle of ticksFor(0, battles).filter((each) => each <= battles)) {
    label(String(battle), { x: xOf(battle), y: PLOT.bottom + 16 }, 'middle');
  }
  label('Battles fought', { x: xOf(battles / 2), y: SIZE.height - 4 }, 'middle');

  for (const { colour, values } of series) {
    const points = values.flatMap((value, battle) =>
      value === undefined ? [] : [{ x: xOf(battle), y: yOf(value) }],
    );
    if (points.length > 1) paint(drawing, [line(points)], { stroke: colour, width: 2.2 });
    const dotted = battles <= MOST_DOTS ? points : points.slice(-1);
    paint(
      drawing,
      dotted.map((point) => circle(point, 3)),
      { fill: colour },
    );
  }
  return drawing;
}
