import { Move, Plus, Trash2, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { BattleView, DialView } from '../../shared/battle.ts';
import type { Piece } from '../../shared/scene.ts';
import { useBattle } from '../state/battle.ts';
import { override } from '../state/gestures.ts';
import { useCall } from '../state/query.ts';
import { inspect } from '../state/selection.ts';
import { change } from '../state/session.ts';
import { call } from '../transport.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Select, Stepper, Toggle } from '../ui/fields.tsx';
import { Muted, Row } from '../ui/layout.tsx';
import { attempt } from '../ui/toasts.tsx';
import styles from './panels.module.css';

function Dial({ dial, piece }: { dial: DialView; piece?: string }): ReactElement {
  const set = (value: number): void => override({ kind: 'dial', piece, dial: dial.id, value });
  if (dial.min === 0 && dial.max === 1) {
    return (
      <Toggle label={dial.label} checked={dial.value === 1} onChange={(on) => set(Number(on))} />
    );
  }
  return (
    <Row spread>
      {dial.label}
      <Stepper {...dial} onChange={set} />
    </Row>
  );
}

function PieceTools({ piece }: { piece: Piece }): ReactElement {
  const moving = useBattle(({ referee }) => referee?.kind === 'move');
  return (
    <>
      <Row>
        <Button
          icon={Move}
          aria-pressed={moving}
          onClick={() => useBattle.setState({ referee: { kind: moving ? 'pick' : 'move' } })}
        >
          Move
        </Button>
        <Button
          icon={Trash2}
          variant="danger"
          onClick={() => override({ kind: 'remove', piece: piece.id })}
        >
          Remove
        </Button>
      </Row>
      {moving && <Muted>Click its new place. Drag to set its facing.</Muted>}
    </>
  );
}

function AddUnit(props: { sides: string[]; units: { id: string; name: string }[] }): ReactElement {
  const adding = useBattle(({ referee }) => referee?.kind === 'add');
  const [unit, setUnit] = useState(props.units[0]?.id ?? '');
  const [side, setSide] = useState('0');
  const disarm = (): void => useBattle.setState({ referee: { kind: 'pick' } });
  const arm = (): void =>
    useBattle.setState({ referee: { kind: 'add', unit, side: Number(side) } });
  return (
    <div className={styles.section} onChange={disarm}>
      <Select
        label="Model to add"
        value={unit}
        choices={props.units.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setUnit}
      />
      <Select
        label="Its side"
        hideLabel
        value={side}
        choices={props.sides.map((label, index) => ({ value: String(index), label }))}
        onChange={setSide}
      />
      <Button icon={Plus} aria-pressed={adding} onClick={adding ? disarm : arm}>
        {adding ? 'Click its place' : 'Add'}
      </Button>
    </div>
  );
}

function Overrides({ view }: { view: BattleView }): ReactElement {
  const inspected = useBattle((state) => state.inspected);
  const { pieces, sides } = view.scene;
  const piece = pieces.find(({ id }) => id === inspected);
  const { data } = useCall('battle.referee', { id: view.id, piece: piece?.id }, view.revision);
  const choices = pieces.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <Select
        label="Change"
        hint={piece ? undefined : 'Or click a model on the table.'}
        value={piece?.id ?? ''}
        choices={[{ value: '', label: 'The battle' }, ...choices]}
        onChange={(id) => attempt(inspect(id || undefined))}
      />
      {piece && <PieceTools piece={piece} />}
      {data?.dials.map((dial) => (
        <Dial key={dial.id} dial={dial} piece={piece?.id} />
      ))}
      {!piece && data && data.units.length > 0 && (
        <AddUnit sides={sides.map(({ name }) => name)} units={data.units} />
      )}
    </>
  );
}

/** For house rules and real dice. Everything done here is logged as the referee's. */
export function Referee({ view }: { view: BattleView }): ReactElement {
  return (
    <section className={styles.panel} aria-label="Referee" data-panel="referee">
      <Row spread>
        <h2 className={styles.title}>Referee</h2>
        <IconButton
          size="small"
          icon={X}
          label="Close the referee's tools"
          onClick={() => useBattle.setState({ referee: undefined })}
        />
      </Row>
      <Toggle
        label="Type in real dice"
        checked={view.realDice}
        onChange={(on) => change(({ id }) => call('battle.realDice', { id, on }))}
      />
      {view.noOverride ? <Muted>{view.noOverride}</Muted> : <Overrides view={view} />}
    </section>
  );
}
