import type { Edge, GridBoard } from '../../shared/board.ts';
import type { Square } from '../../shared/geometry.ts';

/**
 * A board drawn in text, for tests and for authoring maps. Squares sit at the odd rows and columns,
 * with their edges between them. What is drawn at a corner is ignored.
 *
 *     +-+-+-+
 *     |K .|z|      - | wall     D door     = window     : cover     ! railing
 *     + + +D+      . floor      ~ water    _ chasm      # solid     a space is off the board
 *     |. ~ 1|      1 to 9 are stairs, joined to the same digit on the next floor
 *     +-+-+-+      any other letter is a mark, and stands on floor
 */
export interface DrawingOptions {
  theme?: GridBoard['theme'];
  /** More letters for squares. */
  legend?: GridBoard['legend'];
  /** More letters for edges, such as a locked door. */
  edges?: Record<string, Pick<Edge, 'kind' | 'variant'>>;
  /** The letter of the ground beneath a mark. */
  under?: Record<string, string>;
}

export interface Drawing {
  board: GridBoard;
  /** Where each mark is, in reading order. */
  marks: Record<string, Square[]>;
}

const STAIRS = '/';

const LEGEND: GridBoard['legend'] = {
  '.': { ground: 'floor', surface: 'concrete' },
  '~': { ground: 'water', surface: 'water' },
  _: { ground: 'chasm', surface: 'chasm' },
  '#': { ground: 'solid', surface: 'concrete' },
  [STAIRS]: { ground: 'stairs', surface: 'concrete' },
};

const EDGES: NonNullable<DrawingOptions['edges']> = {
  '-': { kind: 'wall' },
  '|': { kind: 'wall' },
  D: { kind: 'door' },
  '=': { kind: 'window' },
  ':': { kind: 'cover' },
  '!': { kind: 'railing' },
};

function linesOf(text: string): string[] {
  const lines = text.replace(/^\s*\n|\s+$/g, '').split('\n');
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  return lines.map((line) => line.slice(indent).trimEnd());
}

/** A door's id is `door-x-y-floor-side`. Doors of one sort in a line are one wide door. */
function edgesOf(lines: string[], floor: number, options: DrawingOptions): Edge[] {
  const kinds = { ...EDGES, ...options.edges };
  const drawn = new Map<string, Edge>();
  for (const [row, line] of lines.entries()) {
    for (let column = 1 - (row % 2); column < line.length; column += 2) {
      const letter = line.charAt(column);
      if (letter === ' ') continue;
      const kind = kinds[letter];
      if (!kind) throw new Error(`"${letter}" is not an edge (row ${row}, column ${column}).`);
      const side = row % 2 === 0 ? 'north' : 'west';
      const edge: Edge = { x: column >> 1, y: row >> 1, floor, side, ...kind };
      if (edge.kind === 'door') {
        const before = drawn.get(
          side === 'north' ? `${row},${column - 2}` : `${row - 2},${column}`,
        );
        const wide = before?.kind === 'door' && before.variant === edge.variant;
        edge.id = wide ? before.id : `door-${edge.x}-${edge.y}-${floor}-${side}`;
      }
      drawn.set(`${row},${column}`, edge);
    }
  }
  return [...drawn.values()];
}

function stairsOf(marks: Drawing['marks']): GridBoard['stairs'] {
  return Object.entries(marks).flatMap(([letter, squares]) => {
    if (!/[1-9]/.test(letter)) return [];
    return squares.flatMap((foot) =>
      squares.filter((head) => head.floor === foot.floor + 1).map((head) => ({ foot, head })),
    );
  });
}

/** Reads one drawing, or one for each floor from the lowest. */
export function readDrawing(text: string | string[], options: DrawingOptions = {}): Drawing {
  const drawings = [text].flat().map(linesOf);
  const legend = { ...LEGEND, ...options.legend };
  const width = Math.max(...drawings.flat().map((line) => line.length >> 1));
  const height = Math.max(...drawings.map((lines) => lines.length >> 1));
  const marks: Drawing['marks'] = {};

  const groundAt = (lines: string[], square: Square): string => {
    const letter = lines[2 * square.y + 1]?.[2 * square.x + 1] ?? ' ';
    if (letter === ' ' || letter in legend) return letter;
    (marks[letter] ??= []).push(square);
    return options.under?.[letter] ?? (/[1-9]/.test(letter) ? STAIRS : '.');
  };
  const floors = drawings.map((lines, floor) =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => groundAt(lines, { x, y, floor })).join(''),
    ),
  );
  const board: GridBoard = {
    kind: 'grid',
    theme: options.theme ?? 'town',
    width,
    height,
    floors,
    legend,
    edges: drawings.flatMap((lines, floor) => edgesOf(lines, floor, options)),
    stairs: stairsOf(marks),
    props: [],
  };
  return { board, marks };
}
