import { ChevronDown, ChevronUp, Crosshair, Maximize2, Minimize2 } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import type { BattleEvent } from '../../shared/events.ts';
import type { Tone } from '../../shared/scene.ts';
import { showWhere } from '../state/places.ts';
import { useStage } from '../state/stage.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { CardView } from '../ui/CardView.tsx';
import { Badge } from '../ui/layout.tsx';
import { RuleText } from '../ui/RuleText.tsx';
import { Dice } from './DiceTray.tsx';
import styles from './Log.module.css';
import { Modifiers } from './PreviewCard.tsx';
import panels from './panels.module.css';

const SHORT_LOG = 14;
const PAGE = 120;

function toneOf(event: BattleEvent): Tone | undefined {
  if (event.kind === 'fall') return 'bad';
  if (event.kind === 'damage') return 'warn';
  return event.kind === 'note' ? event.tone : undefined;
}

const Entry = memo(function Entry(props: { event: BattleEvent; index: number }): ReactElement {
  const { event, index } = props;
  const [expanded, setExpanded] = useState(false);
  if (event.kind === 'phase') return <li className={styles.phase}>{event.text}</li>;
  const expands = event.kind === 'roll' || event.kind === 'card';
  const Chevron = expanded ? ChevronUp : ChevronDown;
  const choose = (): void => {
    setExpanded(expands && !expanded);
    showWhere(index);
  };
  return (
    <li className={styles.entry} data-tone={toneOf(event)} data-chosen={expanded} onClick={choose}>
      <p className={event.kind === 'note' && event.thought ? styles.thought : undefined}>
        {event.referee && <Badge tone="info">Referee</Badge>} <RuleText text={event.text} />
      </p>
      <button
        type="button"
        aria-label={expands ? 'Details' : 'Show where'}
        aria-expanded={expands ? expanded : undefined}
      >
        {expands ? <Chevron aria-hidden /> : <Crosshair aria-hidden />}
      </button>
      {event.kind === 'roll' && <Dice roll={event} />}
      {expanded && event.kind === 'roll' && (
        <div>
          {event.dice.length}D{event.sides}
          {event.target && `, needing ${event.target}`}
          <Modifiers modifiers={event.modifiers ?? []} />
        </div>
      )}
      {expanded && event.kind === 'card' && <CardView card={event.card} part />}
    </li>
  );
});

export function Log(): ReactElement {
  const log = useStage((stage) => stage.log);
  const [length, setLength] = useState(SHORT_LOG);
  const open = length > SHORT_LOG;
  const entries = log.flatMap((event, index) => (event.text ? [{ event, index }] : []));
  return (
    <section
      className={`${panels.panel} ${styles.log}`}
      aria-label="Log"
      data-open={open}
      data-panel="log"
      data-lesson="log"
    >
      <div className={styles.head}>
        <h2 className={panels.title}>Log</h2>
        <IconButton
          size="small"
          icon={open ? Minimize2 : Maximize2}
          label={open ? 'Shrink the log' : 'Expand the log'}
          onClick={() => setLength(open ? SHORT_LOG : PAGE)}
        />
      </div>
      <div className={styles.scroll} tabIndex={0} role="log" aria-label="Events">
        <ol>
          {entries.slice(-length).map(({ event, index }) => (
            <Entry key={index} event={event} index={index} />
          ))}
        </ol>
        {entries.length > length && (
          <Button variant="quiet" size="small" onClick={() => setLength(length + PAGE)}>
            Show earlier events
          </Button>
        )}
      </div>
    </section>
  );
}
