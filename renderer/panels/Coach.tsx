import { ArrowLeft, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { TutorialStep } from '../../shared/game-info.ts';
import { useBattle } from '../state/battle.ts';
import { isDone, useLesson } from '../state/lesson.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Muted, Row } from '../ui/layout.tsx';
import { RuleText } from '../ui/RuleText.tsx';
import styles from './panels.module.css';

const WAITING: Record<NonNullable<TutorialStep['until']>, string> = {
  select: 'Select a model to go on.',
  move: 'Move a model to go on.',
  attack: 'Attack to go on.',
  answer: 'Make your move to go on.',
  round: 'Finish the round to go on.',
};

/** The guided first battle: one step at a time, pointing at what it speaks of. */
export function Coach({ steps, onEnd }: { steps: TutorialStep[]; onEnd: () => void }): ReactNode {
  const [index, setIndex] = useState(0);
  const step = steps[index];
  useEffect(() => {
    if (!step) return undefined;
    useLesson.setState({ step });
    const start = useBattle.getState();
    const stop = useBattle.subscribe((now) => {
      if (isDone(step, start, now)) setIndex(index + 1);
    });
    return () => {
      stop();
      useLesson.setState({ step: undefined });
    };
  }, [step, index]);
  if (!step) return null;
  const last = index === steps.length - 1;
  const onward = step.until ? 'Skip' : 'Next';
  return (
    <section
      className={`${styles.panel} ${styles.coach}`}
      aria-label="Guide"
      data-panel="guide"
      tabIndex={0}
    >
      <h2 className={styles.title}>{step.title}</h2>
      <div className={styles.fold}>
        <IconButton size="small" icon={X} label="End the guide" onClick={onEnd} />
      </div>
      <p aria-live="polite">
        <RuleText text={step.text} />
      </p>
      {step.until && <Muted>{WAITING[step.until]}</Muted>}
      <Row spread>
        <Muted>
          {index + 1} of {steps.length}
        </Muted>
        <Row>
          {index > 0 && (
            <IconButton
              size="small"
              icon={ArrowLeft}
              label="Previous step"
              onClick={() => setIndex(index - 1)}
            />
          )}
          <Button
            size="small"
            variant={step.until ? 'quiet' : 'primary'}
            onClick={last ? onEnd : () => setIndex(index + 1)}
          >
            {last ? 'Finish' : onward}
          </Button>
        </Row>
      </Row>
    </section>
  );
}
