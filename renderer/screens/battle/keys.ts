import { useEffect, useEffectEvent } from 'react';
import { focusOn } from '../../panels/CameraTools.tsx';
import { flipToggle, stepBack, turnBy } from '../../state/aiming.ts';
import { promptOf, togglesOf, useBattle } from '../../state/battle.ts';
import { showHint } from '../../state/gestures.ts';
import { openRules } from '../../state/rules.ts';
import { selectNext } from '../../state/selection.ts';
import { hurry, undo } from '../../state/session.ts';
import { table, useStage } from '../../state/stage.ts';
import { attempt } from '../../ui/toasts.tsx';

/** What each key does, by its name in lower case with `ctrl+` before it where that is held. */
export type Keymap = Record<string, ((event: KeyboardEvent) => void) | undefined>;

const TURN_STEP = 45;
/** A control that has the keyboard's focus keeps these keys for itself. */
const CONTROL_KEYS = ['tab', 'enter', ' ', 'arrowleft', 'arrowright'];

function isSpokenFor(key: string): boolean {
  const focused = document.activeElement;
  if (document.querySelector('[role="dialog"], [role="menu"]')) return true;
  if (focused?.matches('input:not([type="range"]), select, textarea')) return true;
  return focused !== document.body && CONTROL_KEYS.includes(key);
}

/** After a click the keys go back to the table, rather than stay with the clicked button. */
function releaseFocus({ detail }: MouseEvent): void {
  const focused = document.activeElement;
  const clicked =
    focused instanceof HTMLElement &&
    focused.matches('main :is(button, [tabindex]):not([aria-haspopup])');
  if (detail > 0 && clicked) focused.blur();
}

/** Binds keys for as long as the caller is shown. Dialogs, menus and fields come first. */
export function useKeys(keymap: () => Keymap): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = (event.ctrlKey || event.metaKey ? 'ctrl+' : '') + event.key.toLowerCase();
    const handler = event.altKey || isSpokenFor(key) ? undefined : keymap()[key];
    if (!handler) return;
    event.preventDefault();
    handler(event);
  });
  useEffect(() => {
    const stop = new AbortController();
    // Captured, so that an Esc which closes a dialog is seen while the dialog is still there.
    addEventListener('keydown', (event) => onKey(event), { capture: true, signal: stop.signal });
    addEventListener('click', releaseFocus, { signal: stop.signal });
    return () => stop.abort();
  }, []);
}

export function cameraKeys(selected: string | undefined): Keymap {
  return {
    t: () => table.current?.topDown(),
    f: () => focusOn(selected),
    v: () => (selected ? table.current?.eyeOf(selected) : undefined),
    home: () => table.current?.resetView(),
    p: () => useStage.setState(({ panels }) => ({ panels: !panels })),
    '/': () => openRules(),
  };
}

function focusPrompt(): void {
  const prompt = document.querySelector('[data-panel="prompt"]');
  const first = prompt?.querySelector<HTMLElement>(
    '[role="group"] button:not([aria-disabled]), input',
  );
  (first ?? prompt?.querySelector('button'))?.focus();
}

function leave(): void {
  const { referee, pressed, hint } = useBattle.getState();
  const focused = document.activeElement;
  const { ruler, spot } = useStage.getState();
  if (ruler || spot) useStage.setState({ ruler: false, spot: undefined });
  else if (referee)
    useBattle.setState({ referee: referee.kind === 'pick' ? undefined : { kind: 'pick' } });
  else if (!pressed && !hint && focused !== document.body && focused instanceof HTMLElement)
    focused.blur();
  else attempt(stepBack);
}

export function battleKeys(): Keymap {
  const state = useBattle.getState();
  const prompt = promptOf(state);
  const always: Keymap = {
    ...cameraKeys(state.inspected),
    '?': () => useBattle.setState({ dialog: 'keys' }),
    'ctrl+z': undo,
    enter: focusPrompt,
  };
  if (state.curtain) return {};
  if (!prompt) return { ...always, ' ': hurry };
  const next = ({ shiftKey }: KeyboardEvent): void => attempt(selectNext(shiftKey ? -1 : 1));
  const toggles = togglesOf(state).map(({ id }, index) => [index + 1, () => flipToggle(id)]);
  return {
    ...always,
    ...Object.fromEntries(toggles),
    tab: prompt.kind === 'action' && prompt.actors.length > 1 ? next : undefined,
    n: next,
    r: ({ shiftKey }) => turnBy(shiftKey ? -TURN_STEP : TURN_STEP),
    h: () => attempt(showHint),
    escape: leave,
  };
}
