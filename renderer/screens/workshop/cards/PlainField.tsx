import { type ReactElement, useId, useState } from 'react';
import { wordsOf } from '../../../../shared/workshop.ts';
import fieldStyles from '../../../ui/fields.module.css';
import { Field, Select, TextField, Toggle } from '../../../ui/fields.tsx';
import styles from '../Workshop.module.css';
import { type FieldProps, useSuggestions, type Value } from './form.ts';

const PROSE = ['text', 'briefing'];

type PlainProps = FieldProps & {
  /** What an empty field means. A field that must be filled has none. */
  empty?: { value: Value };
};

function NumberField({ schema, label, value, empty, onChange }: PlainProps): ReactElement {
  // Half-typed text, such as a lone minus sign, is no number yet.
  const [typing, setTyping] = useState<string>();
  const { minimum = -Infinity, maximum = Infinity, type } = schema;
  const outside = typeof value === 'number' && (value < minimum || value > maximum);
  const range = maximum > 1e9 ? `At least ${minimum}` : `From ${minimum} to ${maximum}`;
  return (
    <TextField
      label={label}
      type="number"
      step={type === 'integer' ? 1 : 'any'}
      placeholder={empty && 'None'}
      value={typing ?? (typeof value === 'number' ? value : '')}
      problem={outside ? range : undefined}
      onBlur={() => setTyping(undefined)}
      onChange={(text) => {
        setTyping(text);
        if (text !== '') onChange(Number(text));
        else if (empty) onChange(empty.value);
      }}
    />
  );
}

function ProseField({ label, value, onChange }: PlainProps): ReactElement {
  const id = useId();
  return (
    <div className={styles.across}>
      <Field id={id} label={label}>
        <textarea
          id={id}
          className={`${fieldStyles.input} ${styles.prose}`}
          value={typeof value === 'string' ? value : ''}
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
    </div>
  );
}

/** A number, a switch, a choice or some text. */
export function PlainField(props: PlainProps): ReactElement {
  const { schema, path, label, value, empty, onChange } = props;
  const suggestions = useSuggestions(path);
  const text = typeof value === 'string' ? value : '';
  const setText = (next: string): void => onChange(next === '' && empty ? empty.value : next);
  if (schema.type === 'integer' || schema.type === 'number') return <NumberField {...props} />;
  if (schema.type === 'boolean') {
    return (
      <div className={styles.switch}>
        <Toggle label={label} checked={value === true} onChange={onChange} />
      </div>
    );
  }
  const choices =
    schema.enum?.map((each) => ({ value: each, label: wordsOf(each) })) ??
    (suggestions?.kind === 'keyword' ? undefined : suggestions?.all);
  if (choices) {
    const listed = choices.some((choice) => choice.value === text);
    const none = empty || text === '' ? [{ value: '', label: 'None' }] : [];
    const other = listed || text === '' ? [] : [{ value: text, label: wordsOf(text) }];
    return (
      <Select
        label={label}
        value={text}
        choices={[...none, ...other, ...choices]}
        onChange={setText}
      />
    );
  }
  if (PROSE.includes(path.at(-1) ?? '')) return <ProseField {...props} />;
  if (schema.pattern?.startsWith('^#')) {
    return <TextField label={label} type="color" value={text} onChange={onChange} />;
  }
  return (
    <div className={styles.double}>
      <TextField label={label} value={text} onChange={setText} />
    </div>
  );
}
