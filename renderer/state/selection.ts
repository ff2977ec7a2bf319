import type { Inspection } from '../../shared/preview.ts';
import { call } from '../transport.ts';
import { BLANK_DRAFT, promptOf, useBattle } from './battle.ts';
import { useSettings } from './settings.ts';
import { pieceOf, placeOf, table } from './stage.ts';

let cards = { key: '', byPiece: new Map<string, Promise<Inspection | null>>() };

/** A piece's card and arcs, asked for once per state of the battle. */
export async function inspectionOf(piece: string | undefined): Promise<Inspection | undefined> {
  const { view } = useBattle.getState();
  if (!view || !piece) return undefined;
  const key = `${view.id} ${view.revision}`;
  if (cards.key !== key) cards = { key, byPiece: new Map() };
  const asked = cards.byPiece.get(piece) ?? call('battle.inspect', { id: view.id, piece });
  cards.byPiece.set(piece, asked);
  return (await asked) ?? undefined;
}

/** Shows a piece's card, and leaves the actor selected. */
export async function inspect(piece: string | undefined): Promise<void> {
  useBattle.setState({ inspected: piece });
  const inspection = await inspectionOf(piece);
  if (useBattle.getState().inspected === piece) useBattle.setState({ inspection });
}

/** Fetches the menu of the selected actor, or of its pressed action. */
export async function loadMenu(): Promise<void> {
  const { view, actor, pressed } = useBattle.getState();
  if (view?.prompt?.kind !== 'action') return;
  const menu = await call('battle.menu', { id: view.id, actor, action: pressed?.id });
  const now = useBattle.getState();
  if (now.view !== view || now.actor !== actor || now.pressed !== pressed) return;
  useBattle.setState({ menu });
}

export async function select(actor: string | undefined): Promise<void> {
  useBattle.setState({ ...BLANK_DRAFT, actor, menu: undefined });
  await Promise.all([loadMenu(), inspect(actor)]);
}

function isInView(piece: string | undefined): boolean {
  const at = placeOf(piece);
  const seen = at && table.current?.project(at);
  return !seen || document.elementFromPoint(seen.x, seen.y) instanceof HTMLCanvasElement;
}

/** Brings a piece into view if panels or the window's edge hide it. */
export function reveal(piece: string | undefined): void {
  const at = placeOf(piece);
  if (at && !isInView(piece)) table.current?.focus(at);
}

export async function selectNext(step: 1 | -1): Promise<void> {
  const state = useBattle.getState();
  const prompt = promptOf(state);
  if (prompt?.kind !== 'action' || prompt.actors.length === 0) return;
  const index = state.actor ? prompt.actors.indexOf(state.actor) : Math.min(0, -step);
  const next = prompt.actors.at((index + step) % prompt.actors.length);
  reveal(next);
  await select(next);
}

/** Readies the selection for a new prompt: an actor that can still act stays selected. */
export async function prepareSelection(): Promise<void> {
  const { view, actor, inspected, referee, dialog } = useBattle.getState();
  const prompt = view?.prompt;
  if (!view) return;
  const watching = useSettings.getState().follow && !referee && !dialog;
  const kept = referee && pieceOf(inspected) ? inspected : undefined;
  if (prompt?.kind !== 'action') {
    if (watching) reveal(prompt?.piece);
    useBattle.setState({ menu: undefined });
    await inspect(kept ?? pieceOf(prompt?.piece)?.id);
    return;
  }
  const only = prompt.actors.length === 1 ? prompt.actors[0] : undefined;
  const next = prompt.selected ?? prompt.actors.find((each) => each === actor) ?? only;
  if (watching && (next ?? !prompt.actors.some(isInView))) reveal(next ?? prompt.actors[0]);
  await select(next);
  if (kept) await inspect(kept);
}
