import { CircleCheck, NotebookPen, WandSparkles } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { OpenRoster } from '../../../shared/contract/rosters.ts';
import type { OptionValue } from '../../../shared/game-info.ts';
import { LONGEST_NAME, LONGEST_NOTES, type Roster } from '../../../shared/roster.ts';
import { call } from '../../transport.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import fields from '../../ui/fields.module.css';
import { TextField } from '../../ui/fields.tsx';
import { Row } from '../../ui/layout.tsx';
import { attempt, toast } from '../../ui/toasts.tsx';
import { OptionField } from '../setup/OptionField.tsx';
import styles from './builder.module.css';
import type { Draft } from './draft.ts';
import { Problems } from './Problems.tsx';

interface TermsProps {
  draft: Draft;
  roster: Roster;
  view: OpenRoster;
}

const LIMIT = /^\d{0,6}$/;

async function fill(draft: Draft, id: string): Promise<void> {
  await draft.settled();
  const before = draft.store.getState().roster;
  const { fighters } = await call('rosters.fill', { id });
  const recruits = fighters.slice(before.fighters.length);
  if (recruits.length === 0) toast('Nobody else fits within the rules and the limit.');
  else draft.edit((roster) => ({ ...roster, fighters: [...roster.fighters, ...recruits] }));
}

/** The roster's name, its limit and its game's own choices. */
export function Terms({ draft, roster, view }: TermsProps): ReactElement {
  const [noting, setNoting] = useState(!!roster.notes);
  const set = (values: Partial<Roster>, gesture?: string): void =>
    draft.edit((old) => ({ ...old, ...values }), gesture);
  const valueOf = (id: string): OptionValue | undefined => {
    const value = roster.state?.[id];
    return typeof value === 'object' ? undefined : value;
  };
  return (
    <>
      <div className={styles.terms}>
        <TextField
          label="Name"
          maxLength={LONGEST_NAME}
          value={roster.name}
          onChange={(name) => set({ name }, 'name')}
        />
        {view.options.map((option) => (
          <OptionField
            key={option.id}
            option={option}
            value={valueOf(option.id) ?? option.initial}
            onChange={(value) => set({ state: { ...roster.state, [option.id]: value } })}
          />
        ))}
        <TextField
          label="Limit"
          inputMode="numeric"
          data-limit
          placeholder="0"
          value={roster.limit || ''}
          onChange={(text) =>
            LIMIT.test(text) ? set({ limit: Number(text) }, 'limit') : undefined
          }
        />
        <IconButton
          icon={NotebookPen}
          label="Notes"
          aria-pressed={noting}
          onClick={() => setNoting(!noting)}
        />
      </div>
      {noting && (
        <textarea
          className={fields.input}
          style={{ flex: 'none' }}
          aria-label="Notes on the roster"
          rows={2}
          maxLength={LONGEST_NOTES}
          value={roster.notes ?? ''}
          onChange={(event) => set({ notes: event.target.value || undefined }, 'notes')}
        />
      )}
    </>
  );
}

/** The running total against the limit, and every rule that is broken. */
export function Tally({ draft, view }: Omit<TermsProps, 'roster'>): ReactElement {
  const { points, roster, currency, models, problems, revision, id } = view;
  const spare = roster.limit - points;
  return (
    <div className={styles.tally} data-over={spare < 0}>
      <Row spread>
        <p>
          <output aria-label="Total">{points}</output> of {roster.limit} {currency}
          <small>
            {models} {models === 1 ? 'model' : 'models'} · {Math.abs(spare)}{' '}
            {spare < 0 ? 'over' : 'left'}
          </small>
        </p>
        {revision > 0 && (
          <Button size="small" icon={WandSparkles} onClick={() => attempt(fill(draft, id))}>
            Fill the rest for me
          </Button>
        )}
      </Row>
      <div className={styles.bar}>
        <i style={{ width: `${Math.min(100, (100 * points) / (roster.limit || 1))}%` }} />
      </div>
      <div
        className={styles.verdict}
        aria-live="polite"
        tabIndex={problems.length > 2 ? 0 : undefined}
      >
        {problems.length > 0 ? (
          <Problems problems={problems} />
        ) : (
          <p className={styles.legal}>
            <CircleCheck aria-hidden /> Legal, and ready to play.
          </p>
        )}
      </div>
    </div>
  );
}
