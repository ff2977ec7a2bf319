import { type ReactElement, type ReactNode, useMemo } from 'react';
import { DiceTray } from '../../panels/DiceTray.tsx';
import type { TabletopProps } from '../../scene/contract.ts';
import { Tabletop } from '../../scene/Tabletop.tsx';
import { qualityOf, useSettings } from '../../state/settings.ts';
import { table, useStage } from '../../state/stage.ts';
import styles from './Stage.module.css';

/** What the panels cover of each edge, in rem. The columns hang beside the far edge, which is narrower. */
const COVERED = { top: 3.25, bottom: 5.5, left: 14, right: 12 };

type StageTableProps = Omit<TabletopProps, 'board' | 'scene' | 'quality'>;

/** The 3D table, showing what is on the stage, under the player's settings. */
export function StageTable(props: StageTableProps): ReactNode {
  const scene = useStage((stage) => stage.scene);
  const setting = useStage((stage) => stage.setting);
  const ruler = useStage((stage) => stage.ruler);
  const panels = useStage((stage) => stage.panels);
  const settings = useSettings();
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const inset = useMemo(() => {
    const [left, right] = panels ? [COVERED.left * rem, COVERED.right * rem] : [0, 0];
    return { top: COVERED.top * rem, bottom: COVERED.bottom * rem, left, right };
  }, [panels, rem]);
  if (!scene || !setting) return null;
  return (
    <Tabletop
      {...props}
      ref={table}
      board={setting.board}
      pictureUrl={setting.pictureUrl}
      scene={scene}
      quality={qualityOf(settings)}
      colourBlind={settings.colourBlind}
      follow={settings.follow}
      ruler={ruler}
      inset={inset}
    />
  );
}

function Banner(): ReactNode {
  const banner = useStage((stage) => stage.banner);
  return banner && <p className={styles.banner}>{banner}</p>;
}

type Slots = Partial<Record<'table' | 'top' | 'left' | 'right' | 'bottom', ReactNode>>;

interface StageProps extends Slots {
  /** The panel that the guide points at. */
  show?: string;
  /** Something covers the stage, so it takes no input. */
  covered?: boolean;
}

/** The layout that battles and replays share: the table fills the window, under a few panels. */
export function Stage(props: StageProps): ReactElement {
  const hidden = !useStage((stage) => stage.panels);
  return (
    <main className={styles.stage} data-show={props.show} inert={props.covered}>
      <div className={styles.table}>{props.table}</div>
      <div className={styles.panels}>
        {props.top}
        <div className={`${styles.column} ${styles.left}`} data-hidden={hidden}>
          {props.left}
        </div>
        <div className={`${styles.column} ${styles.middle}`}>
          <Banner />
          <div className={styles.tray}>
            <DiceTray />
          </div>
        </div>
        <div className={`${styles.column} ${styles.right}`} data-hidden={hidden}>
          {props.right}
        </div>
        {props.bottom}
      </div>
    </main>
  );
}
