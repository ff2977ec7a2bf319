import type { ReactNode } from 'react';
import { centreOf } from '../../../shared/geometry.ts';
import type { Answer } from '../../../shared/prompt.ts';
import { aimAt, aimWith, sendAim } from '../../state/aiming.ts';
import { useCall } from '../../state/query.ts';
import { placeOf, table } from '../../state/stage.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './prompts.module.css';

function preview(reply: Answer): void {
  const square = reply.square && centreOf(reply.square);
  const at = placeOf(reply.target) ?? reply.at ?? square ?? placeOf(reply.actor);
  aimWith(reply, at && table.current?.project(at));
}

/** The ways to aim the pressed action. The one in focus is previewed on the board. */
export function AimList(props: { id: string; actor?: string; action: string }): ReactNode {
  const { data: aims, error } = useCall('battle.aims', props);
  if (!aims) return error;
  if (aims.length === 0) return <p className={styles.aside}>There is nothing to aim this at.</p>;
  return (
    <div className={`${styles.controls} ${styles.aims}`} role="group" aria-label="Aims">
      {aims.map(({ label, answer }, index) => (
        <Button
          key={index}
          autoFocus={index === 0}
          onFocus={() => preview(answer)}
          onPointerEnter={() => preview(answer)}
          onPointerLeave={() => aimAt(null)}
          onClick={() => sendAim(answer)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
