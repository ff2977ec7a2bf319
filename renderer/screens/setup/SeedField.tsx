import type { ReactElement } from 'react';
import { TextField } from '../../ui/fields.tsx';

/** An empty field leaves the seed to chance. */
export function readSeed(text: string): { seed?: number; problem?: string } {
  if (text.trim() === '') return {};
  if (/^\s*-?\d{1,9}\s*$/.test(text)) return { seed: Number(text) };
  return { problem: 'A seed is a whole number of up to nine digits.' };
}

export function SeedField(props: {
  value: string;
  onChange: (text: string) => void;
}): ReactElement {
  return (
    <TextField
      label="Seed"
      placeholder="Random"
      hint="The same seed and the same moves give the same dice."
      problem={readSeed(props.value).problem}
      {...props}
    />
  );
}
