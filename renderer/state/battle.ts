import { create } from 'zustand';
import type { BattleView } from '../../shared/battle.ts';
import type { Hint, Pointed } from '../../shared/contract/battles.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Inspection, Preview } from '../../shared/preview.ts';
import type { ActionView, Menu, Prompt } from '../../shared/prompt.ts';
import type { ClientPoint } from '../scene/contract.ts';

/** What the referee's next click on the board does. */
type RefereeTool = { kind: 'pick' | 'move' } | { kind: 'add'; unit: string; side: number };

/** What the player has chosen so far towards an answer. */
interface Draft {
  /** The action whose button is pressed. */
  pressed?: ActionView;
  /** The pressed action's aims are listed, for the keyboard. */
  listing: boolean;
  via: Point[];
  facing?: number;
  toggles: string[];
  pointed?: Pointed;
  hint?: Hint;
}

export interface BattleState extends Draft {
  view?: BattleView;
  /** A call is on its way, events are playing out or the computer is thinking. */
  busy: boolean;
  /** The computer waits to be told to go on. */
  paused: boolean;
  /** Why the battle could not be opened. */
  failure?: string;
  /** The seat that must say it is at the screen before its secrets are shown. */
  curtain?: { name: string; lift: () => void };
  actor?: string;
  /** The piece whose card is shown. */
  inspected?: string;
  inspection?: Inspection;
  /** The piece under the pointer, whose card is shown for as long as it is. */
  glance?: { piece: string; inspection: Inspection };
  menu?: Menu;
  /** The name of the marker or the option under the pointer. */
  note?: Preview;
  /** Where in the window the preview belongs. */
  anchor?: ClientPoint;
  /** The kinds of event that the player's last answer led to. */
  lastAnswer?: { caused: string[] };
  referee?: RefereeTool;
  dialog?: 'seats' | 'keys' | 'settings' | 'result';
}

export const BLANK_DRAFT: Draft = {
  pressed: undefined,
  listing: false,
  via: [],
  facing: undefined,
  toggles: [],
  pointed: undefined,
  hint: undefined,
};

export const NO_BATTLE: BattleState = { ...BLANK_DRAFT, busy: true, paused: false };

export const useBattle = create<BattleState>(() => NO_BATTLE);

/** The prompt that can be answered now. */
export function promptOf({ view, busy }: BattleState): Prompt | undefined {
  return busy ? undefined : view?.prompt;
}

/** The actions that a click on the board could mean. */
export function liveActions({ pressed, menu }: BattleState): ActionView[] {
  if (pressed) return [pressed];
  return menu?.actions.filter((action) => action.primary && !action.ruledOut) ?? [];
}

export function togglesOf(state: BattleState): NonNullable<ActionView['toggles']> {
  const toggles = liveActions(state).flatMap((action) => action.toggles ?? []);
  return [...new Map(toggles.map((toggle) => [toggle.id, toggle])).values()];
}

/** A seat goes by the name of its side, as in the score. */
export function seatName(
  { scene, seats }: BattleView,
  seat: number | null | undefined,
): string | undefined {
  return (scene.sides[seat ?? -1] ?? seats[seat ?? -1])?.name;
}
