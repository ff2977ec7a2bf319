import type { ReactElement, ReactNode } from 'react';
import type { Counter } from '../../shared/scene.ts';
import { useSideColour } from '../state/settings.ts';
import { useStage } from '../state/stage.ts';
import { CounterView } from '../ui/CounterView.tsx';
import { variables } from '../ui/layout.tsx';
import panels from './panels.module.css';
import styles from './TopBar.module.css';

/** A side's colour, in a shape of its own. */
export function Swatch({ side }: { side: number | null | undefined }): ReactElement {
  const style = variables({ '--side': useSideColour()(side) });
  return <span className={styles.swatch} data-side={side} style={style} />;
}

export function Counters({ counters, plain }: { counters: Counter[]; plain?: boolean }): ReactNode {
  if (counters.length === 0) return null;
  return (
    <div className={panels.counters}>
      {counters.map((counter) => (
        <CounterView key={counter.id} counter={counter} plain={plain} />
      ))}
    </div>
  );
}

interface TopBarProps {
  name: string;
  /** The way out, at the left. */
  leave: ReactNode;
  /** Who plays each side. */
  players?: (string | undefined)[];
  moving?: number;
  children: ReactNode;
}

/** The round and the score, with the screen's tools at the right. */
export function TopBar({ name, leave, players, moving, children }: TopBarProps): ReactNode {
  const scene = useStage((stage) => stage.scene);
  const colourOf = useSideColour();
  if (!scene) return null;
  const round = `Round ${scene.round}${scene.lastRound ? ` of ${scene.lastRound}` : ''}`;
  return (
    <header className={styles.bar} data-panel="top">
      {leave}
      <div className={styles.name}>
        <h1>{name}</h1>
        <p>
          {scene.round > 0 && <b>{round} · </b>}
          {scene.phase}
        </p>
      </div>
      <div className={styles.score} data-lesson="counters" role="group" aria-label="Score">
        {scene.sides.map((side, index) => (
          <div
            key={index}
            className={styles.side}
            data-moving={index === moving}
            style={variables({ '--side': colourOf(index) })}
          >
            <p>
              <Swatch side={index} />
              {side.name}
              <small>{players?.[index]}</small>
            </p>
            <Counters counters={side.counters} plain />
          </div>
        ))}
      </div>
      <div className={styles.tools}>{children}</div>
    </header>
  );
}
