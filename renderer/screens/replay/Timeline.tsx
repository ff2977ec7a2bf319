import {
  ChevronFirst,
  ChevronLast,
  GitBranch,
  Pause,
  Play,
  StepBack,
  StepForward,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { Replay } from '../../../shared/battle.ts';
import { enterBattle } from '../../state/session.ts';
import { call } from '../../transport.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { variables } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import styles from './Replay.module.css';
import type { Playhead } from './use-playhead.ts';

/** The share of the timeline that a round's label needs to itself. */
const LABEL_ROOM = 0.04;

function roundMarks(frames: Replay['frames']): { round: number; share: number }[] {
  const marks: { round: number; share: number }[] = [];
  for (const [index, { round }] of frames.entries()) {
    const share = index / Math.max(1, frames.length - 1);
    const starts = round > 0 && round !== frames[index - 1]?.round;
    if (starts && share - (marks.at(-1)?.share ?? -1) >= LABEL_ROOM) marks.push({ round, share });
  }
  return marks;
}

export function Timeline({
  replay,
  playhead,
}: {
  replay: Replay;
  playhead: Playhead;
}): ReactElement {
  const { frame, playing, seek, setPlaying } = playhead;
  const last = replay.frames.length - 1;
  const over = frame === last && replay.battle.outcome !== undefined;
  const branch = (): void =>
    attempt(call('replay.branch', { id: replay.battle.id, frame }).then(enterBattle));
  return (
    <section className={styles.timeline} aria-label="Playback" data-panel="timeline">
      <IconButton icon={ChevronFirst} label="To the start" onClick={() => seek(0)} />
      <IconButton icon={StepBack} label="Step back" onClick={() => seek(frame - 1)} />
      <IconButton
        variant="primary"
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        onClick={() => setPlaying(!playing)}
      />
      <IconButton icon={StepForward} label="Step forward" onClick={() => seek(frame + 1)} />
      <IconButton icon={ChevronLast} label="To the end" onClick={() => seek(last)} />
      <div className={styles.track}>
        <input
          type="range"
          aria-label="Timeline"
          min={0}
          max={last}
          value={frame}
          onChange={(event) => seek(event.target.valueAsNumber)}
        />
        <div className={styles.rounds} aria-hidden>
          {roundMarks(replay.frames).map(({ round, share }) => (
            <span key={share} style={variables({ '--at': `${share * 100}%` })}>
              R{round}
            </span>
          ))}
        </div>
      </div>
      <span className={styles.count}>
        {frame + 1} / {last + 1}
      </span>
      <Button
        icon={GitBranch}
        tip="Starts a new battle from this moment, with fresh dice. This one stays as it is."
        ruledOut={over ? 'The battle is over here. Step back first.' : undefined}
        onClick={branch}
      >
        Play on from here
      </Button>
    </section>
  );
}
