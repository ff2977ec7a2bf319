import type { Preview } from '../../../shared/preview.ts';
import type { Option, Prompt } from '../../../shared/prompt.ts';
import { type BattleState, promptOf } from '../../state/battle.ts';
import type { Choices } from '../../state/choosing.ts';
import { ringAt } from '../../state/places.ts';

/** What several previews draw on the board, as one. */
export function merged(previews: (Preview | undefined)[]): Preview {
  const all = previews.filter((preview) => preview !== undefined);
  return {
    refusal: all.find(({ refusal }) => refusal)?.refusal,
    ghosts: all.flatMap(({ ghosts }) => ghosts ?? []),
    routes: all.flatMap(({ routes }) => routes ?? []),
    rays: all.flatMap(({ rays }) => rays ?? []),
    areas: all.flatMap(({ areas }) => areas ?? []),
    marks: all.flatMap(({ marks }) => marks ?? []),
  };
}

function optionsPreview(options: Option[], { picks, considered }: Choices): Preview {
  const chosen = ({ id }: Option): boolean => picks.includes(id);
  const lit = (option: Option): boolean => chosen(option) || option.id === considered;
  const open = options.filter(({ ruledOut }) => !ruledOut);
  return {
    areas: open.flatMap((option) => {
      if (!option.at) return [];
      return lit(option) ? ringAt(option.at, 'warn', option.label) : ringAt(option.at, 'good');
    }),
    marks: open.filter(lit).flatMap((option) => {
      const label = chosen(option) ? 'Chosen' : option.label;
      return option.piece ? { piece: option.piece, tone: 'warn' as const, label } : [];
    }),
  };
}

/** What the answer so far looks like on the board. */
export function draftPreview(state: BattleState, choices: Choices): Preview {
  const { picks, amounts, considered } = { ...choices, ...state.hint?.answer };
  const prompt = promptOf(state);
  if (prompt?.kind === 'options')
    return optionsPreview(prompt.options, { picks, amounts, considered });
  if (prompt?.kind !== 'distribute')
    return { areas: state.via.map((at) => ringAt(at, 'info', undefined, 0.25)) };
  return {
    marks: prompt.bins.flatMap(({ id, piece, label }) => {
      const amount = amounts[id] ?? 0;
      if (!piece || (amount === 0 && id !== considered)) return [];
      return {
        piece,
        tone: 'warn' as const,
        label: amount > 0 ? `${amount} ${prompt.unit}` : label,
      };
    }),
  };
}

/** The pieces and markers that a click would answer with, or select. */
export function targetsOf(
  prompt: Prompt | undefined,
  { menu, actor, pressed }: BattleState,
): string[] {
  switch (prompt?.kind) {
    case 'action':
      return [...(menu?.targets ?? []), ...(actor || pressed ? [] : prompt.actors)];
    case 'options':
      return prompt.options.flatMap(({ piece, ruledOut }) => (piece && !ruledOut ? piece : []));
    case 'distribute':
      return prompt.bins.flatMap(({ piece }) => piece ?? []);
    default:
      return [];
  }
}
