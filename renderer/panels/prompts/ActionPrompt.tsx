import { Check, ChevronUp, List, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { ActionView } from '../../../shared/prompt.ts';
import { Portrait } from '../../miniatures/Portrait.tsx';
import { aimAt, aimWith, press, sendAim } from '../../state/aiming.ts';
import { useBattle } from '../../state/battle.ts';
import type { PromptOf } from '../../state/choosing.ts';
import { glanceAt } from '../../state/gestures.ts';
import { reveal, select } from '../../state/selection.ts';
import { markerOf, pieceOf } from '../../state/stage.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { DropMenu } from '../../ui/DropMenu.tsx';
import { byKeyboard } from '../../ui/input-mode.ts';
import { attempt } from '../../ui/toasts.tsx';
import { AimList } from './AimList.tsx';
import styles from './prompts.module.css';

/** Beyond this many, ready models are shown by their portraits alone. */
const MOST_NAMED = 7;
const FACE_SIZE = 30;

function ActionButton({ action }: { action: ActionView }): ReactElement {
  const pressed = useBattle((state) => state.pressed);
  const actor = useBattle((state) => state.actor);
  const firstToEnd = useBattle(({ menu }) =>
    menu?.actions.find((each) => each.ends && !each.ruledOut),
  );
  const previewed = action.aim === 'none' && !action.ruledOut;
  return (
    <Button
      variant={action === firstToEnd ? 'primary' : 'plain'}
      aria-pressed={pressed?.id === action.id}
      data-action={action.id}
      tip={action.hint}
      ruledOut={action.ruledOut}
      onPointerEnter={() => (previewed ? aimWith({ actor, action: action.id }) : undefined)}
      onPointerLeave={() => aimAt(null)}
      onClick={() => attempt(press(action, byKeyboard()))}
    >
      {action.label}
      {action.cost && <span className={styles.cost}>{action.cost}</span>}
    </Button>
  );
}

function GroupButton({ name, actions }: { name: string; actions: ActionView[] }): ReactElement {
  const pressed = useBattle((state) => actions.find(({ id }) => id === state.pressed?.id));
  const items = actions.map((action) => ({
    ...action,
    aside: action.cost,
    onSelect: () => attempt(press(action, byKeyboard())),
  }));
  return (
    <DropMenu items={items}>
      <Button data-group={name} aria-pressed={pressed ? true : undefined}>
        {pressed?.label ?? name}
        <ChevronUp aria-hidden />
      </Button>
    </DropMenu>
  );
}

function Actions({ actions }: { actions: ActionView[] }): ReactNode {
  const groups = Map.groupBy(actions, ({ group }) => group);
  return actions.map((action) => {
    const group = groups.get(action.group) ?? [];
    if (!action.group || group.length === 1) {
      return <ActionButton key={action.id} action={action} />;
    }
    if (group[0] !== action) return null;
    return <GroupButton key={action.id} name={action.group} actions={group} />;
  });
}

function ReadyModels({ actors }: { actors: string[] }): ReactNode {
  return actors.map((id) => {
    const piece = pieceOf(id);
    const named = actors.length <= MOST_NAMED || !piece?.figure;
    const name = (piece ?? markerOf(id))?.name ?? 'Reserve';
    const choose = (): void => {
      reveal(id);
      attempt(select(id));
    };
    return (
      <Button
        key={id}
        aria-label={name}
        data-actor={id}
        data-square={named ? undefined : true}
        tip={named ? undefined : name}
        onPointerEnter={() => attempt(glanceAt(id))}
        onPointerLeave={() => attempt(glanceAt(undefined))}
        onClick={choose}
      >
        {piece?.figure && (
          <Portrait
            figure={piece.figure}
            size={FACE_SIZE}
            className={named ? styles.face : undefined}
          />
        )}
        {named && name}
      </Button>
    );
  });
}

/** Confirms, lists or cancels the pressed action. */
export function PressedControls(): ReactNode {
  const action = useBattle((state) => state.pressed);
  const actor = useBattle((state) => state.actor);
  const listing = useBattle((state) => state.listing);
  if (!action) return null;
  return (
    <>
      {action.aim === 'none' ? (
        <Button
          variant="primary"
          size="small"
          icon={Check}
          autoFocus={listing}
          onClick={() => sendAim({ actor, action: action.id })}
        >
          Confirm
        </Button>
      ) : (
        <IconButton
          size="small"
          icon={List}
          label="Choose from a list"
          aria-pressed={listing}
          onClick={() => useBattle.setState({ listing: !listing })}
        />
      )}
      <Button size="small" icon={X} onClick={() => attempt(press(action))}>
        Cancel
      </Button>
    </>
  );
}

export function ActionPrompt(props: { id: string; prompt: PromptOf<'action'> }): ReactElement {
  const actor = useBattle((state) => state.actor);
  const actions = useBattle((state) => state.menu?.actions) ?? [];
  const listed = useBattle(({ listing, pressed }) => (listing ? pressed : undefined));
  if (listed && listed.aim !== 'none') {
    return <AimList key={listed.id} id={props.id} actor={actor} action={listed.id} />;
  }
  return (
    <div className={styles.controls} role="group" aria-label="Actions" data-lesson="actions">
      {!actor && <ReadyModels actors={props.prompt.actors} />}
      <Actions actions={actions.filter(({ ends }) => !ends)} />
      <div className={styles.apart}>
        <Actions actions={actions.filter(({ ends }) => ends)} />
      </div>
    </div>
  );
}
