import type { Board, Edge, GridBoard, TableBoard, TerrainKind } from '../../../shared/board.ts';
import { centreOf, type Point, squareAt } from '../../../shared/geometry.ts';
import type { Ray } from '../../../shared/preview.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { cellOf, gridOf, onBoard } from '../../grid/grid.ts';
import { compilePassages } from '../../grid/passages.ts';
import { type Blocker, trace } from '../../grid/sight.ts';
import { raised } from '../../table/plane.ts';
import { firstHit } from '../../table/solid-sight.ts';
import { tableOf } from '../../table/table.ts';

type Verdict = Pick<Ray, 'verdict' | 'stop' | 'label'>;

const CLEAR: Verdict = { verdict: 'clear', label: 'Clear' };
/** Inches above a model's feet. */
const EYES = 1.2;
const KNEES = 0.4;
const OPAQUE: TerrainKind[] = ['impassable', 'block', 'platform', 'hill', 'door', 'obstacle'];
const SCREENING: TerrainKind[] = [...OPAQUE, 'difficult'];

function reasonOf(blocker: Blocker): string {
  if (blocker.kind === 'edge') return blocker.edge.kind === 'door' ? 'closed door' : 'wall';
  return blocker.kind === 'floor' ? 'another floor' : 'a solid square';
}

function gridSight(board: GridBoard, from: Point, to: Point, open: string[]): Ray {
  const grid = gridOf(board);
  const [start, end] = [squareAt(from), squareAt(to)];
  if (!onBoard(grid, start) || !onBoard(grid, end)) {
    throw new Refusal('Both ends of the line must be on the board.');
  }
  const isShut = ({ kind, id }: Edge): boolean =>
    kind === 'wall' || (kind === 'door' && !open.includes(id ?? ''));
  const passages = compilePassages(grid, {
    square: (cell) => grid.ground[cell] !== 'solid' && grid.props[cell]?.blocks !== 'sight',
    edge: (edge) => (isShut(edge) ? 'closed' : 'open'),
    corners: 'loose',
  });
  const ends = { from: centreOf(start), to: centreOf(end) };
  const { blocker, edges } = trace(passages, cellOf(grid, start), cellOf(grid, end));
  if (blocker) {
    return {
      ...ends,
      verdict: 'blocked',
      stop: blocker.at,
      label: `Blocked: ${reasonOf(blocker)}`,
    };
  }
  const screen = edges.find(({ edge }) => edge.kind === 'cover' || edge.kind === 'window');
  if (!screen) return { ...ends, ...CLEAR };
  return {
    ...ends,
    verdict: 'cover',
    label: `Cover: ${screen.edge.kind === 'cover' ? 'low barrier' : 'window'}`,
  };
}

function tableSight(board: TableBoard, from: Point, to: Point, open: string[]): Ray {
  const standing = tableOf(board).prisms.filter(({ id }) => !open.includes(id));
  const ends = { from: raised(from, from.z + EYES), to: raised(to, to.z + EYES) };
  const hit = (
    kinds: TerrainKind[],
    end: Point,
  ): ReturnType<typeof firstHit<(typeof standing)[number]>> =>
    firstHit(
      standing.filter(({ kind }) => kinds.includes(kind)),
      ends.from,
      end,
    );
  const blocker = hit(OPAQUE, ends.to);
  const found = blocker ?? hit(SCREENING, raised(to, to.z + KNEES));
  if (!found) return { ...ends, ...CLEAR };
  const reason = `${found.solid.name.toLowerCase()}, height ${Number(found.solid.top.toFixed(1))}`;
  return blocker
    ? { ...ends, verdict: 'blocked', stop: blocker.at, label: `Blocked: ${reason}` }
    : { ...ends, verdict: 'cover', label: `Cover: ${reason}` };
}

/** The scenery's part in sight, which all games share. Each game adds its own rules in battle. */
export function probeSight(board: Board, from: Point, to: Point, open: string[]): Ray {
  return board.kind === 'grid'
    ? gridSight(board, from, to, open)
    : tableSight(board, from, to, open);
}
