import { CircleAlert, CircleCheck, Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { MapReport } from '../../../../shared/contract/maps.ts';
import { capitalised } from '../../../../shared/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/fields.tsx';
import { Muted, Stack } from '../../../ui/layout.tsx';
import styles from './MapEditor.module.css';

interface ReportProps {
  report: MapReport;
  onPlay: (scenario: string) => void;
}

/** What stands in the way of a battle on this map, and the button that starts one. */
export function Report({ report, onPlay }: ReportProps): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const { scenarios } = report;
  const fitting = scenarios.filter(({ problems }) => problems.length === 0);
  const [nearest] = scenarios.toSorted((a, b) => a.problems.length - b.problems.length);
  const scenario = scenarios.find(({ id }) => id === chosen) ?? nearest;
  const problems = [...new Set([...report.problems, ...(scenario?.problems ?? [])])];
  const [obstacle] = scenario?.problems ?? [];
  return (
    <Stack>
      <Select
        label="Scenario"
        value={scenario?.id ?? ''}
        choices={scenarios.map(({ id, name, problems: own }) => ({
          value: id,
          label: own.length > 0 ? `${name} (does not fit)` : name,
        }))}
        onChange={setChosen}
      />
      <Muted>
        This map fits {fitting.length} of {scenarios.length} scenarios.
      </Muted>
      <Button
        variant="primary"
        icon={Play}
        ruledOut={obstacle && capitalised(obstacle)}
        onClick={() => scenario && onPlay(scenario.id)}
      >
        Test play
      </Button>
      <ul className={styles.problems} aria-label="Problems">
        {problems.map((problem) => (
          <li key={problem} data-tone="warn">
            <CircleAlert aria-hidden />
            {capitalised(problem)}
          </li>
        ))}
        {problems.length === 0 && (
          <li data-tone="good">
            <CircleCheck aria-hidden />
            Ready to play.
          </li>
        )}
      </ul>
    </Stack>
  );
}
