import type { ReactElement } from 'react';
import type { OptionValue, SetupOption } from '../../../shared/game-info.ts';
import { Select, Toggle } from '../../ui/fields.tsx';

interface OptionFieldProps {
  option: SetupOption;
  value: OptionValue;
  onChange: (value: OptionValue) => void;
}

/** A scenario's or a campaign's option: a list of choices, or a switch. */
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
