import type { BattleMap, Feature, GridBoard, MapRole, TableBoard } from '../../../shared/board.ts';
import { squareAt, type Vec } from '../../../shared/geometry.ts';
import { distanceAt, distances, UNREACHED } from '../../grid/distance.ts';
import { type Cell, cellOf, gridOf, onBoard } from '../../grid/grid.ts';
import { compilePassages } from '../../grid/passages.ts';
import { circle, distanceTo, type Footprint, polygon } from '../../table/footprint.ts';
import { HEADROOM } from '../../table/table.ts';

/**
 * Where models could get to by the most generous rules: through every door, over water, and up
 * anything that can be climbed. What even these cannot reach, no game's rules can.
 */
interface Survey {
  /** The free cells of a feature or, if it stands on something solid, those beside it. */
  cellsOf(feature: Feature): Cell[];
  /** How many models a feature has room for. */
  room(feature: Feature): number;
  reachedFrom(cells: Cell[]): (cell: Cell) => boolean;
}

/** A table is sampled this often, in inches, for a base of about this radius. */
const STEP = 0.25;
const BASE_RADIUS = 0.35;
const SQUARE_INCHES_EACH = 1.5;
const ARM_LENGTHS = [STEP, 1, 3];

function surveyGrid(board: GridBoard): Survey {
  const grid = gridOf(board);
  const passages = compilePassages(grid, {
    square: (cell) =>
      grid.ground[cell] !== 'solid' &&
      grid.ground[cell] !== 'chasm' &&
      grid.props[cell]?.blocks !== 'sight',
    edge: ({ kind }) => (kind === 'wall' ? 'closed' : 'open'),
    corners: 'strict',
  });
  const marked = ({ squares, at }: Feature): Cell[] =>
    (squares ?? (at ? [squareAt(at)] : []))
      .filter((square) => onBoard(grid, square))
      .map((square) => cellOf(grid, square));
  const free = (cells: Cell[]): Cell[] => cells.filter((cell) => passages.open[cell]);
  return {
    cellsOf(feature) {
      const cells = marked(feature);
      if (free(cells).length > 0) return free(cells);
      return free(cells.flatMap((cell) => Array.from(grid.offsets, (offset) => cell + offset)));
    },
    room: (feature) => free(marked(feature)).length,
    reachedFrom(cells) {
      const field = distances(passages, cells);
      return (cell) => distanceAt(field, cell) < UNREACHED;
    },
  };
}

function surveyTable(board: TableBoard): Survey {
  const [columns, rows] = [Math.ceil(board.width / STEP), Math.ceil(board.height / STEP)];
  function within(shape: Footprint, margin: number): Cell[] {
    const cells: Cell[] = [];
    const index = (inches: number): number => Math.max(0, Math.floor(inches / STEP));
    const lastRow = Math.min(rows - 1, index(shape.south + margin));
    const lastColumn = Math.min(columns - 1, index(shape.east + margin));
    for (let row = index(shape.north - margin); row <= lastRow; row++) {
      for (let column = index(shape.west - margin); column <= lastColumn; column++) {
        const middle: Vec = { x: (column + 0.5) * STEP, y: (row + 0.5) * STEP };
        if (distanceTo(shape, middle) <= margin) cells.push(row * columns + column);
      }
    }
    return cells;
  }

  const solid = new Uint8Array(columns * rows);
  for (const { kind, base, outline } of board.terrain) {
    if (kind !== 'impassable' || base >= HEADROOM) continue;
    for (const cell of within(polygon(outline), BASE_RADIUS)) solid[cell] = 1;
  }
  const freeNear = ({ outline, at }: Feature, margin: number): Cell[] => {
    const shape = outline && outline.length > 2 ? polygon(outline) : at && circle(at, 0);
    return shape ? within(shape, margin).filter((cell) => !solid[cell]) : [];
  };
  return {
    cellsOf: (feature) =>
      ARM_LENGTHS.values()
        .map((margin) => freeNear(feature, margin))
        .find((cells) => cells.length > 0) ?? [],
    room: (feature) => Math.floor((freeNear(feature, 0).length * STEP ** 2) / SQUARE_INCHES_EACH),
    reachedFrom(cells) {
      const reached = new Set(cells);
      for (const cell of reached) {
        const sideways = [cell - 1, cell + 1].filter(
          (next) => Math.floor(next / columns) === Math.floor(cell / columns),
        );
        for (const next of [...sideways, cell - columns, cell + columns]) {
          if (solid[next] === 0) reached.add(next);
        }
      }
      return (cell) => reached.has(cell);
    },
  };
}

/** What would make a map unplayable in any scenario, a sentence each. */
export function mapProblems({ board, features }: BattleMap, roles: MapRole[]): string[] {
  const survey = board.kind === 'grid' ? surveyGrid(board) : surveyTable(board);
  const marked = features.map((feature) => {
    const role = roles.find((each) => each.role === feature.role);
    const label = `${role?.name ?? 'The feature'} “${feature.name ?? feature.id}”`;
    return { feature, role, label, cells: survey.cellsOf(feature) };
  });
  const placed = marked.filter(({ cells }) => cells.length > 0);
  const start = placed.find(({ role }) => role?.holds !== undefined) ?? placed[0];
  const isReached = survey.reachedFrom(start?.cells ?? []);
  return marked.flatMap(({ feature, role, label, cells }) => {
    if (!role) return [`${label} means nothing in this game.`];
    if (cells.length === 0) return [`${label} has no ground that a model can stand on.`];
    if (!cells.some(isReached)) return [`${label} cannot be reached from ${start?.label}.`];
    // A side may deploy over several zones, so they are counted together, and named once.
    const alike = features.filter((each) => each.role === role.role);
    if (role.holds === undefined || feature !== alike[0]) return [];
    const room = alike.reduce((sum, each) => sum + survey.room(each), 0);
    if (room >= role.holds) return [];
    return [
      `${label} is too small: it has room for ${room} of the ${role.holds} models it must hold.`,
    ];
  });
}
