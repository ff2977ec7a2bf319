import { useEffect, useState } from 'react';
import type { Replay } from '../../../shared/battle.ts';
import { playSpeed } from '../../state/settings.ts';
import { abandonPlayback, playFrames, useStage } from '../../state/stage.ts';
import { call } from '../../transport.ts';
import { attempt } from '../../ui/toasts.tsx';

/** The least time that a frame is on show while playing, so that even Instant can be followed. */
const FRAME_MS = 350;
const MOST_HURRY = 3;

export interface Playhead {
  frame: number;
  playing: boolean;
  /** Jumps to a frame. One step forward is played out. */
  seek: (frame: number) => void;
  setPlaying: (playing: boolean) => void;
}

/** Keeps the stage at one frame of a replay, and moves on from it while playing. */
export function usePlayhead({ battle, frames }: Replay): Playhead {
  const last = frames.length - 1;
  const [head, setHead] = useState({ frame: 0, animated: false });
  const [shown, setShown] = useState<typeof head>();
  const [wanted, setWanted] = useState(false);
  const playing = wanted && head.frame < last;

  useEffect(() => {
    let current = true;
    attempt(async () => {
      const frame = await call('replay.frame', { id: battle.id, frame: head.frame });
      if (!current) return;
      useStage.setState({ log: frames.slice(0, head.frame).flatMap(({ events }) => events) });
      if (!head.animated) useStage.setState({ tray: [], banner: undefined });
      await playFrames([frame], !head.animated);
      setShown(head);
    });
    return () => {
      current = false;
      abandonPlayback();
    };
  }, [battle.id, frames, head]);

  useEffect(() => {
    if (!playing || shown !== head) return undefined;
    const next = (): void => setHead({ frame: head.frame + 1, animated: true });
    const timer = setTimeout(next, FRAME_MS / Math.min(playSpeed(), MOST_HURRY));
    return () => clearTimeout(timer);
  }, [playing, shown, head]);

  return {
    frame: head.frame,
    playing,
    seek(to) {
      const frame = Math.max(0, Math.min(last, to));
      setWanted(false);
      if (frame !== head.frame)
        setHead({ frame, animated: frame === head.frame + 1 && shown === head });
    },
    setPlaying(on) {
      if (on && head.frame === last) setHead({ frame: 0, animated: false });
      setWanted(on);
    },
  };
}
