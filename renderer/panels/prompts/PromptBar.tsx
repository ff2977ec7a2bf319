import { Bot, FastForward, Lightbulb, Pause, Play, Trophy, X } from 'lucide-react';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import type { BattleView } from '../../../shared/battle.ts';
import type { ActionView, AimKind, Prompt } from '../../../shared/prompt.ts';
import { capitalised } from '../../../shared/words.ts';
import { liveActions, promptOf, seatName, useBattle } from '../../state/battle.ts';
import { showHint } from '../../state/gestures.ts';
import { answer, answerForMe, hurry, setPaused } from '../../state/session.ts';
import { useSideColour } from '../../state/settings.ts';
import { pieceOf, useStage } from '../../state/stage.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { byKeyboard } from '../../ui/input-mode.ts';
import { variables } from '../../ui/layout.tsx';
import { RuleText } from '../../ui/RuleText.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { OrderMenu } from '../Seats.tsx';
import { Swatch } from '../TopBar.tsx';
import { ActionPrompt, PressedControls } from './ActionPrompt.tsx';
import { DicePrompt } from './DicePrompt.tsx';
import { DistributePrompt } from './DistributePrompt.tsx';
import { OptionsPrompt } from './OptionsPrompt.tsx';
import styles from './prompts.module.css';
import { Toggles } from './Toggles.tsx';

const AIM_ADVICE: Record<AimKind, string> = {
  none: 'choose its options, then confirm.',
  piece: 'click a target.',
  square: 'click a square.',
  point: 'click a place on the table.',
  facing: 'click the way to face.',
};
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function adviceFor({ aim, turns }: ActionView, listing: boolean): string {
  if (listing && aim !== 'none')
    return `choose from the list.${turns ? ' R sets the facing.' : ''}`;
  return AIM_ADVICE[aim] + (turns ? ' Drag to set the facing.' : '');
}

/** The arrow keys walk through the buttons of a group. */
function walk(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  const { target } = event;
  if (!step || event.defaultPrevented || !(target instanceof HTMLButtonElement)) return;
  const buttons = [
    ...(target.closest('[role="group"][aria-label]')?.querySelectorAll('button') ?? []),
  ];
  buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
  event.preventDefault();
  event.stopPropagation();
}

function Advice(): ReactNode {
  const hint = useBattle((state) => state.hint);
  if (!hint) return null;
  return (
    <div className={`${styles.line} ${styles.hint}`}>
      <Lightbulb aria-hidden />
      <p role="status" aria-label="Hint">
        {capitalised(hint.why)}
      </p>
      <Button size="small" autoFocus={byKeyboard()} onClick={() => answer(hint.answer)}>
        Do that
      </Button>
      <IconButton
        size="small"
        icon={X}
        label="Hide the hint"
        onClick={() => useBattle.setState({ hint: undefined })}
      />
    </div>
  );
}

/** What a click on the table would do with the selected model. */
function NextClick({ said }: { said: string }): ReactNode {
  const name = useBattle(({ actor }) => pieceOf(actor)?.name);
  const places = useBattle((state) => liveActions(state).some(({ aim }) => aim !== 'piece'));
  const targets = useBattle(({ menu }) => Boolean(menu?.targets.length));
  const clicks = [places && 'a place', targets && 'a ringed target'].filter(Boolean).join(' or ');
  const refereeing = useBattle(({ referee }) => referee !== undefined);
  if (refereeing)
    return <span className={styles.next}>Clicks on the table go to the referee.</span>;
  if (!name || !clicks || (said.includes(name) && /click/i.test(said))) return null;
  return (
    <span className={styles.next}>
      {said.includes(name) ? 'Click' : `${name}: click`} {clicks}.
    </span>
  );
}

function Asking({ view, prompt }: { view: BattleView; prompt: Prompt }): ReactElement {
  const pressed = useBattle((state) => state.pressed);
  const listing = useBattle((state) => state.listing);
  const text = pressed ? `${pressed.label}: ${adviceFor(pressed, listing)}` : prompt.text;
  return (
    <>
      <Advice />
      <div className={styles.line}>
        <Swatch side={prompt.seat} />
        <p role="status" aria-label="Prompt">
          <b>{seatName(view, prompt.seat)}</b> <RuleText text={text} />{' '}
          {!pressed && <NextClick said={text} />}
        </p>
        <Toggles />
        <PressedControls />
        <OrderMenu view={view} prompt={prompt} />
        {prompt.kind !== 'dice' && (
          <Button
            variant="quiet"
            size="small"
            icon={Lightbulb}
            tip="Shows what the computer would do, and why (H)"
            onClick={() => attempt(showHint)}
          >
            Hint
          </Button>
        )}
        <Button
          variant="quiet"
          size="small"
          icon={Bot}
          tip="The computer takes this one decision"
          onClick={answerForMe}
        >
          Do it for me
        </Button>
      </div>
      {prompt.kind === 'action' && <ActionPrompt id={view.id} prompt={prompt} />}
      {prompt.kind === 'options' && <OptionsPrompt prompt={prompt} onAnswer={answer} />}
      {prompt.kind === 'distribute' && <DistributePrompt prompt={prompt} onAnswer={answer} />}
      {prompt.kind === 'dice' && <DicePrompt prompt={prompt} onAnswer={answer} />}
    </>
  );
}

function Waiting({ view }: { view: BattleView }): ReactElement {
  const paused = useBattle((state) => state.paused);
  const thought = useStage((stage) => stage.thought);
  const seat = view.thinking ?? view.prompt?.seat;
  const computer = view.thinking !== undefined;
  const doing = paused ? 'The computer is paused.' : (thought ?? 'The computer is playing…');
  return (
    <>
      <div className={styles.line}>
        <Swatch side={seat} />
        <p role="status" aria-label="Prompt">
          <b>{seatName(view, seat)}</b> {computer ? doing : 'Playing out…'}
        </p>
      </div>
      <div className={styles.controls}>
        {!paused && (
          <Button icon={FastForward} tip="Skips to your next decision (Space)" onClick={hurry}>
            Skip ahead
          </Button>
        )}
        {computer && (
          <Button
            icon={paused ? Play : Pause}
            variant={paused ? 'primary' : 'quiet'}
            onClick={() => setPaused(!paused)}
          >
            {paused ? 'Go on' : 'Pause'}
          </Button>
        )}
      </div>
    </>
  );
}

function Finished({ headline }: { headline: string }): ReactElement {
  return (
    <>
      <div className={styles.line}>
        <p role="status" aria-label="Prompt">
          <b>The battle is over.</b> {headline}
        </p>
      </div>
      <div className={styles.controls}>
        <Button
          variant="primary"
          icon={Trophy}
          onClick={() => useBattle.setState({ dialog: 'result' })}
        >
          Show the result
        </Button>
      </div>
    </>
  );
}

/** Says whose move it is, and holds the controls that answer. */
export function PromptBar({ view }: { view: BattleView }): ReactElement {
  const prompt = useBattle(promptOf);
  const colour = useSideColour()(view.thinking ?? view.prompt?.seat);
  return (
    <section
      className={styles.bar}
      aria-label="Your move"
      data-panel="prompt"
      style={variables({ '--side': colour })}
      onKeyDown={walk}
    >
      {prompt && <Asking key={view.revision} view={view} prompt={prompt} />}
      {!prompt && !view.result && <Waiting view={view} />}
      {view.result && <Finished headline={view.result.headline} />}
    </section>
  );
}
