import type { BattleMap, TableBoard } from '../../../../shared/board.ts';
import { bearing, type Point, type Vec } from '../../../../shared/geometry.ts';
import { entryOf } from '../../../content/lookup.ts';
import { circle, distanceTo, entry } from '../../../table/footprint.ts';
import { distance, raised, TOLERANCE, turnBetween } from '../../../table/plane.ts';
import { isBlocked } from '../../../table/solid-sight.ts';
import {
  levelOf,
  meetsLevel,
  misfit,
  type Prism,
  type Solid,
  type Table,
  tableOf,
} from '../../../table/table.ts';
import type { Fight, Fighter, Structure, Target } from '../state.ts';
import { enemiesOf, isStanding } from './fighters.ts';

export const STANDING_HEIGHT = 1.4;
const PRONE_HEIGHT = 0.5;
export const STRUCTURE_HEIGHT = 2.5;
export const VISION_ARC = 90;
/** How far a fighter keeps from an enemy that it is not fighting. */
export const KEEP_AWAY = 1;
/** Bases this close are touching: nobody places a model to a hundredth of an inch. */
export const CONTACT = 0.05;
/** A base this close to a barricade is up against it. */
export const HUGGING = 0.3;

/** Where something stands, and how wide it is. */
export interface Disc {
  at: Point;
  radius: number;
}

export function mapOf(battle: Fight): BattleMap {
  return entryOf(battle.content.maps, battle.state.map);
}

export function boardOf(map: BattleMap): TableBoard {
  if (map.board.kind !== 'table') throw new Error(`${map.name} is not a measured table.`);
  return map.board;
}

export function tableIn(battle: Fight): Table {
  return tableOf(boardOf(mapOf(battle)));
}

export function openDoors({ state }: Fight): string[] {
  return Object.keys(state.doors).filter((id) =>
    ['open', 'destroyed'].includes(state.doors[id] ?? ''),
  );
}

export function hvtOf({ state }: Fight): Structure | undefined {
  return state.structures.find(({ kind }) => kind === 'hvt');
}

export function heightOf(target: Target): number {
  if (target.kind !== 'fighter') return STRUCTURE_HEIGHT;
  return target.posture === 'standing' ? STANDING_HEIGHT : PRONE_HEIGHT;
}

/** Between the nearest edges of two bases, counting any difference in height. */
export function rangeBetween(first: Disc, second: Disc): number {
  const across = Math.max(0, distance(first.at, second.at) - first.radius - second.radius);
  const up = first.at.z - second.at.z;
  return up === 0 ? across : Math.sqrt(across * across + up * up);
}

export function within(first: Disc, second: Disc, range: number): boolean {
  return rangeBetween(first, second) <= range + TOLERANCE;
}

const SOLID_KINDS = ['impassable', 'block', 'platform', 'hill', 'obstacle', 'stairs', 'door'];
const STAIR_SHARE = 0.5;

/** The terrain that stops sight as the doors now stand. A flight of stairs counts as half its height. */
export function solidsOf(battle: Fight): Prism[] {
  const open = openDoors(battle);
  return battle.cached(`solids ${battle.state.map} ${open.join()}`, () =>
    tableIn(battle)
      .prisms.filter(({ kind, id }) => SOLID_KINDS.includes(kind) && !open.includes(id))
      .map((prism) => {
        if (prism.kind !== 'stairs') return prism;
        return { ...prism, top: prism.base + (prism.top - prism.base) * STAIR_SHARE };
      }),
  );
}

/** Nothing is measured through a wall or a closed door. */
export function near(battle: Fight, first: Disc, second: Disc, range: number): boolean {
  if (!within(first, second, range)) return false;
  const walls = solidsOf(battle).filter(({ kind }) => kind === 'impassable' || kind === 'door');
  const head = ({ at }: Disc): Point => raised(at, at.z + STANDING_HEIGHT);
  return !isBlocked(walls, head(first), head(second));
}

/** Whether any of the base lies in the fighter's vision arc. A Prone fighter has no arc. */
export function inArc(viewer: Fighter, target: Disc): boolean {
  if (viewer.posture !== 'standing') return false;
  const away = distance(viewer.at, target.at);
  if (away <= target.radius) return true;
  const spread = (Math.asin(target.radius / away) * 180) / Math.PI;
  const off = Math.abs(turnBetween(viewer.facing, bearing(viewer.at, target.at)));
  return off <= VISION_ARC / 2 + spread;
}

/** The barricades that this base is up against. */
export function barricadesAt(battle: Fight, { at, radius }: Disc): Prism[] {
  const table = tableIn(battle);
  return table.prisms.filter(
    (prism) =>
      prism.kind === 'obstacle' &&
      distanceTo(prism.shape, at) <= radius + HUGGING &&
      meetsLevel(prism, levelOf(table, at)),
  );
}

/** In base contact, or on opposite sides of one thin barricade. */
export function touching(battle: Fight, fighter: Fighter, other: Target): boolean {
  if (other.kind === 'door') return within(fighter, other, KEEP_AWAY);
  const range = rangeBetween(fighter, other);
  if (range <= CONTACT) return true;
  if (range > 1 + 2 * HUGGING || fighter.at.z !== other.at.z) return false;
  const theirs = barricadesAt(battle, other);
  return barricadesAt(battle, fighter).some(
    (prism) => theirs.includes(prism) && entry(prism.shape, fighter.at, other.at) < Infinity,
  );
}

export function engagedWith(battle: Fight, fighter: Fighter): Fighter[] {
  if (!isStanding(fighter)) return [];
  return enemiesOf(battle, fighter).filter(
    (enemy) => isStanding(enemy) && touching(battle, fighter, enemy),
  );
}

export function isEngaged(battle: Fight, fighter: Fighter): boolean {
  return engagedWith(battle, fighter).length > 0;
}

export function isActive(battle: Fight, fighter: Fighter): boolean {
  return isStanding(fighter) && !isEngaged(battle, fighter);
}

/** Everything else whose base is on the table. */
export function bodiesBeside(battle: Fight, id: string): Target[] {
  const { fighters, structures } = battle.state;
  return [
    ...fighters.filter((each) => each.place === 'table' && each.id !== id),
    ...structures.filter((each) => each.kind === 'hvt' && each.id !== id),
  ];
}

/** Why this base cannot stand here, for terrain and other bases. */
export function noRoom(battle: Fight, body: Disc & { id: string }, at: Point): string | undefined {
  const base = { shape: 'circle', diameter: 2 * body.radius } as const;
  const fault = misfit(tableIn(battle), { at, facing: 0, base }, openDoors(battle));
  if (fault) return `${fault.reason}.`;
  const other = bodiesBeside(battle, body.id).find(
    (each) =>
      Math.abs(each.at.z - at.z) < STANDING_HEIGHT &&
      distance(each.at, at) < each.radius + body.radius - TOLERANCE,
  );
  return other && `No room: ${other.name} is there.`;
}

export function edgeDistance(table: Table, at: Vec): number {
  return Math.min(at.x, at.y, table.width - at.x, table.height - at.y);
}

export function cylinderOf(target: Target, radius = target.radius): Solid {
  return {
    shape: circle(target.at, radius),
    base: target.at.z,
    top: target.at.z + heightOf(target),
  };
}
