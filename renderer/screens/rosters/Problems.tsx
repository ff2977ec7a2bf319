import { CircleAlert, CircleDashed } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Problem } from '../../../shared/roster.ts';
import styles from './builder.module.css';

export function Problems({ problems }: { problems: Problem[] }): ReactElement {
  return (
    <ul className={styles.problems} aria-label="Broken rules">
      {problems.map(({ text, mend, shortfall }, index) => (
        <li key={index} data-tone={shortfall ? 'warn' : 'bad'}>
          {shortfall ? <CircleDashed aria-hidden /> : <CircleAlert aria-hidden />}
          <span>
            {text} <em>{mend}</em>
          </span>
        </li>
      ))}
    </ul>
  );
}
