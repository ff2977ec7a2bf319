import type { ReactNode } from 'react';
import type { Card } from '../../shared/scene.ts';
import { useBattle } from '../state/battle.ts';
import { useSideColour } from '../state/settings.ts';
import { useStage } from '../state/stage.ts';
import { CardView, Keywords } from '../ui/CardView.tsx';
import { CounterView } from '../ui/CounterView.tsx';
import { Badge, Row, variables } from '../ui/layout.tsx';
import { Fold, useFolded } from './Fold.tsx';
import styles from './panels.module.css';

interface PieceCardProps {
  id?: string;
  /** Without one, the card says only what the scene knows. */
  card?: Card;
  /** It is shown for a hover. */
  passing?: boolean;
}

export function PieceCard({ id, card: known, passing }: PieceCardProps): ReactNode {
  const piece = useStage(({ scene }) => scene?.pieces.find((each) => each.id === id));
  const folded = useFolded('card');
  const colourOf = useSideColour();
  if (!piece) return null;
  const card = known ?? { id: piece.id, name: piece.name, figure: piece.figure };
  const { wounds } = piece;
  return (
    <section
      className={`${styles.panel} ${styles.card}`}
      aria-label="Card"
      data-panel="card"
      data-passing={passing}
      tabIndex={0}
      style={variables({ '--side': colourOf(piece.side) })}
    >
      <CardView card={folded ? { id: card.id, name: card.name } : { ...card, cost: undefined }}>
        {(wounds ?? piece.spent) && (
          <Row spread>
            {wounds && (
              <CounterView
                counter={{ id: 'health', label: 'Health', value: wounds.left, max: wounds.max }}
              />
            )}
            {piece.spent && <Badge>Has acted</Badge>}
          </Row>
        )}
        <Keywords keywords={piece.statuses} />
      </CardView>
      <Fold panel="card" />
    </section>
  );
}

/** The card of the piece under the pointer, or else of the selected one. */
export function InspectedCard(): ReactNode {
  const id = useBattle(({ glance, inspected }) => glance?.piece ?? inspected);
  const card = useBattle(({ glance, inspection }) => (glance?.inspection ?? inspection)?.card);
  const passing = useBattle(({ inspected }) => id !== inspected);
  return card && <PieceCard id={id} card={card} passing={passing} />;
}
