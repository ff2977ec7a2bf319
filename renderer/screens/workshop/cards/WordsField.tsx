import { X } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { wordsOf } from '../../../../shared/workshop.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Select, TextField } from '../../../ui/fields.tsx';
import { Tip } from '../../../ui/Tip.tsx';
import styles from '../Workshop.module.css';
import { type FieldProps, useSuggestions } from './form.ts';

function stem(keyword: string): string {
  return keyword
    .replace(/\(.*/, '')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** A list of keywords, classes or other cards. */
export function WordsField({ schema, path, label, value, onChange }: FieldProps): ReactElement {
  const [typed, setTyped] = useState('');
  const listId = useId();
  const suggestions = useSuggestions(path);
  const words = Array.isArray(value) ? value.filter((word) => typeof word === 'string') : [];
  const keywords = suggestions?.kind === 'keyword' ? suggestions.all : undefined;
  const choices =
    schema.items?.enum?.map((each) => ({ value: each, label: wordsOf(each) })) ??
    (keywords ? undefined : suggestions?.all);

  function add(word: string): void {
    if (word.trim() !== '') onChange([...words, word.trim()]);
    setTyped('');
  }

  return (
    <fieldset className={styles.words}>
      <legend>{label}</legend>
      {words.map((word, index) => {
        const name = choices?.find((choice) => choice.value === word)?.label ?? word;
        const known = keywords?.find((keyword) => stem(keyword.value) === stem(word));
        const manual = keywords !== undefined && !known;
        return (
          <span key={index} className={styles.chip} data-manual={manual}>
            <Tip content={known?.hint}>
              <span>{manual ? `${name} (not automated)` : name}</span>
            </Tip>
            <IconButton
              icon={X}
              size="small"
              label={`Remove ${name}`}
              tip={null}
              onClick={() => onChange(words.toSpliced(index, 1))}
            />
          </span>
        );
      })}
      {choices ? (
        <Select
          label={`Add to ${label}`}
          hideLabel
          value=""
          choices={[{ value: '', label: 'Add…' }, ...choices]}
          onChange={add}
        />
      ) : (
        <>
          <TextField
            label={`Add to ${label}`}
            hideLabel
            list={listId}
            placeholder={keywords ? 'Keyword, or Keyword (2)' : 'Add…'}
            value={typed}
            onChange={setTyped}
            onKeyDown={(event) => {
              if (event.key === 'Enter') add(typed);
            }}
          />
          <datalist id={listId}>
            {keywords?.map((keyword) => (
              <option key={keyword.value} value={keyword.value} label={keyword.hint} />
            ))}
          </datalist>
          {typed !== '' && <Button onClick={() => add(typed)}>Add</Button>}
        </>
      )}
    </fieldset>
  );
}
