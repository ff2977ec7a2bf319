import { type ReactElement, type ReactNode, useState } from 'react';
import type { Sheet } from '../../shared/scene.ts';
import { useSideColour } from '../state/settings.ts';
import { useStage } from '../state/stage.ts';
import { CardView } from '../ui/CardView.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Badge, variables } from '../ui/layout.tsx';
import { Tip } from '../ui/Tip.tsx';
import styles from './panels.module.css';
import { Counters } from './TopBar.tsx';

interface SheetsProps {
  /** The selected piece. Of the sheets that describe pieces, only its own lists its cards. */
  current?: string;
  onPiece: (piece: string) => void;
}

function Hand({ sheet, onOpen }: { sheet: Sheet; onOpen: () => void }): ReactNode {
  if (sheet.cards.length === 0) return null;
  return (
    <div className={styles.hand}>
      {sheet.cards.map((card, index) => (
        <Tip key={index} side="left" content={<CardView card={card} />}>
          <button type="button" onClick={onOpen}>
            {card.name}
          </button>
        </Tip>
      ))}
    </div>
  );
}

function SheetDialog({ sheet, onClose }: { sheet: Sheet; onClose: () => void }): ReactElement {
  return (
    <Dialog title={sheet.title} wide={sheet.cards.length > 2} onClose={onClose}>
      <Counters counters={sheet.counters} />
      <ul className={styles.cards}>
        {sheet.cards.map((card, index) => (
          <li key={index}>
            <CardView card={card} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** Hero boards, hands and decks. */
export function Sheets({ current, onPiece }: SheetsProps): ReactNode {
  const sheets = useStage(({ scene }) => scene?.sheets);
  const colourOf = useSideColour();
  const [opened, setOpened] = useState<string>();
  if (!sheets?.length) return null;
  const open = sheets.find(({ id }) => id === opened);
  return (
    <section
      className={`${styles.panel} ${styles.sheets}`}
      aria-label="Sheets"
      data-panel="sheets"
      data-lesson="sheets"
      tabIndex={0}
    >
      {sheets.map((sheet) => {
        const { id, title, piece } = sheet;
        return (
          <div
            key={id}
            className={styles.sheet}
            data-current={piece !== undefined && piece === current}
            style={variables({ '--side': colourOf(sheet.side) })}
          >
            {piece ? (
              <button type="button" className={styles.sheetTitle} onClick={() => onPiece(piece)}>
                {title}
              </button>
            ) : (
              <p className={styles.sheetTitle}>{title}</p>
            )}
            {Boolean(sheet.faceDown) && <Badge>{sheet.faceDown} face down</Badge>}
            <Counters counters={sheet.counters} plain={sheet.counters.length > 2} />
            {(!piece || piece === current) && <Hand sheet={sheet} onOpen={() => setOpened(id)} />}
          </div>
        );
      })}
      {open && <SheetDialog sheet={open} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
