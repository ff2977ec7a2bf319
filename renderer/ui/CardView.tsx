import type { ReactElement, ReactNode } from 'react';
import type { Card, Keyword, Stat, Tone } from '../../shared/scene.ts';
import { Portrait } from '../miniatures/Portrait.tsx';
import { useGames } from '../state/games.ts';
import { entryFor, openRules } from '../state/rules.ts';
import styles from './cards.module.css';
import { RuleText } from './RuleText.tsx';
import { Tip } from './Tip.tsx';

const PORTRAIT_SIZE = 60;

export function Keywords({ keywords }: { keywords?: (Keyword & { tone?: Tone })[] }): ReactNode {
  const entries = useGames(({ current }) => current?.reference) ?? [];
  if (!keywords?.length) return null;
  return (
    <div className={styles.keywords}>
      {keywords.map(({ name, text, manual, tone }, index) => {
        const entry = entryFor(entries, name);
        return (
          <Tip key={index} content={manual ? `${text}\nApply it with the referee's tools.` : text}>
            <button
              type="button"
              className={styles.keyword}
              data-tone={tone ?? 'neutral'}
              data-manual={manual ? true : undefined}
              onClick={(event) => (entry ? openRules(entry.title) : event.preventDefault())}
            >
              {manual ? `${name} (not automated)` : name}
            </button>
          </Tip>
        );
      })}
    </div>
  );
}

export function Stats({ stats }: { stats?: Stat[] }): ReactNode {
  if (!stats?.length) return null;
  return (
    <dl className={styles.stats}>
      {stats.map(({ label, value, hint, house }, index) => {
        const origin = house ? 'A house value: the rulebook does not give one.' : undefined;
        return (
          <Tip key={index} content={[hint, origin].filter(Boolean).join('\n')}>
            <div data-house={house ? true : undefined}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          </Tip>
        );
      })}
    </dl>
  );
}

interface CardViewProps {
  card: Card;
  /** Draws it as a weapon or a spell within another card. */
  part?: boolean;
  /** Shown below the name. */
  children?: ReactNode;
}

/** A unit, a weapon, a spell or a card from a hand. It has no frame of its own. */
export function CardView({ card, part, children }: CardViewProps): ReactElement {
  return (
    <div className={part ? `${styles.card} ${styles.part}` : styles.card}>
      <div className={styles.head}>
        {card.figure && (
          <Portrait figure={card.figure} size={PORTRAIT_SIZE} className={styles.portrait} />
        )}
        <div>
          <p className={styles.name}>{card.name}</p>
          {card.subtitle && <p className={styles.subtitle}>{card.subtitle}</p>}
        </div>
        {card.cost !== undefined && (
          <Tip content="Cost">
            <span className={styles.cost}>{card.cost}</span>
          </Tip>
        )}
      </div>
      {children}
      <Details card={card} />
    </div>
  );
}

function Details({ card }: { card: Card }): ReactElement {
  return (
    <>
      <Stats stats={card.stats} />
      <Keywords keywords={card.keywords} />
      {card.text && (
        <p className={styles.text}>
          <RuleText text={card.text} />
        </p>
      )}
      {card.parts?.map((each, index) => (
        <CardView key={index} card={each} part />
      ))}
    </>
  );
}

/** A card without its heading, for a place that already shows its name. */
export function CardDetails({ card }: { card: Card }): ReactElement {
  return (
    <div className={styles.card}>
      <Details card={card} />
    </div>
  );
}
