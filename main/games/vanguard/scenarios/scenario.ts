import type { Result } from '../../../../shared/battle.ts';
import type { SetupOption } from '../../../../shared/game-info.ts';
import type { Point, Vec } from '../../../../shared/geometry.ts';
import { surfacesAt, type Table } from '../../../table/table.ts';
import { holderOf } from '../objectives.ts';
import type { Phase, Vanguard, Zone } from '../state.ts';

export interface Score {
  side: number;
  label: string;
  points: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Scenario {
  id: string;
  name: string;
  group: string;
  briefing: string;
  /** The shipped maps that it picks from. */
  maps: string[];
  options: SetupOption[];
  /** The ground that must be open, on a table of this size. */
  keepClear(size: Size): Zone[];
  /** Scenery that a generated or placed table starts with. */
  landmarks?(size: Size): { scenery: string; at: Vec; facing: number }[];
  /** Sets out its counters and neutral models once the terrain is down, and names the next phase. */
  prepare(battle: Vanguard): Phase;
  objective(battle: Vanguard): string;
  /** The Victory Points as they stand. */
  scores(battle: Vanguard): Score[];
  /** What the result means for a linked game of Kings of War. */
  hooks?(outcome: Outcome): Result['lines'];
}

export interface Outcome {
  totals: number[];
  winner: number | null;
  /** The size of the linked army. */
  army: number;
  attacker?: number;
  wagonsDestroyed: number;
}

const OUTER_ACROSS = 12;
const OUTER_ALONG = 4;

/** The centre, and a place 12" to each side of it that lies 4" nearer to one player. */
export function threePlaces({ width, height }: Size): [Vec, Vec, Vec] {
  const [x, y] = [width / 2, height / 2];
  return [
    { x, y },
    { x: x - OUTER_ACROSS, y: y - OUTER_ALONG },
    { x: x + OUTER_ACROSS, y: y + OUTER_ALONG },
  ];
}

export function squareRound({ x, y }: Vec, half: number): Zone {
  return { west: x - half, east: x + half, north: y - half, south: y + half };
}

export function onTopmostFloor(table: Table, at: Vec): Point {
  return { x: at.x, y: at.y, z: surfacesAt(table, at).at(-1) ?? 0 };
}

/** What the objectives would score if the game ended now. */
export function capturedObjectives(battle: Vanguard): Score[] {
  return battle.state.objectives.flatMap((objective) => {
    const side = holderOf(battle, objective);
    return side === undefined
      ? []
      : [{ side, label: `Holds ${objective.name}`, points: objective.points }];
  });
}

export function bountyOf({ state }: Vanguard, side: number): number {
  return state.models.reduce(
    (total, model) => total + (model.side === side ? model.deeds.bounty : 0),
    0,
  );
}
