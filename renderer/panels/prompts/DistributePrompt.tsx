import { Check } from 'lucide-react';
import { type PointerEvent, type ReactElement, useState } from 'react';
import type { Bin } from '../../../shared/prompt.ts';
import type { ClientPoint } from '../../scene/contract.ts';
import { type PromptProps, shiftCounters, totalOf, useChoices } from '../../state/choosing.ts';
import { placeOf, table } from '../../state/stage.ts';
import { Button } from '../../ui/Button.tsx';
import { Stepper } from '../../ui/fields.tsx';
import { Tip } from '../../ui/Tip.tsx';
import styles from './prompts.module.css';

const MOST_TOKENS = 10;
/** How near to a piece a counter must be dropped, in pixels. */
const DROP_REACH = 48;

/** The bin whose control, or whose piece on the board, is at a place in the window. */
function binAt(bins: Bin[], { x, y }: ClientPoint): Bin | undefined {
  const controls = document.elementsFromPoint(x, y).map((each) => each.getAttribute('data-bin'));
  const named = bins.find(({ id }) => controls.includes(id));
  if (named) return named;
  const away = (bin: Bin): number => {
    const at = placeOf(bin.piece);
    const seen = at && table.current?.project(at);
    return seen ? Math.hypot(seen.x - x, seen.y - y) : Infinity;
  };
  return bins.filter((bin) => away(bin) < DROP_REACH).toSorted((a, b) => away(a) - away(b))[0];
}

function Token({ onDrop }: { onDrop: (at: ClientPoint) => void }): ReactElement {
  const [held, setHeld] = useState<ClientPoint>();
  const follow = (event: PointerEvent): void => setHeld({ x: event.clientX, y: event.clientY });
  const grab = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const drop = (): void => {
    if (held) onDrop(held);
    setHeld(undefined);
  };
  return (
    <span
      className={styles.token}
      data-token
      onPointerDown={grab}
      onPointerMove={held && follow}
      onPointerUp={drop}
      onPointerCancel={() => setHeld(undefined)}
    >
      {held && (
        <span
          className={styles.token}
          style={{ position: 'fixed', left: held.x, top: held.y, translate: '-50% -50%' }}
        />
      )}
    </span>
  );
}

export function DistributePrompt({ prompt, onAnswer }: PromptProps<'distribute'>): ReactElement {
  const amounts = useChoices((state) => state.amounts);
  const { bins, min, max, unit } = prompt;
  const given = totalOf(amounts);
  const left = max - given;
  const drop = (at: ClientPoint): void => {
    const bin = binAt(bins, at);
    if (bin) shiftCounters(prompt, bin, 1);
  };
  return (
    <div className={styles.controls} role="group" aria-label="Counters" data-lesson="actions">
      <Tip content="Drag a counter to its place, or click a model. A right-click takes one back.">
        <div className={styles.pool}>
          {Array.from({ length: Math.min(left, MOST_TOKENS) }, (_, index) => (
            <Token key={index} onDrop={drop} />
          ))}
          <span>
            <b>{left}</b> {unit} left
          </span>
        </div>
      </Tip>
      {bins.map((bin) => {
        const amount = amounts[bin.id] ?? 0;
        return (
          <Tip key={bin.id} content={bin.hint}>
            <div
              className={styles.bin}
              data-bin={bin.id}
              onPointerEnter={() => useChoices.setState({ considered: bin.id })}
              onPointerLeave={() => useChoices.setState({ considered: undefined })}
            >
              {bin.label}
              <Stepper
                label={bin.label}
                value={amount}
                max={Math.min(bin.max, amount + left)}
                onChange={(value) => shiftCounters(prompt, bin, value - amount)}
              />
            </div>
          </Tip>
        );
      })}
      <Button
        variant="primary"
        icon={Check}
        data-confirm
        ruledOut={given < min ? `Place ${min - given} more first.` : undefined}
        onClick={() => onAnswer({ amounts })}
      >
        Confirm
      </Button>
    </div>
  );
}
