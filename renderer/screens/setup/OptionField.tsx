import type { ReactElement, ReactNode } from 'react';
import type { OptionValue, SetupOption } from '../../../shared/game-info.ts';
import { Select, Toggle } from '../../ui/fields.tsx';

interface OptionFieldProps {
  option: SetupOption;
  value: OptionValue;
  onChange: (value: OptionValue) => void;
}

/** A list of choices, or a switch. */
export function OptionField({ option, value, onChange }: OptionFieldProps): ReactElement {
  const { label, hint, choices } = option;
  if (!choices)
    return <Toggle label={label} hint={hint} checked={value === true} onChange={onChange} />;
  return (
    <Select
      label={label}
      hint={hint}
      value={String(value)}
      choices={choices.map((choice) => ({ value: String(choice.value), label: choice.label }))}
      onChange={(text) =>
        onChange(choices.find((choice) => String(choice.value) === text)?.value ?? value)
      }
    />
  );
}

interface OptionFieldsProps {
  options: SetupOption[];
  values: Record<string, OptionValue>;
  onChange: (values: Record<string, OptionValue>) => void;
}

/** The options of a scenario or a campaign, a field each. */
export function OptionFields({ options, values, onChange }: OptionFieldsProps): ReactNode {
  return options.map((option) => (
    <OptionField
      key={option.id}
      option={option}
      value={values[option.id] ?? option.initial}
      onChange={(value) => onChange({ ...values, [option.id]: value })}
    />
  ));
}
