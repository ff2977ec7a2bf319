import { Check, Square, SquareCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Option } from '../../../shared/prompt.ts';
import { useBattle } from '../../state/battle.ts';
import { type PromptOf, pickOption } from '../../state/choosing.ts';
import { answer } from '../../state/session.ts';
import { Button } from '../../ui/Button.tsx';
import { CardView } from '../../ui/CardView.tsx';
import styles from './prompts.module.css';

function Choice({ prompt, option }: { prompt: PromptOf<'options'>; option: Option }): ReactElement {
  const picked = useBattle(({ picks }) => picks.includes(option.id));
  const several = prompt.max > 1;
  const box = picked ? SquareCheck : Square;
  const consider = (): void => useBattle.setState({ considered: option.id });
  const leave = (): void => useBattle.setState({ considered: undefined });
  const button = (
    <Button
      icon={several ? box : undefined}
      aria-pressed={several ? picked : undefined}
      data-option={option.id}
      tip={option.hint}
      ruledOut={option.ruledOut}
      onPointerEnter={consider}
      onPointerLeave={leave}
      onFocus={consider}
      onBlur={leave}
      onClick={() => pickOption(prompt, option)}
    >
      {option.label}
    </Button>
  );
  if (!option.card) return button;
  return (
    <div className={styles.cardOption} data-picked={picked}>
      <CardView card={option.card} />
      {button}
    </div>
  );
}

export function OptionsPrompt({ prompt }: { prompt: PromptOf<'options'> }): ReactElement {
  const picks = useBattle((state) => state.picks);
  const { options, min, max } = prompt;
  const short = picks.length < min ? `Choose ${min - picks.length} more first.` : undefined;
  return (
    <div className={styles.controls} role="group" aria-label="Options" data-lesson="actions">
      {options.map((option) => (
        <Choice key={option.id} prompt={prompt} option={option} />
      ))}
      {max === 1 && min === 0 && (
        <Button data-confirm onClick={() => answer({ picks: [] })}>
          {options.length === 1 ? 'No' : 'None'}
        </Button>
      )}
      {max !== 1 && (
        <Button
          variant="primary"
          icon={Check}
          data-confirm
          ruledOut={short}
          onClick={() => answer({ picks })}
        >
          {picks.length === 0 && min === 0
            ? 'Go on with none'
            : `Confirm ${picks.length} of ${max}`}
        </Button>
      )}
    </div>
  );
}
