import { Ban } from 'lucide-react';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Modifier } from '../../shared/events.ts';
import type { Odds } from '../../shared/preview.ts';
import { percent, signed } from '../../shared/words.ts';
import type { ClientPoint } from '../scene/contract.ts';
import { liveActions, useBattle } from '../state/battle.ts';
import { placeOf, table } from '../state/stage.ts';
import { variables } from '../ui/layout.tsx';
import { barsOf } from './odds-bars.ts';
import styles from './PreviewCard.module.css';
import { useToggles } from './prompts/Toggles.tsx';

const GAP = 40;
const MARGIN = 8;

export function Modifiers({ modifiers }: { modifiers: Modifier[] }): ReactElement {
  return (
    <div className={styles.modifiers}>
      {modifiers.map(({ name, value }, index) => (
        <p key={index} className={styles.pair}>
          <span>{name}</span>
          {value !== 0 && <span>{signed(value)}</span>}
        </p>
      ))}
    </div>
  );
}

function OddsView({ odds }: { odds: Odds }): ReactElement {
  const bars = barsOf(odds.distribution).filter(({ chance }, index) => index === 0 || chance > 0);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <>
      <p className={styles.headline}>{odds.headline}</p>
      {bars.length > 2 && (
        <div className={styles.bars}>
          {bars.map(({ label, chance }, index) => (
            <div key={label}>
              <span className={styles.soft}>{percent(chance)}</span>
              <i style={variables({ '--share': chance / tallest })} />
              <span style={{ whiteSpace: 'nowrap' }}>{index === 0 ? `0 ${odds.unit}` : label}</span>
            </div>
          ))}
        </div>
      )}
      {odds.rolls.map(({ label, target, modifiers }, index) => (
        <div key={index}>
          <p className={styles.pair}>
            <span>{label}</span>
            <b>{target}</b>
          </p>
          <Modifiers modifiers={modifiers} />
        </div>
      ))}
      {odds.assumes && <p className={styles.soft}>{odds.assumes}</p>}
    </>
  );
}

/** Beside the anchor, clear of the prompt and, given room, of the line back to the actor. */
function place(card: HTMLElement, { x, y }: ClientPoint): void {
  const prompt = document.querySelector('[data-panel="prompt"]');
  const floor = (prompt?.getBoundingClientRect().top ?? innerHeight) - MARGIN;
  const actor = placeOf(useBattle.getState().actor);
  const actorX = (actor && table.current?.project(actor).x) ?? 0;
  const before = x - GAP - card.offsetWidth;
  const fitsAfter = x + GAP + card.offsetWidth < innerWidth - MARGIN;
  const left = !fitsAfter || (actorX > x && before > MARGIN) ? before : x + GAP;
  const top = Math.max(MARGIN, Math.min(y + MARGIN, floor - card.offsetHeight));
  card.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}

/** What a click would do, or why it would not, beside the pointer. */
export function PreviewCard(): ReactNode {
  const pointed = useBattle((state) => state.pointed);
  const note = useBattle((state) => state.note);
  const anchor = useBattle((state) => state.anchor);
  const action = useBattle((state) => liveActions(state).find(({ id }) => id === pointed?.action));
  const toggles = useToggles().filter(({ id }) => action?.toggles?.some((each) => each.id === id));
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (card.current && anchor) place(card.current, anchor);
  });

  const { title, refusal, lines = [], odds } = pointed?.preview ?? {};
  if (!anchor || !(title ?? refusal ?? odds ?? lines[0] ?? note)) return null;
  return (
    <div ref={card} className={styles.card} role="status" aria-label="Preview">
      {title && <p className={styles.title}>{title}</p>}
      {refusal && (
        <p className={styles.refusal}>
          <Ban aria-hidden />
          {refusal}
        </p>
      )}
      {odds && <OddsView odds={odds} />}
      {lines.map((line, index) => (
        <p key={index} className={styles.soft}>
          {line}
        </p>
      ))}
      {pointed?.answer && toggles.length > 0 && (
        <div className={styles.footer}>
          {toggles.map(({ id, label, key, on, ruledOut }) => (
            <p key={id} className={styles.pair}>
              <span>
                <kbd>{key}</kbd> {label}
              </span>
              {ruledOut ? 'no' : <b>{on ? 'on' : 'off'}</b>}
            </p>
          ))}
        </div>
      )}
      {note && (
        <div className={(title ?? refusal) ? styles.footer : undefined}>
          <p className={styles.title}>{note.title}</p>
          <p className={styles.soft}>{note.refusal ?? note.lines}</p>
        </div>
      )}
    </div>
  );
}
