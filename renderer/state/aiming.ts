import type { Pointed } from '../../shared/contract/battles.ts';
import type { ActionView, Answer, Pointer } from '../../shared/prompt.ts';
import type { ClientPoint, Gesture, Hit } from '../scene/contract.ts';
import { call } from '../transport.ts';
import { attempt, toast } from '../ui/toasts.tsx';
import { BLANK_DRAFT, liveActions, promptOf, togglesOf, useBattle } from './battle.ts';
import { inspect, loadMenu, select } from './selection.ts';
import { answer } from './session.ts';
import { pieceOf } from './stage.ts';

const MOST_WAYPOINTS = 32;

/** What is being pointed at: a place on the board, or an answer from a button or a list. */
let aimed: { hit: Hit } | { reply: Answer } | undefined;
let asking = false;
/** A click is being resolved, so a second one would be for the same prompt. */
let clicking = false;
/** How many times the aim has changed. */
let changes = 0;

function chosenToggles(): string[] | undefined {
  const state = useBattle.getState();
  const usable = togglesOf(state).filter((toggle) => !toggle.ruledOut);
  const chosen = state.toggles.filter((id) => usable.some((toggle) => toggle.id === id));
  return chosen.length > 0 ? chosen : undefined;
}

/** A click on a model that can act selects it, unless an action is waiting for its target. */
function selects({ target }: Hit): boolean {
  const state = useBattle.getState();
  const prompt = promptOf(state);
  if (prompt?.kind !== 'action' || state.pressed || !target) return false;
  return prompt.actors.includes(target);
}

function pointerAt(hit: Hit): Pointer | undefined {
  const state = useBattle.getState();
  const { pressed, actor, via, facing } = state;
  if (selects(hit) || (!actor && liveActions(state).length === 0)) return undefined;
  return {
    actor,
    action: pressed?.id,
    target: hit.target,
    at: hit.at,
    square: hit.square,
    via: via.length > 0 ? via : undefined,
    facing,
    toggles: chosenToggles(),
  };
}

/** A listed answer, with the facing that the player has turned its ghost to. */
function turned(reply: Answer): Answer {
  const { pressed, facing } = useBattle.getState();
  return pressed?.turns && facing !== undefined ? { ...reply, facing } : reply;
}

function pointerOf(reply: Answer): Pointer {
  const { actor, action, target, at, square, via, facing } = turned(reply);
  return { actor, action, target, at, square, via, facing, toggles: chosenToggles() };
}

async function point(pointer: Pointer | undefined): Promise<Pointed | undefined> {
  const state = useBattle.getState();
  if (!pointer || !state.view || promptOf(state)?.kind !== 'action') return undefined;
  return call('battle.point', { id: state.view.id, pointer });
}

/** One question is in flight at a time. The pointer's latest place is asked about next. */
async function refreshPreview(): Promise<void> {
  changes++;
  if (asking) return;
  asking = true;
  let answered: number;
  do {
    answered = changes;
    await askOnce();
  } while (answered !== changes);
  asking = false;
}

async function askOnce(): Promise<void> {
  const { view } = useBattle.getState();
  const pointer = aimed && ('hit' in aimed ? pointerAt(aimed.hit) : pointerOf(aimed.reply));
  // A preview that fails shows nothing. The click would report the cause.
  const pointed = await point(pointer).catch(() => undefined);
  const now = useBattle.getState();
  if (now.view === view && !now.busy) useBattle.setState({ pointed: aimed && pointed });
}

/** Whether the preview on show is for where the pointer is now. */
export function previewSettled(): boolean {
  return !asking && !clicking;
}

export function aimAt(hit: Hit | null): void {
  aimed = hit ? { hit } : undefined;
  if (hit) useBattle.setState({ anchor: hit.client });
  attempt(refreshPreview());
}

/** Previews a whole answer, beside a place in the window. */
export function aimWith(reply: Answer, anchor?: ClientPoint): void {
  aimed = { reply };
  useBattle.setState({ anchor });
  attempt(refreshPreview());
}

export function sendAim(reply: Answer): void {
  aimed = undefined;
  answer({ ...turned(reply), toggles: chosenToggles() ?? reply.toggles });
}

export function setFacing(degrees: number): void {
  useBattle.setState({ facing: ((degrees % 360) + 360) % 360 });
  attempt(refreshPreview());
}

export function turnBy(degrees: number): void {
  const { facing, pointed, actor } = useBattle.getState();
  const ghost = pointed?.preview.ghosts?.[0];
  setFacing((facing ?? ghost?.facing ?? pieceOf(actor)?.facing ?? 0) + degrees);
}

export function flipToggle(id: string): void {
  useBattle.setState(({ toggles }) => ({
    toggles: toggles.includes(id) ? toggles.filter((each) => each !== id) : [...toggles, id],
  }));
  attempt(refreshPreview());
}

/** An action with nothing to choose is done at once. Any other waits to be aimed. */
export async function press(action: ActionView, listing = false): Promise<void> {
  const { actor, pressed, toggles } = useBattle.getState();
  aimed = undefined;
  if (action.aim === 'none' && !action.toggles?.some(({ ruledOut }) => !ruledOut)) {
    answer({ actor, action: action.id });
    return;
  }
  const released = pressed?.id === action.id;
  useBattle.setState({ ...BLANK_DRAFT, toggles });
  if (!released) useBattle.setState({ pressed: action, listing });
  await loadMenu();
}

/** Steps back one choice: a waypoint, the facing, the pressed action, then the selection. */
export async function stepBack(): Promise<void> {
  const { via, facing, pressed, hint, inspected, actor } = useBattle.getState();
  if (hint) useBattle.setState({ hint: undefined });
  else if (via.length > 0) useBattle.setState({ via: via.slice(0, -1) });
  else if (facing !== undefined) useBattle.setState({ facing: undefined });
  else if (pressed) await press(pressed);
  else if (inspected !== actor) await inspect(actor);
  else await select(undefined);
  await refreshPreview();
}

/** A click on the board while an action is being asked for. */
export async function actAt(hit: Hit, gesture: Gesture): Promise<void> {
  const state = useBattle.getState();
  const moves = liveActions(state).some(({ aim }) => aim === 'point' || aim === 'square');
  if (selects(hit)) {
    await select(hit.target);
    return;
  }
  if (gesture.shift && moves && !pieceOf(hit.target)) {
    useBattle.setState({ via: [...state.via, hit.at].slice(0, MOST_WAYPOINTS) });
    await refreshPreview();
    return;
  }
  if (clicking) return;
  const pointer = pointerAt(hit);
  clicking = true;
  const facing = gesture.facing ?? state.facing;
  const pointed = await point(pointer && { ...pointer, facing }).finally(() => {
    clicking = false;
  });
  if (useBattle.getState().view !== state.view) return;
  if (pointed?.answer) {
    aimed = undefined;
    answer(pointed.answer);
    return;
  }
  if (pointed?.preview.refusal) toast(pointed.preview.refusal, 'warn');
  await inspect(pieceOf(hit.target)?.id ?? state.actor);
}
