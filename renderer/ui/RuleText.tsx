import { memo, type ReactNode } from 'react';
import { useGames } from '../state/games.ts';
import { entryFor, openRules, splitAtRules } from '../state/rules.ts';
import styles from './cards.module.css';
import { Tip } from './Tip.tsx';

/** A sentence in which the names of the current game's rules link to the reference. */
export const RuleText = memo(function RuleText({ text }: { text: string }): ReactNode {
  const entries = useGames(({ current }) => current?.reference) ?? [];
  return splitAtRules(entries, text).map((part, index) => {
    const entry = index % 2 === 1 ? entryFor(entries, part) : undefined;
    if (!entry) return part;
    return (
      <Tip key={index} content={entry.text}>
        <button
          type="button"
          className={styles.rule}
          tabIndex={-1}
          onClick={(event) => {
            event.stopPropagation();
            openRules(entry.title);
          }}
        >
          {part}
        </button>
      </Tip>
    );
  });
});
