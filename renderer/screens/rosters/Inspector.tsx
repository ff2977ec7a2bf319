import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FighterView, OpenRoster } from '../../../shared/contract/rosters.ts';
import { type Fighter, LONGEST_NAME, type Roster } from '../../../shared/roster.ts';
import { Turntable } from '../../miniatures/Turntable.tsx';
import { useCall } from '../../state/query.ts';
import { CardDetails } from '../../ui/CardView.tsx';
import { Segmented, TextField } from '../../ui/fields.tsx';
import { Muted } from '../../ui/layout.tsx';
import styles from './builder.module.css';
import type { Draft } from './draft.ts';
import { amend, give, takeBack } from './edits.ts';
import { Offers } from './Offers.tsx';
import { Paint } from './Paint.tsx';

const TURNTABLE_SIZE = 200;
const TABS = [
  { value: 'card', label: 'Card' },
  { value: 'equip', label: 'Equip' },
  { value: 'paint', label: 'Paint' },
] as const;

interface InspectorProps {
  draft: Draft;
  roster: Roster;
  view: OpenRoster;
  fighter: Fighter;
  shown: FighterView;
}

function Receipt({ shown: { receipt, cost } }: { shown: FighterView }): ReactElement {
  return (
    <table className={styles.receipt} aria-label="Receipt">
      <tbody>
        {receipt.map((line, index) => (
          <tr key={index}>
            <td>{line.label}</td>
            <td>{line.cost}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td>Total</td>
          <td>{cost}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function Equipment({ draft, view, fighter, shown }: InspectorProps): ReactElement {
  const { data } = useCall('rosters.items', { id: view.id, fighter: fighter.id }, view.revision);
  return (
    <>
      {shown.items.length > 0 && (
        <div className={styles.chips}>
          {shown.items.map(({ id, name }, index) => (
            <button
              key={index}
              type="button"
              aria-label={`Take away ${name}`}
              onClick={() => draft.edit(takeBack(fighter.id, id))}
            >
              {name}
              <X aria-hidden />
            </button>
          ))}
        </div>
      )}
      {data?.length === 0 ? (
        <Muted>There is nothing more that this model can be given.</Muted>
      ) : (
        <Offers
          label="Search equipment"
          grouped
          offers={data ?? []}
          onAdd={({ id }) => draft.edit(give(fighter.id, id))}
        />
      )}
    </>
  );
}

/** One model: its figure, name and receipt, and below them its card, equipment or paint. */
export function Inspector(props: InspectorProps): ReactElement {
  const { draft, roster, view, fighter, shown } = props;
  const { card, unitName } = shown;
  const editable = view.revision > 0;
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('card');
  const rename = (name: string): void =>
    draft.edit(
      amend(fighter.id, () => ({ name: name || undefined })),
      `name ${fighter.id}`,
    );
  return (
    <>
      <div className={styles.stand}>
        {card.figure && <Turntable key={fighter.id} figure={card.figure} size={TURNTABLE_SIZE} />}
        <div>
          {editable ? (
            <TextField
              label="Model’s name"
              hideLabel
              placeholder={unitName}
              maxLength={LONGEST_NAME}
              value={fighter.name ?? ''}
              onChange={rename}
            />
          ) : (
            <h2>{card.name}</h2>
          )}
          {card.subtitle && <Muted>{card.subtitle}</Muted>}
          <Receipt shown={shown} />
        </div>
      </div>
      {editable && (
        <Segmented label="Show" hideLabel value={tab} choices={TABS} onChange={setTab} />
      )}
      {tab === 'equip' && <Equipment {...props} />}
      {tab !== 'equip' && (
        <div className={styles.sheet}>
          {tab === 'card' && <CardDetails card={card} />}
          {tab === 'paint' && card.figure && (
            <Paint key={fighter.id} {...{ draft, roster, fighter }} worn={card.figure.palette} />
          )}
        </div>
      )}
    </>
  );
}
