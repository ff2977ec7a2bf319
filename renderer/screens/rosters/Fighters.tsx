import { ArrowDown, ArrowUp, CircleAlert, Copy, X } from 'lucide-react';
import { type DragEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import type { FighterView, OpenRoster } from '../../../shared/contract/rosters.ts';
import { Portrait } from '../../miniatures/Portrait.tsx';
import { IconButton } from '../../ui/Button.tsx';
import styles from './builder.module.css';
import type { Draft } from './draft.ts';
import { copy, dismiss, moveTo, newFighterId } from './edits.ts';

const PORTRAIT_SIZE = 52;
const DRAG_TYPE = 'application/x-sightline-fighter';

interface FightersProps {
  draft: Draft;
  view: OpenRoster;
  selected: string | undefined;
  onSelect: (id: string) => void;
}

type FighterRowProps = FightersProps & { fighter: FighterView; place: number };

function Tools({ draft, view, fighter, place, onSelect }: FighterRowProps): ReactElement {
  const { id, card } = fighter;
  function makeCopy(): void {
    const copyId = newFighterId();
    draft.edit(copy(id, copyId));
    onSelect(copyId);
  }
  return (
    <div className={styles.tools}>
      <IconButton
        size="small"
        icon={ArrowUp}
        label={`Move ${card.name} up`}
        ruledOut={place === 0 ? 'It is first.' : undefined}
        onClick={() => draft.edit(moveTo(id, place - 1))}
      />
      <IconButton
        size="small"
        icon={ArrowDown}
        label={`Move ${card.name} down`}
        ruledOut={place === view.fighters.length - 1 ? 'It is last.' : undefined}
        onClick={() => draft.edit(moveTo(id, place + 1))}
      />
      <IconButton size="small" icon={Copy} label={`Copy ${card.name}`} onClick={makeCopy} />
      <IconButton
        size="small"
        icon={X}
        label={`Remove ${card.name}`}
        onClick={() => draft.edit(dismiss(id))}
      />
    </div>
  );
}

function FighterRow(props: FighterRowProps): ReactElement {
  const { draft, view, fighter, place, selected, onSelect } = props;
  const { id, card, unitName, items, cost } = fighter;
  const editable = view.revision > 0;
  const chosen = id === selected;
  const row = useRef<HTMLLIElement>(null);
  const [hovered, setHovered] = useState(false);
  useEffect(() => {
    if (chosen) row.current?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);

  function dragOver(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(DRAG_TYPE)) return;
    event.preventDefault();
    setHovered(true);
  }
  function drop(event: DragEvent): void {
    const dragged = event.dataTransfer.getData(DRAG_TYPE);
    setHovered(false);
    if (dragged && dragged !== id) draft.edit(moveTo(dragged, place));
  }

  const kind = card.name === unitName ? card.subtitle : unitName;
  return (
    <li
      ref={row}
      className={styles.fighter}
      data-selected={chosen}
      data-hovered={hovered}
      draggable={editable}
      onDragStart={(event) => event.dataTransfer.setData(DRAG_TYPE, id)}
      onDragOver={dragOver}
      onDragLeave={() => setHovered(false)}
      onDrop={drop}
    >
      <button
        type="button"
        className={styles.entry}
        aria-pressed={chosen}
        onClick={() => onSelect(id)}
      >
        {card.figure && (
          <Portrait figure={card.figure} size={PORTRAIT_SIZE} className={styles.portrait} />
        )}
        <span>
          <b>
            {card.name}
            {view.problems.some((problem) => problem.fighter === id) && (
              <CircleAlert role="img" aria-label="Breaks a rule" />
            )}
          </b>
          <small>
            {[kind, items.map(({ name }) => name).join(', ')].filter(Boolean).join(' · ')}
          </small>
        </span>
      </button>
      {editable && <Tools {...props} />}
      <span className={styles.cost}>{cost}</span>
    </li>
  );
}

export function Fighters(props: FightersProps): ReactElement {
  return (
    <ol className={styles.fighters} aria-label="Models">
      {props.view.fighters.map((fighter, place) => (
        <FighterRow key={fighter.id} {...props} fighter={fighter} place={place} />
      ))}
    </ol>
  );
}
