import { Check } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import type { PromptProps } from '../../state/choosing.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import styles from './prompts.module.css';
import { readFaces } from './typed-dice.ts';

/** Takes the faces of real dice. */
export function DicePrompt({ prompt, onAnswer }: PromptProps<'dice'>): ReactElement {
  const [text, setText] = useState('');
  const [refused, setRefused] = useState(false);
  const { faces, problem } = readFaces(text, prompt.count, prompt.sides);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setRefused(problem !== undefined);
    if (!problem) onAnswer({ faces });
  };
  return (
    <form className={styles.controls} onSubmit={submit}>
      <div className={styles.faces}>
        <TextField
          label="Faces rolled"
          hideLabel
          autoFocus
          inputMode="numeric"
          placeholder={`Roll ${prompt.count}D${prompt.sides} and type the faces`}
          value={text}
          onChange={setText}
        />
      </div>
      <Button type="submit" variant="primary" icon={Check}>
        Use these dice
      </Button>
      {refused && <p role="alert">{problem}</p>}
    </form>
  );
}
