import type { ReactElement } from 'react';
import type { Counter } from '../../shared/scene.ts';
import styles from './cards.module.css';
import { Tip } from './Tip.tsx';

const MOST_PIPS = 8;

/** A number with its name. With a small maximum it is also drawn as pips, unless it is `plain`. */
export function CounterView(props: { counter: Counter; plain?: boolean }): ReactElement {
  const { label, value, max, hint, tone } = props.counter;
  const pips = !props.plain && max !== undefined && max <= MOST_PIPS ? max : 0;
  return (
    <Tip content={hint}>
      <span className={styles.counter} data-tone={tone}>
        <span>{label}</span>
        <b>{max === undefined || pips ? value : `${value}/${max}`}</b>
        {pips > 0 && (
          <span className={styles.pips} role="img" aria-label={`of ${pips}`}>
            {Array.from({ length: pips }, (_, index) => (
              <i key={index} data-full={index < value} />
            ))}
          </span>
        )}
      </span>
    </Tip>
  );
}
