import type { Point, Vec } from '../../shared/geometry.ts';
import { type Floor, isOpen, type Mover, passes, unsupported } from './floors.ts';
import { contains, distanceTo, type Edge, middleOf, nearestOnRim, outward } from './footprint.ts';
import { between, distance, distance3, raised, TOLERANCE } from './plane.ts';
import { levelOf, type Prism, STEP_HEIGHT, settle, type Table } from './table.ts';

export type LinkKind = 'ladder' | 'stairs' | 'climb' | 'drop' | 'jump';

/** A way from one floor to another, or across a gap. It runs one way. */
export interface Link {
  kind: LinkKind;
  from: Point;
  to: Point;
  cost: number;
}

/** The distance between the places along a deck's edge where a model may leave it. */
const EDGE_SPACING = 2;
/** How far in from the edge a model stands before and after a climb. */
const FOOTHOLD = 0.45;
const LONGEST_JUMP = 6;
const PROBE = 0.25;

interface Survey {
  table: Table;
  mover: Mover;
  floorAt: (level: number) => Floor;
}

function along(from: Vec, direction: Vec, length: number): Vec {
  return { x: from.x + direction.x * length, y: from.y + direction.y * length };
}

/** Both ends have room, and no wall stands between them at the height of the upper one. */
function usable({ table, mover, floorAt }: Survey, upper: Point, lower: Point): boolean {
  const { radius } = mover;
  if (Math.min(lower.x, lower.y, table.width - lower.x, table.height - lower.y) < radius)
    return false;
  const floor = floorAt(upper.z);
  if (!isOpen(floor, upper) || !isOpen(floorAt(levelOf(table, lower)), lower)) return false;
  return floor.walls.every((wall) => passes(wall.shape, upper, lower, radius));
}

function bothWays(kind: LinkKind, from: Point, to: Point, cost: number): Link[] {
  return [
    { kind, from, to, cost },
    { kind, from: to, to: from, cost },
  ];
}

function deckServed(table: Table, top: number, at: Vec): Prism | undefined {
  return table.decks
    .filter((deck) => Math.abs(deck.top - top) <= STEP_HEIGHT && distanceTo(deck.shape, at) <= 1)
    .sort((a, b) => distanceTo(a.shape, at) - distanceTo(b.shape, at))[0];
}

function ladderLinks(survey: Survey, ladder: Prism): Link[] {
  const middle = middleOf(ladder.shape);
  const deck = deckServed(survey.table, ladder.top, middle);
  if (!deck) return [];
  const rim = nearestOnRim(deck.shape, middle);
  const edge = deck.shape.edges.find(
    ({ a, b }) => distance(a, rim) + distance(rim, b) <= distance(a, b) + TOLERANCE,
  );
  if (!edge) return [];
  const out = outward(edge);
  const head = raised(along(rim, out, -FOOTHOLD), deck.top);
  const foot = settle(survey.table, raised(along(rim, out, survey.mover.radius), ladder.base));
  if (!usable(survey, head, foot)) return [];
  return bothWays(
    'ladder',
    foot,
    head,
    distance(foot, head) + survey.mover.ladder(head.z - foot.z),
  );
}

/** Stairs rise along their length, towards whichever end meets a deck. */
function stairLinks(survey: Survey, stairs: Prism): Link[] {
  const ends = stairs.shape.edges
    .toSorted((p, q) => distance(p.a, p.b) - distance(q.a, q.b))
    .slice(0, 2);
  const beyond = (edge: Edge, length: number): Vec =>
    along(between(edge.a, edge.b, 0.5), outward(edge), length);
  for (const upper of ends) {
    const lower = ends.find((end) => end !== upper);
    const deck = deckServed(survey.table, stairs.top, beyond(upper, 0));
    if (!deck || !lower) continue;
    const head = raised(beyond(upper, FOOTHOLD), deck.top);
    const foot = settle(survey.table, raised(beyond(lower, survey.mover.radius), stairs.base));
    if (usable(survey, head, foot)) return bothWays('stairs', foot, head, distance3(foot, head));
  }
  return [];
}

function jumpLinks(survey: Survey, from: Point, out: Vec): Link[] {
  const { decks } = survey.floorAt(from.z);
  for (let length = FOOTHOLD + PROBE; length <= LONGEST_JUMP; length += PROBE) {
    if (!decks.some((deck) => contains(deck.shape, along(from, out, length)))) continue;
    const to = raised(along(from, out, length + PROBE), from.z);
    const cost = distance(from, to) + survey.mover.jump(unsupported(decks, from, to));
    return usable(survey, from, to) ? [{ kind: 'jump', from, to, cost }] : [];
  }
  return [];
}

function edgeLinks(survey: Survey, deck: Prism, rim: Vec, out: Vec): Link[] {
  const { table, mover } = survey;
  const beyond = along(rim, out, PROBE / 2);
  if (survey.floorAt(deck.top).decks.some(({ shape }) => contains(shape, beyond))) return [];
  const upper = raised(along(rim, out, -FOOTHOLD), deck.top);
  const links = jumpLinks(survey, upper, out);
  const below = deck.top - STEP_HEIGHT - TOLERANCE;
  const lower = settle(table, raised(along(rim, out, mover.radius), below));
  if (!usable(survey, upper, lower)) return links;
  const across = distance(upper, lower);
  const height = upper.z - lower.z;
  const climb = height <= STEP_HEIGHT ? 0 : mover.climb(height, deck);
  links.push(...bothWays('climb', lower, upper, across + climb));
  links.push({ kind: 'drop', from: upper, to: lower, cost: across + mover.drop(height) });
  return links;
}

/** Every way between floors that this mover can use. */
export function linksOf(table: Table, mover: Mover, floorAt: (level: number) => Floor): Link[] {
  const survey = { table, mover, floorAt };
  const links: Link[] = [];
  for (const prism of table.prisms) {
    if (prism.kind === 'ladder') links.push(...ladderLinks(survey, prism));
    if (prism.kind === 'stairs') links.push(...stairLinks(survey, prism));
  }
  for (const deck of table.decks) {
    for (const edge of deck.shape.edges) {
      const count = Math.max(1, Math.round(distance(edge.a, edge.b) / EDGE_SPACING));
      for (let index = 0; index < count; index++) {
        const rim = between(edge.a, edge.b, (index + 0.5) / count);
        links.push(...edgeLinks(survey, deck, rim, outward(edge)));
      }
    }
  }
  return links.filter((link) => link.cost < Infinity);
}
