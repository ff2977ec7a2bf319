import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { Tone } from '../../shared/scene.ts';
import { Button, IconButton } from './Button.tsx';
import styles from './overlays.module.css';

interface Toast {
  text: string;
  tone: Tone;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;
const ICONS = { neutral: Info, info: Info, good: CircleCheck, warn: CircleAlert, bad: CircleAlert };

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((each) => each !== gone) }));
}

/** Says something for a few seconds. */
export function toast(text: string, tone: Tone = 'info', action?: Toast['action']): void {
  const fresh = { text, tone, action };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((each) => each.text !== text), fresh].slice(-MOST_SHOWN),
  }));
  setTimeout(() => dismiss(fresh), action || tone === 'bad' ? 2 * SHOWN_MS : SHOWN_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Starts work from an event handler. A refusal or a fault is shown to the player. */
export function attempt(work: Promise<unknown> | (() => Promise<unknown>)): void {
  const started = typeof work === 'function' ? work() : work;
  started.catch((error: unknown) => toast(messageOf(error), 'bad'));
}

export function Toasts(): ReactElement {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div className={styles.toasts} role="status" aria-live="polite" aria-label="Messages">
      {toasts.map((each) => {
        const Icon = ICONS[each.tone];
        const act = (): void => {
          dismiss(each);
          each.action?.run();
        };
        return (
          <div key={each.text} className={styles.toast} data-tone={each.tone}>
            <Icon aria-hidden />
            <span>{each.text}</span>
            {each.action && (
              <Button size="small" onClick={act}>
                {each.action.label}
              </Button>
            )}
            <IconButton icon={X} label="Dismiss" tip={null} onClick={() => dismiss(each)} />
          </div>
        );
      })}
    </div>
  );
}
