import { ChevronDown, Minus, Plus } from 'lucide-react';
import { RadioGroup, Switch } from 'radix-ui';
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { IconButton } from './Button.tsx';
import styles from './fields.module.css';

interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: string;
  problem?: string;
}

export interface Choice<Value extends string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface Chooser<Value extends string> extends Labelled {
  value: Value;
  choices: readonly Choice<Value>[];
  onChange: (value: Value) => void;
}

/** A label, a hint and a problem around the control with this id. */
export function Field(props: Labelled & { id?: string; children: ReactNode }): ReactElement {
  const { id, label, hideLabel, hint, problem, children } = props;
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id} hidden={hideLabel}>
        {label}
      </label>
      {children}
      {hint && <span className={styles.hint}>{hint}</span>}
      {problem && <span className={styles.problem}>{problem}</span>}
    </div>
  );
}

type TextFieldProps = Labelled &
  Omit<ComponentProps<'input'>, 'onChange' | 'className'> & { onChange: (text: string) => void };

export function TextField(props: TextFieldProps): ReactElement {
  const { label, hideLabel, hint, problem, onChange, ...input } = props;
  const id = useId();
  return (
    <Field {...{ id, label, hideLabel, hint, problem }}>
      <input
        autoComplete="off"
        {...input}
        id={id}
        className={styles.input}
        aria-label={hideLabel ? label : undefined}
        aria-invalid={problem ? true : undefined}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}

export function Select<Value extends string>(props: Chooser<Value>): ReactElement {
  const { value, choices, onChange, ...labels } = props;
  const id = useId();
  return (
    <Field id={id} {...labels}>
      <span className={styles.select}>
        <select
          id={id}
          className={styles.input}
          aria-label={labels.hideLabel ? labels.label : undefined}
          value={value}
          onChange={(event) => pick(choices, event.target.value, onChange)}
        >
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value} disabled={choice.disabled}>
              {choice.label}
            </option>
          ))}
        </select>
        <ChevronDown aria-hidden />
      </span>
    </Field>
  );
}

/** A few choices side by side. */
export function Segmented<Value extends string>(props: Chooser<Value>): ReactElement {
  const { value, choices, onChange, ...labels } = props;
  return (
    <Field {...labels}>
      <RadioGroup.Root
        className={styles.segments}
        aria-label={labels.label}
        value={value}
        onValueChange={(picked) => pick(choices, picked, onChange)}
      >
        {choices.map((choice) => (
          <RadioGroup.Item key={choice.value} value={choice.value} disabled={choice.disabled}>
            {choice.label}
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
    </Field>
  );
}

function pick<Value extends string>(
  choices: readonly Choice<Value>[],
  picked: string,
  onChange: (value: Value) => void,
): void {
  const choice = choices.find(({ value }) => value === picked);
  if (choice) onChange(choice.value);
}

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, onChange }: ToggleProps): ReactElement {
  return (
    <label className={styles.toggle}>
      <Switch.Root
        className={styles.track}
        aria-label={label}
        checked={checked}
        onCheckedChange={onChange}
      >
        <Switch.Thumb className={styles.thumb} />
      </Switch.Root>
      <span>
        {label}
        {hint && <span className={styles.hint}>{hint}</span>}
      </span>
    </label>
  );
}

interface StepperProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  onChange: (value: number) => void;
}

export function Stepper(props: StepperProps): ReactElement {
  const { label, value, min = 0, max = Infinity, onChange } = props;
  return (
    <span className={styles.stepper} role="group" aria-label={label}>
      <IconButton
        icon={Minus}
        size="small"
        label={`Less: ${label}`}
        tip={null}
        ruledOut={value <= min ? 'It cannot go lower.' : undefined}
        onClick={() => onChange(value - 1)}
      />
      <output>{value}</output>
      <IconButton
        icon={Plus}
        size="small"
        label={`More: ${label}`}
        tip={null}
        ruledOut={value >= max ? 'It cannot go higher.' : undefined}
        onClick={() => onChange(value + 1)}
      />
    </span>
  );
}
