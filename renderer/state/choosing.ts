import { create } from 'zustand';
import type { Point } from '../../shared/geometry.ts';
import type { Answer, Bin, Option, Prompt } from '../../shared/prompt.ts';
import type { Hit } from '../scene/contract.ts';
import { toast } from '../ui/toasts.tsx';

export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>;

export interface PromptProps<Kind extends Prompt['kind']> {
  prompt: PromptOf<Kind>;
  onAnswer: (answer: Answer) => void;
}

/** The options picked and the counters placed so far, in a battle or in a campaign. */
export interface Choices {
  picks: string[];
  amounts: Record<string, number>;
  /** The option or bin whose button is hovered, which is picked out on the board. */
  considered?: string;
}

const NO_CHOICES: Choices = { picks: [], amounts: {} };

export const useChoices = create<Choices>(() => NO_CHOICES);

export function clearChoices(): void {
  useChoices.setState(NO_CHOICES, true);
}

/** How near to an option's place a click must be, in board units. */
const PLACE_REACH = 0.9;

/** Where one pick is all that is allowed, it is the answer. */
export function pickOption({ prompt, onAnswer }: PromptProps<'options'>, option: Option): void {
  const { picks } = useChoices.getState();
  if (option.ruledOut) {
    toast(option.ruledOut, 'warn');
  } else if (prompt.max === 1) {
    onAnswer({ picks: [option.id] });
  } else if (picks.includes(option.id)) {
    useChoices.setState({ picks: picks.filter((id) => id !== option.id) });
  } else if (picks.length < prompt.max) {
    useChoices.setState({ picks: [...picks, option.id] });
  } else {
    toast(`No more than ${prompt.max} can be chosen. Click a chosen one to drop it.`, 'warn');
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** The one option that a place on the board stands for. */
export function optionAt(prompt: PromptOf<'options'>, hit: Hit): Option | undefined {
  const onPiece = prompt.options.filter(({ piece }) => piece && piece === hit.target);
  if (onPiece.length === 1) return onPiece[0];
  const placed = prompt.options.flatMap((option) =>
    option.at ? [{ option, away: distance(option.at, hit.at) }] : [],
  );
  const [nearest] = placed.toSorted((a, b) => a.away - b.away);
  return nearest && nearest.away <= PLACE_REACH ? nearest.option : undefined;
}

export function totalOf(amounts: Record<string, number>): number {
  return Object.values(amounts).reduce((sum, amount) => sum + amount, 0);
}

/** Puts counters in a bin, or with a negative number takes them back. */
export function shiftCounters(prompt: PromptOf<'distribute'>, bin: Bin, by: number): void {
  const { amounts } = useChoices.getState();
  const amount = Math.max(0, (amounts[bin.id] ?? 0) + by);
  if (amount > bin.max) toast(`${bin.label} can take no more.`, 'warn');
  else if (totalOf(amounts) + by > prompt.max) toast(`No ${prompt.unit} left to give.`, 'warn');
  else useChoices.setState({ amounts: { ...amounts, [bin.id]: amount } });
}
