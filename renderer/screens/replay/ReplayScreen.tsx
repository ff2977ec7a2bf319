import { ArrowLeft, ChartColumn } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Replay } from '../../../shared/battle.ts';
import { CameraTools } from '../../panels/CameraTools.tsx';
import { Log } from '../../panels/Log.tsx';
import { Objective } from '../../panels/Objective.tsx';
import { PieceCard } from '../../panels/PieceCard.tsx';
import { Sheets } from '../../panels/Sheets.tsx';
import { TopBar } from '../../panels/TopBar.tsx';
import { useGameTheme } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { hrefOf, type Route } from '../../state/route.ts';
import { clearStage, skipPlayback, useStage } from '../../state/stage.ts';
import { Await } from '../../ui/Await.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Loading } from '../../ui/layout.tsx';
import { cameraKeys, useKeys } from '../battle/keys.ts';
import { Stage, StageTable } from '../battle/Stage.tsx';
import { ExportMenu } from '../files/ExportMenu.tsx';
import { Summary } from './Summary.tsx';
import { Timeline } from './Timeline.tsx';
import { usePlayhead } from './use-playhead.ts';

function Replayer({ replay }: { replay: Replay }): ReactElement {
  const { id, name, game, outcome } = replay.battle;
  const playhead = usePlayhead(replay);
  const staged = useStage(({ scene }) => scene !== undefined);
  const spot = useStage((stage) => stage.spot);
  const [selected, setSelected] = useState<string>();
  const [summary, setSummary] = useState(false);
  useGameTheme(game);
  useEffect(() => clearStage, []);
  useKeys(() => ({
    ...cameraKeys(selected),
    ' ': () => playhead.setPlaying(!playhead.playing),
    arrowleft: () => playhead.seek(playhead.frame - 1),
    arrowright: () => playhead.seek(playhead.frame + 1),
  }));
  if (!staged) return <Loading text="Setting the table" />;

  const pick = ({ target }: { target?: string }): void => {
    skipPlayback();
    setSelected(target);
  };
  const leave = (
    <LinkButton variant="quiet" icon={ArrowLeft} href={hrefOf('battles')}>
      Battles
    </LinkButton>
  );
  return (
    <>
      <Stage
        table={<StageTable preview={spot} selected={selected} onPick={pick} />}
        top={
          <TopBar name={`Replay: ${name}`} leave={leave}>
            <Button variant="quiet" icon={ChartColumn} onClick={() => setSummary(true)}>
              Summary
            </Button>
            <ExportMenu kind="battle" id={id} />
            {!outcome && <LinkButton href={hrefOf('battle', id)}>Back to the battle</LinkButton>}
          </TopBar>
        }
        left={
          <>
            <Objective />
            <PieceCard id={selected} />
          </>
        }
        right={
          <>
            <CameraTools name={name} selected={selected} />
            <Sheets current={selected} onPiece={setSelected} />
            <Log />
          </>
        }
        bottom={<Timeline replay={replay} playhead={playhead} />}
      />
      {summary && <Summary replay={replay} onClose={() => setSummary(false)} />}
    </>
  );
}

/** `#/replay/ID` */
export function ReplayScreen({ args: [id = ''] }: Route): ReactElement {
  return (
    <Await query={useCall('replay.open', { id })}>
      {(replay) => <Replayer key={replay.battle.id} replay={replay} />}
    </Await>
  );
}
