import { type ReactElement, useState } from 'react';
import { wordsOf } from '../../../../shared/workshop.ts';
import { type Choice, TextField } from '../../../ui/fields.tsx';

export function choicesOf<Value extends string>(values: readonly Value[]): Choice<Value>[] {
  return values.map((value) => ({ value, label: wordsOf(value) }));
}

interface EntryProps {
  label: string;
  value: string;
  hint?: string;
  type?: 'number';
  /** Why this text cannot be taken. */
  fault?: (text: string) => string | undefined;
  onCommit: (text: string) => void;
}

/** Text that is taken on Enter or on leaving the field, so that each edit is one step to undo. */
export function Entry({ value, fault, onCommit, ...field }: EntryProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const problem = typed === undefined ? undefined : fault?.(typed.trim());
  function commit(): void {
    if (typed !== undefined && !problem) onCommit(typed.trim());
    setTyped(undefined);
  }
  return (
    <TextField
      {...field}
      step="any"
      maxLength={100}
      value={typed ?? value}
      problem={problem}
      onChange={setTyped}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter' && !problem) commit();
      }}
    />
  );
}

interface AmountProps {
  label: string;
  value: number;
  min: number;
  max: number;
  whole?: boolean;
  onCommit: (value: number) => void;
}

export function Amount({ label, value, min, max, whole, onCommit }: AmountProps): ReactElement {
  function fault(text: string): string | undefined {
    const number = Number(text || Number.NaN);
    if (!(number >= min && number <= max)) return `From ${min} to ${max}.`;
    return whole && !Number.isInteger(number) ? 'A whole number.' : undefined;
  }
  return (
    <Entry
      type="number"
      label={label}
      value={String(Number(value.toFixed(2)))}
      fault={fault}
      onCommit={(text) => onCommit(Number(text))}
    />
  );
}
