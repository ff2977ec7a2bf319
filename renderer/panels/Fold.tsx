import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { changeSettings, useSettings } from '../state/settings.ts';
import { IconButton } from '../ui/Button.tsx';
import styles from './panels.module.css';

export function useFolded(panel: string): boolean {
  return useSettings(({ folded }) => folded.includes(panel));
}

/** Folds a panel down to its gist, and out again. The choice is remembered. */
export function Fold({ panel }: { panel: string }): ReactElement {
  const folded = useSettings((settings) => settings.folded);
  const shut = folded.includes(panel);
  const others = folded.filter((each) => each !== panel);
  return (
    <div className={styles.fold}>
      <IconButton
        size="small"
        icon={shut ? ChevronDown : ChevronUp}
        label={`${shut ? 'Unfold' : 'Fold'} the ${panel}`}
        onClick={() => changeSettings({ folded: shut ? others : [...others, panel] })}
      />
    </div>
  );
}
