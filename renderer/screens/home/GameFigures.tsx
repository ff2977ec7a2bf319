import type { ReactElement } from 'react';
import type { GameSummary } from '../../../shared/game-info.ts';
import { Portrait } from '../../miniatures/Portrait.tsx';
import styles from './Home.module.css';

const FIGURES_SHOWN = 3;
const FIGURE_SIZE = 220;

/** A game's figures, lit in the accent colour. */
export function GameFigures({ game }: { game: GameSummary }): ReactElement {
  return (
    <div className={styles.figures}>
      {game.figures.slice(0, FIGURES_SHOWN).map((figure, index) => (
        <Portrait key={index} figure={figure} size={FIGURE_SIZE} />
      ))}
    </div>
  );
}
