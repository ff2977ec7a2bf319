import type { ReactElement } from 'react';
import type { Board, GridBoard, Ground, TableBoard } from '../../../shared/board.ts';
import styles from './Workshop.module.css';

const GROUND_COLOURS: Record<Ground, string> = {
  floor: '#4d4a44',
  water: '#27506b',
  chasm: '#0c0c0e',
  solid: '#8b867a',
  stairs: '#7a6844',
};

function GridPlan({ board }: { board: GridBoard }): ReactElement {
  const squares = (board.floors[0] ?? []).flatMap((row, y) =>
    row.split('').map((letter, x) => ({ x, y, ground: board.legend[letter]?.ground })),
  );
  const edges = (doors: boolean): string =>
    board.edges
      .filter(({ floor, kind }) => floor === 0 && (kind === 'door') === doors)
      .map(({ x, y, side }) => `M${x} ${y}${side === 'north' ? 'h1' : 'v1'}`)
      .join('');
  return (
    <>
      {Object.entries(GROUND_COLOURS).map(([ground, fill]) => {
        const own = squares.filter((square) => square.ground === ground);
        return (
          <path key={ground} fill={fill} d={own.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('')} />
        );
      })}
      <path d={edges(false)} stroke="#d8d2c2" strokeWidth={0.22} strokeLinecap="square" />
      <path d={edges(true)} stroke="var(--accent)" strokeWidth={0.34} />
    </>
  );
}

function TablePlan({ board }: { board: TableBoard }): ReactElement {
  return (
    <>
      <rect
        width={board.width}
        height={board.height}
        fill={board.theme === 'meadow' ? '#3d5230' : '#3a3733'}
      />
      {board.terrain.map(({ id, kind, outline, top }) => (
        <polygon
          key={id}
          points={outline.map(({ x, y }) => `${x},${y}`).join(' ')}
          fill={kind === 'door' ? 'var(--accent)' : '#d8d2c2'}
          opacity={Math.min(0.9, 0.18 + top / 7)}
        />
      ))}
    </>
  );
}

/** A board from above, small enough for a list. */
export function MapSketch({ board, picture }: { board: Board; picture?: string }): ReactElement {
  return (
    <svg
      className={styles.sketch}
      viewBox={`-0.5 -0.5 ${board.width + 1} ${board.height + 1}`}
      aria-hidden
    >
      {board.kind === 'grid' ? <GridPlan board={board} /> : <TablePlan board={board} />}
      {picture && (
        <image
          href={picture}
          width={board.width}
          height={board.height}
          preserveAspectRatio="none"
          opacity={0.45}
        />
      )}
    </svg>
  );
}
