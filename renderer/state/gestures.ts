import type { Override } from '../../shared/battle.ts';
import { centreOf } from '../../shared/geometry.ts';
import type { Gesture, Hit } from '../scene/contract.ts';
import { call } from '../transport.ts';
import { actAt, aimAt, stepBack } from './aiming.ts';
import { promptOf, useBattle } from './battle.ts';
import { optionAt, pickOption, shiftCounters } from './choosing.ts';
import { inspect, inspectionOf } from './selection.ts';
import { answer, change } from './session.ts';
import { markerOf, pieceOf, skipPlayback, useStage } from './stage.ts';

const OTHER_BUTTON = 2;

let hovered: string | undefined;
let lastHit: Hit | null = null;

export function hitUnderPointer(): Hit | null {
  return lastHit;
}

export async function glanceAt(piece: string | undefined): Promise<void> {
  const { glance, busy } = useBattle.getState();
  hovered = piece;
  if (glance?.piece === piece) return;
  const inspection = busy ? undefined : await inspectionOf(piece).catch(() => undefined);
  if (hovered !== piece) return;
  useBattle.setState({ glance: piece && inspection ? { piece, inspection } : undefined });
}

/** A marker has no card, so its name and meaning are shown beside the pointer. */
function describe(hit: Hit | null): void {
  const prompt = promptOf(useBattle.getState());
  const option = hit && prompt?.kind === 'options' ? optionAt(prompt, hit) : undefined;
  const marker = markerOf(hit?.target);
  const title = option?.label ?? marker?.name;
  const hint = option ? option.hint : marker?.hint;
  const note = title ? { title, lines: hint ? [hint] : [], refusal: option?.ruledOut } : undefined;
  if (note?.title !== useBattle.getState().note?.title) useBattle.setState({ note });
}

export async function hoverTable(hit: Hit | null): Promise<void> {
  lastHit = hit;
  aimAt(useBattle.getState().referee ? null : hit);
  describe(hit);
  await glanceAt(pieceOf(hit?.target)?.id);
}

export function override(wanted: Override): void {
  useBattle.setState({ referee: { kind: 'pick' } });
  change((battle) => call('battle.override', { ...battle, override: wanted }));
}

async function refereeAt(hit: Hit, gesture: Gesture): Promise<void> {
  const { referee, inspected } = useBattle.getState();
  const at = hit.square ? centreOf(hit.square) : hit.at;
  if (referee?.kind === 'add') {
    override({ kind: 'add', unit: referee.unit, side: referee.side, at });
  } else if (referee?.kind === 'move' && inspected) {
    override({ kind: 'move', piece: inspected, at, facing: gesture.facing });
  } else {
    await inspect(pieceOf(hit.target)?.id);
  }
}

/** Gives a click on the table its meaning. */
export async function clickTable(hit: Hit, gesture: Gesture): Promise<void> {
  const state = useBattle.getState();
  const prompt = promptOf(state);
  const piece = pieceOf(hit.target)?.id;
  const other = gesture.button === OTHER_BUTTON;
  const bin =
    prompt?.kind === 'distribute' && prompt.bins.find((each) => each.piece === hit.target);
  const option = prompt?.kind === 'options' && !other && optionAt(prompt, hit);
  useStage.setState({ spot: undefined });

  if (state.busy) skipPlayback();
  else if (state.referee) await refereeAt(hit, gesture);
  else if (bin && hit.target) shiftCounters(prompt, bin, other ? -1 : 1);
  else if (option) pickOption({ prompt, onAnswer: answer }, option);
  else if (prompt?.kind !== 'action' || (other && piece)) await inspect(piece);
  else if (other) await stepBack();
  else await actAt(hit, gesture);
}

/** Shows what the computer would do in the player's place, and why. */
export async function showHint(): Promise<void> {
  const state = useBattle.getState();
  if (!state.view || !promptOf(state)) return;
  const hint = await call('battle.hint', { id: state.view.id });
  if (useBattle.getState().view === state.view) useBattle.setState({ hint });
}
