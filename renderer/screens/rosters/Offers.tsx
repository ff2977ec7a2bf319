import { Plus } from 'lucide-react';
import { Fragment, type ReactElement, useState } from 'react';
import type { Offer } from '../../../shared/contract/rosters.ts';
import type { Card } from '../../../shared/scene.ts';
import { Portrait } from '../../miniatures/Portrait.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { CardDetails } from '../../ui/CardView.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Muted } from '../../ui/layout.tsx';
import styles from './builder.module.css';
import { matches } from './search.ts';

const PORTRAIT_SIZE = 48;

interface OffersProps {
  offers: Offer[];
  /** `Search units` */
  label: string;
  /** Gathers the cards under their subtitles. */
  grouped?: boolean;
  /** Why nothing can be added. */
  ruledOut?: string;
  onAdd: (card: Card) => void;
}

type OfferRowProps = Omit<OffersProps, 'offers' | 'label'> & { offer: Offer };

function OfferRow({
  offer: { card, warning },
  grouped,
  ruledOut,
  onAdd,
}: OfferRowProps): ReactElement {
  const [open, setOpen] = useState(false);
  const gist = grouped
    ? card.keywords?.map(({ name }) => name).join(', ') || card.text
    : card.subtitle;
  return (
    <li className={styles.offer} data-open={open} data-warned={warning !== undefined}>
      <button
        type="button"
        className={styles.entry}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {card.figure && (
          <Portrait figure={card.figure} size={PORTRAIT_SIZE} className={styles.portrait} />
        )}
        <span>
          <b>{card.name}</b>
          <small>{gist}</small>
        </span>
        {!!card.cost && <span className={styles.cost}>{card.cost}</span>}
      </button>
      <IconButton
        variant="plain"
        size="small"
        icon={Plus}
        label={`Add ${card.name}`}
        tip={warning ? `You may add it, but: ${warning}` : null}
        ruledOut={ruledOut}
        onClick={() => onAdd(card)}
      />
      {open && (
        <div className={styles.details}>
          <CardDetails card={card} />
        </div>
      )}
    </li>
  );
}

/** A searchable list of cards. A click opens one in full, and its button adds it. */
export function Offers({ offers, label, ...row }: OffersProps): ReactElement {
  const [typed, setTyped] = useState('');
  const found = offers.filter(({ card }) => matches(card, typed));
  const groups = Map.groupBy(found, ({ card }) => (row.grouped ? card.subtitle : undefined));
  return (
    <>
      <TextField
        label={label}
        hideLabel
        type="search"
        placeholder={label}
        value={typed}
        onChange={setTyped}
      />
      <div className={styles.offers}>
        {[...groups].map(([group, members]) => (
          <Fragment key={group ?? ''}>
            {group && <h3>{group}</h3>}
            <ul>
              {members.map((offer) => (
                <OfferRow key={offer.card.id} offer={offer} {...row} />
              ))}
            </ul>
          </Fragment>
        ))}
        {found.length === 0 && typed && <Muted>Nothing matches “{typed}”.</Muted>}
      </div>
    </>
  );
}
