import type { Vector2, Vector3 } from 'three';
import type { Point } from '../../../shared/geometry.ts';
import type { Ray, Route } from '../../../shared/preview.ts';
import type { Area, Tone } from '../../../shared/scene.ts';
import { pointsIn } from '../contour.ts';
import { areaColour } from '../decals.ts';
import { distance } from '../kit/outline.ts';
import { type Landscape, toWorld } from '../landscape.ts';
import type { Colours } from '../palette.ts';
import { offset, PAPER, type Pen, raised } from './pen.ts';

const RAY_TONES: Record<Ray['verdict'], Tone> = { clear: 'good', cover: 'warn', blocked: 'bad' };
/** A ray given at ground level is drawn at about chest height. */
const CHEST = 0.55;

function arrowhead(pen: Pen, from: Vector2, tip: Vector2, colour: string): void {
  const { x, y } = from.clone().sub(tip).setLength(11);
  const wings = [offset(tip, x - y / 2, y + x / 2), offset(tip, x + y / 2, y - x / 2)];
  pen.polygon([tip, ...wings], colour);
}

function drawRay(pen: Pen, ray: Ray, colours: Colours): void {
  const colour = colours.tones[RAY_TONES[ray.verdict]];
  const [from, stop, to] = [ray.from, ray.stop ?? ray.to, ray.to].map((point) =>
    pen.find(raised(toWorld(point), point.z === 0 ? CHEST : 0)),
  );
  if (!from || !stop || !to) return;
  if (ray.verdict === 'blocked') {
    pen.stroke([stop, to], `${colour}80`, 1.5, [1, 6]);
    pen.line([from, stop], colour, 2);
    pen.disc(stop, 7.5, colour);
    for (const slant of [-3, 3]) {
      pen.stroke([offset(stop, -3, slant), offset(stop, 3, -slant)], '#ffffff', 2);
    }
  } else {
    pen.line([from, to], colour, 2, ray.verdict === 'cover' ? [7, 8] : []);
    pen.disc(to, 3, colour);
  }
}

export function drawRays(pen: Pen, rays: Ray[], colours: Colours): void {
  for (const ray of rays) drawRay(pen, ray, colours);
  // Several rays to one model often share a reason, which is worth reading once.
  const labelled = new Map(rays.map((ray) => [ray.label, ray]));
  for (const [label, { from, to, stop, verdict }] of labelled) {
    const at = pen.find(raised(stop ? toWorld(stop) : toWorld(from).lerp(toWorld(to), 0.5), CHEST));
    if (label && at) pen.label(label, at, colours.tones[RAY_TONES[verdict]]);
  }
}

export function drawRoute(pen: Pen, land: Landscape, route: Route, colours: Colours): void {
  const colour = colours.tones[route.tone];
  const lifted = (point: Point): Vector3 => raised(land.drawnAt(point), 0.08);
  const pixels = pen.findAll(route.path.map(lifted));
  const [before, end] = [pixels.at(-2), pixels.at(-1)];
  if (!end) return;
  pen.line(pixels, colour, 3, route.tone === 'bad' ? [2, 8] : []);
  if (before) arrowhead(pen, before, end, colour);
  for (const { at, label } of route.flags ?? []) {
    const foot = pen.find(lifted(at));
    if (!foot) continue;
    const top = offset(foot, 0, -24);
    pen.line([foot, top], PAPER, 1.5);
    pen.polygon([top, offset(top, 12, 5), offset(top, 0, 10)], colours.tones.warn);
    pen.label(label, top, colours.tones.warn);
  }
  if (route.label) pen.label(route.label, offset(end, 0, 44), colour);
}

const anchors = new WeakMap<Area, Point[]>();

/** Places in an area, from its middle outwards. */
function anchorsOf(area: Area): Point[] {
  const known = anchors.get(area);
  if (known) return known;
  const points = pointsIn(area.shape, 1);
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle = { x: mean('x'), y: mean('y') };
  points.sort((a, b) => distance(a, middle) - distance(b, middle));
  anchors.set(area, points);
  return points;
}

/** Lettered on the ground, clear of the places in `taken`, to which it adds its own. */
export function drawAreaName(
  pen: Pen,
  area: Area,
  colours: Colours,
  taken: Point[],
  ceiling: number,
): void {
  const places = area.label === undefined ? [] : anchorsOf(area);
  const roomy = (room: number): Point | undefined =>
    places.find((place) => taken.every((other) => distance(place, other) > room));
  const anchor = roomy(2.2) ?? roomy(0.9) ?? places[0];
  if (anchor) taken.push(anchor);
  const at = anchor && anchor.z <= ceiling ? pen.find(toWorld(anchor)) : undefined;
  if (!at || !area.label) return;
  pen.context.globalAlpha = 0.9;
  pen.text(area.label, at, 11, areaColour(area, colours), true);
  pen.context.globalAlpha = 1;
}

export interface Measure {
  from: Point;
  to: Point;
}

/** Inches on a table. On a grid, squares, where a diagonal counts as one. */
function readingOf({ from, to }: Measure, grid: boolean): string {
  if (!grid) return `${toWorld(from).distanceTo(toWorld(to)).toFixed(1)}″`;
  const steps = (axis: 'x' | 'y'): number =>
    Math.abs(Math.floor(to[axis]) - Math.floor(from[axis]));
  const squares = Math.max(steps('x'), steps('y'));
  return squares === 1 ? '1 square' : `${squares} squares`;
}

export function drawRuler(pen: Pen, measure: Measure, grid: boolean): void {
  const [from, to] = [toWorld(measure.from), toWorld(measure.to)];
  const ends = pen.findAll([from, to]);
  pen.line(ends, PAPER, 2);
  const length = from.distanceTo(to);
  for (let inch = 1; inch < length && !grid; inch++) {
    const tick = pen.find(from.clone().lerp(to, inch / length));
    if (tick) pen.disc(tick, 1.6, PAPER);
  }
  for (const end of ends) pen.disc(end, 4, PAPER);
  if (ends[1]) pen.label(readingOf(measure, grid), ends[1], PAPER);
}
