import { House, TriangleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import type { BattleView, SeatView } from '../../../shared/battle.ts';
import { CameraTools } from '../../panels/CameraTools.tsx';
import { Coach } from '../../panels/Coach.tsx';
import { Curtain } from '../../panels/Curtain.tsx';
import { KeysDialog } from '../../panels/KeysDialog.tsx';
import { Log } from '../../panels/Log.tsx';
import { Objective } from '../../panels/Objective.tsx';
import { InspectedCard } from '../../panels/PieceCard.tsx';
import { PreviewCard } from '../../panels/PreviewCard.tsx';
import { PromptBar } from '../../panels/prompts/PromptBar.tsx';
import { Referee } from '../../panels/Referee.tsx';
import { SeatsDialog } from '../../panels/Seats.tsx';
import { Sheets } from '../../panels/Sheets.tsx';
import { TopBar } from '../../panels/TopBar.tsx';
import { promptOf, useBattle } from '../../state/battle.ts';
import { useGameTheme } from '../../state/games.ts';
import { useLesson } from '../../state/lesson.ts';
import { hrefOf, type Route } from '../../state/route.ts';
import { inspect, reveal, select } from '../../state/selection.ts';
import { openBattle, reopenBattle } from '../../state/session.ts';
import { useStage } from '../../state/stage.ts';
import { onConnection } from '../../transport.ts';
import { Button, IconButton, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Empty, Loading } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { ResultDialog } from '../result/ResultDialog.tsx';
import { TableSettings } from '../settings/Settings.tsx';
import { BattleTable } from './BattleTable.tsx';
import { BattleTools, leaveFor } from './BattleTools.tsx';
import { battleKeys, useKeys } from './keys.ts';
import { installProbe } from './probe.ts';
import { Stage } from './Stage.tsx';

const TRAY_LINGERS_MS = 5000;

function playerName({ player, idle }: SeatView, seats: SeatView[]): string | undefined {
  if (idle) return undefined;
  if (player !== 'person') return `computer, ${player}`;
  return seats.filter((seat) => seat.player === 'person' && !seat.idle).length === 1
    ? 'you'
    : undefined;
}

function choosePiece(piece: string): void {
  const prompt = promptOf(useBattle.getState());
  reveal(piece);
  attempt(
    prompt?.kind === 'action' && prompt.actors.includes(piece) ? select(piece) : inspect(piece),
  );
}

/** Old dice leave the table once the player is free to act. A question about them keeps them. */
function useTrayClearing(): void {
  const acting = useBattle((state) => promptOf(state)?.kind === 'action');
  useEffect(() => {
    if (!acting) return undefined;
    const timer = setTimeout(() => useStage.setState({ tray: [] }), TRAY_LINGERS_MS);
    return () => clearTimeout(timer);
  }, [acting]);
}

function Dialogs({ view }: { view: BattleView }): ReactNode {
  const dialog = useBattle((state) => state.dialog);
  const close = (): void => useBattle.setState({ dialog: undefined });
  switch (dialog) {
    case 'seats':
      return <SeatsDialog view={view} onClose={close} />;
    case 'keys':
      return <KeysDialog onClose={close} />;
    case 'result':
      return view.result && <ResultDialog view={view} result={view.result} onClose={close} />;
    case 'settings':
      return (
        <Dialog title="Settings" wide onClose={close}>
          <TableSettings />
        </Dialog>
      );
    case undefined:
      return null;
  }
}

function Battle({ view, guided }: { view: BattleView; guided: boolean }): ReactElement {
  const game = useGameTheme(view.game);
  const inspected = useBattle((state) => state.inspected);
  const refereeing = useBattle((state) => state.referee !== undefined);
  const covered = useBattle((state) => state.curtain !== undefined);
  const show = useLesson(({ step }) => step?.show);
  const endGuide = (): void => location.replace(hrefOf('battle', view.id));
  useKeys(battleKeys);
  useTrayClearing();
  const top = (
    <TopBar
      name={view.name}
      leave={
        <IconButton
          icon={House}
          label="Home"
          tip="Home. The battle is saved."
          onClick={() => leaveFor('#/')}
        />
      }
      players={view.seats.map((seat) => playerName(seat, view.seats))}
      moving={view.thinking ?? view.prompt?.seat}
    >
      <BattleTools view={view} />
    </TopBar>
  );
  return (
    <>
      <Stage
        show={show}
        covered={covered}
        table={<BattleTable />}
        top={top}
        left={
          <>
            <Objective />
            {refereeing ? <Referee view={view} /> : <InspectedCard />}
          </>
        }
        right={
          <>
            <CameraTools name={view.name} selected={inspected} />
            {guided && game && <Coach steps={game.tutorial} onEnd={endGuide} />}
            <Sheets current={inspected} onPiece={choosePiece} />
            <Log />
          </>
        }
        bottom={<PromptBar view={view} />}
      />
      <PreviewCard />
      {!covered && <Dialogs view={view} />}
    </>
  );
}

/** `#/battle/ID`, and with `?guide` the game's guided first battle. */
export function BattleScreen({ args: [id = ''], query }: Route): ReactElement {
  const view = useBattle((state) => state.view);
  const failure = useBattle((state) => state.failure);
  const curtain = useBattle((state) => state.curtain);
  useEffect(installProbe, []);
  useEffect(() => openBattle(id), [id]);
  useEffect(() => onConnection((connected) => (connected ? reopenBattle() : undefined)), []);
  if (failure) {
    return (
      <Empty icon={TriangleAlert} title="This battle could not be opened" text={failure}>
        <Button onClick={reopenBattle}>Try again</Button>
        <LinkButton href={hrefOf('replay', id)}>Watch its replay</LinkButton>
        <LinkButton href="#/">Home</LinkButton>
      </Empty>
    );
  }
  return (
    <>
      {view ? (
        <Battle key={view.id} view={view} guided={query.has('guide')} />
      ) : (
        <Loading text="Setting the table" />
      )}
      {curtain && <Curtain {...curtain} />}
    </>
  );
}
