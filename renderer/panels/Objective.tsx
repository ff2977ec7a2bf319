import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStage } from '../state/stage.ts';
import { Fold, useFolded } from './Fold.tsx';
import styles from './panels.module.css';
import { Counters } from './TopBar.tsx';

export function Objective(): ReactNode {
  const scene = useStage((stage) => stage.scene);
  const folded = useFolded('objective');
  if (!scene) return null;
  const { objective, goals = [] } = scene;
  const next = goals.filter(({ done }) => !done).slice(0, 1);
  const repeated = goals.some(({ text }) => objective === `${text}.`);
  return (
    <section
      className={`${styles.panel} ${styles.objective}`}
      aria-label="Objective"
      data-panel="objective"
      data-lesson={scene.counters.length > 0 ? 'counters' : undefined}
      tabIndex={0}
    >
      <h2 className={styles.title}>Objective</h2>
      <Fold panel="objective" />
      {!repeated && !folded && <p>{objective}</p>}
      {(folded ? next : goals).map(({ text, done }, index) => (
        <p key={index} className={styles.goal} data-done={done}>
          {done ? <CircleCheck role="img" aria-label="Done" /> : <Circle aria-hidden />}
          {text}
        </p>
      ))}
      <Counters counters={scene.counters} />
    </section>
  );
}
