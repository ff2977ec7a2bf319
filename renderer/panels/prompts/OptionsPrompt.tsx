import { Check, Square, SquareCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Option } from '../../../shared/prompt.ts';
import { type PromptProps, pickOption, useChoices } from '../../state/choosing.ts';
import { Button } from '../../ui/Button.tsx';
import { CardView } from '../../ui/CardView.tsx';
import styles from './prompts.module.css';

interface OptionsProps extends PromptProps<'options'> {
  /** There is room to write each option's hint below it, in place of a tooltip. */
  roomy?: boolean;
}

function Choice({ option, roomy, ...asked }: OptionsProps & { option: Option }): ReactElement {
  const picked = useChoices(({ picks }) => picks.includes(option.id));
  const several = asked.prompt.max > 1;
  const box = picked ? SquareCheck : Square;
  const consider = (): void => useChoices.setState({ considered: option.id });
  const leave = (): void => useChoices.setState({ considered: undefined });
  const button = (
    <Button
      icon={several ? box : undefined}
      aria-pressed={several ? picked : undefined}
      data-option={option.id}
      tip={roomy ? undefined : option.hint}
      ruledOut={option.ruledOut}
      onPointerEnter={consider}
      onPointerLeave={leave}
      onFocus={consider}
      onBlur={leave}
      onClick={() => pickOption(asked, option)}
    >
      {roomy ? (
        <span className={styles.spelled}>
          {option.label} <small>{option.ruledOut ?? option.hint}</small>
        </span>
      ) : (
        option.label
      )}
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

export function OptionsPrompt(props: OptionsProps): ReactElement {
  const { prompt, onAnswer, roomy } = props;
  const picks = useChoices((state) => state.picks);
  const { options, min, max } = prompt;
  const short = picks.length < min ? `Choose ${min - picks.length} more first.` : undefined;
  return (
    <div
      className={roomy ? styles.roomy : styles.controls}
      role="group"
      aria-label="Options"
      data-lesson="actions"
    >
      {options.map((option) => (
        <Choice key={option.id} {...props} option={option} />
      ))}
      {max === 1 && min === 0 && (
        <Button data-confirm onClick={() => onAnswer({ picks: [] })}>
          {options.length === 1 ? 'No' : 'None'}
        </Button>
      )}
      {max !== 1 && (
        <Button
          variant="primary"
          icon={Check}
          data-confirm
          ruledOut={short}
          onClick={() => onAnswer({ picks })}
        >
          {picks.length === 0 && min === 0
            ? 'Go on with none'
            : `Confirm ${picks.length} of ${max}`}
        </Button>
      )}
    </div>
  );
}
