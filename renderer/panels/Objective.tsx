import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStage } from '../state/stage.ts';
import styles from './panels.module.css';
import { Counters } from './TopBar.tsx';

export function Objective(): ReactNode {
  const scene = useStage((stage) => stage.scene);
  if (!scene) return null;
  return (
    <section
      className={`${styles.panel} ${styles.objective}`}
      aria-label="Objective"
      data-panel="objective"
      data-lesson={scene.counters.length > 0 ? 'counters' : undefined}
      tabIndex={0}
    >
      <h2 className={styles.title}>Objective</h2>
      <p>{scene.objective}</p>
      {scene.goals?.map(({ text, done }, index) => (
        <p key={index} className={styles.goal} data-done={done}>
          {done ? <CircleCheck role="img" aria-label="Done" /> : <Circle aria-hidden />}
          {text}
        </p>
      ))}
      <Counters counters={scene.counters} />
    </section>
  );
}
