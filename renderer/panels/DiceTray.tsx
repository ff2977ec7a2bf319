import type { ReactElement, ReactNode } from 'react';
import type { RollFacts } from '../../shared/events.ts';
import { useStage } from '../state/stage.ts';
import { CardView } from '../ui/CardView.tsx';
import { variables } from '../ui/layout.tsx';
import styles from './dice.module.css';

const CUBE_SIDES = 6;

/** A roll's faces. Successes are bright and underlined, and failures dark. */
export function Dice({ roll }: { roll: RollFacts }): ReactElement {
  const spoken = roll.dice.map((die) => `${die.label ?? die.face} ${die.outcome ?? ''}`.trim());
  return (
    <div className={styles.dice} role="img" aria-label={`Dice: ${spoken.join(', ')}`}>
      {roll.dice.map(({ face, label, outcome, colour }, index) => (
        <span
          key={index}
          className={styles.die}
          data-outcome={outcome}
          data-colour={colour}
          data-faceted={roll.sides > CUBE_SIDES ? true : undefined}
          style={variables({ '--nth': index })}
        >
          <span>{label ?? face}</span>
        </span>
      ))}
    </div>
  );
}

/** The latest rolls and drawn cards. */
export function DiceTray(): ReactNode {
  const tray = useStage((stage) => stage.tray);
  const latest = tray.at(-1);
  // A card is as tall as several rolls, so it has the tray to itself.
  const shown = tray.filter((each) =>
    latest?.event.kind === 'card' ? each === latest : each.event.kind === 'roll',
  );
  if (shown.length === 0) return null;
  return (
    <section className={styles.tray} aria-label="Dice tray" data-panel="tray">
      {shown.map(({ key, event }) =>
        event.kind === 'card' ? (
          <div key={key} className={styles.drawn}>
            <CardView card={event.card} />
          </div>
        ) : (
          <div key={key} className={styles.throw}>
            <p>
              {event.text}{' '}
              {event.target && !event.text.includes(event.target) && <b>({event.target})</b>}
            </p>
            <Dice roll={event} />
          </div>
        ),
      )}
    </section>
  );
}
