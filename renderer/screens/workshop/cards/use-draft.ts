import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ContentEntry } from '../../../../shared/workshop.ts';
import { messageOf, toast } from '../../../ui/toasts.tsx';
import { type Shelf, saveEntry } from '../entries.ts';

const AUTOSAVE_MS = 350;

interface Draft {
  /** What has been typed, if anything has. */
  draft?: ContentEntry;
  saved: boolean;
  /** Why it cannot be saved as it stands. */
  problem?: string;
  edit: (entry: ContentEntry | undefined) => void;
}

/** An entry that is saved shortly after each change, and when its editor closes. */
export function useDraft(shelf: Shelf): Draft {
  const [draft, setDraft] = useState<ContentEntry>();
  const [outcome, setOutcome] = useState<{ of: ContentEntry; problem?: string }>();
  const unsaved = useRef<ContentEntry>(undefined);

  const save = useEffectEvent((leaving: boolean) => {
    const entry = unsaved.current;
    if (!entry) return;
    saveEntry(shelf, entry).then(
      () => {
        if (unsaved.current === entry) unsaved.current = undefined;
        setOutcome({ of: entry });
      },
      (error: unknown) => {
        setOutcome({ of: entry, problem: messageOf(error) });
        if (leaving) toast(`Your last change was not saved. ${messageOf(error)}`, 'bad');
      },
    );
  });

  useEffect(() => {
    const timer = setTimeout(() => save(false), AUTOSAVE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => () => save(true), []);

  return {
    draft,
    saved: draft !== undefined && outcome?.of === draft && !outcome.problem,
    problem: draft && outcome?.problem,
    edit(entry) {
      unsaved.current = entry;
      setDraft(entry);
    },
  };
}
