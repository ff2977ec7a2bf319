import type { BattleView, Update } from '../../shared/battle.ts';
import type { Input } from '../../shared/contract/index.ts';
import type { Answer } from '../../shared/prompt.ts';
import { call } from '../transport.ts';
import { attempt, messageOf, toast } from '../ui/toasts.tsx';
import { BLANK_DRAFT, NO_BATTLE, seatName, useBattle } from './battle.ts';
import { clearChoices } from './choosing.ts';
import { go, hrefOf } from './route.ts';
import { prepareSelection } from './selection.ts';
import { playSpeed } from './settings.ts';
import { clearStage, playFrames, skipPlayback, table, useStage } from './stage.ts';

type Cited = Pick<BattleView, 'id' | 'revision'>;
type Change = (battle: Cited) => Promise<Update>;

/** One visit to the battle screen. Work that outlives its session stops touching the screen. */
interface Session {
  id: string;
  /** Changes that wait for their turn, since each cites the revision that the last one left. */
  queue: Change[];
  running: boolean;
  /** Events are skipped until a person is next asked something. */
  hurried: boolean;
  /** The seat that was last at the screen. */
  viewer?: number;
  picturedAt: number;
}

/** With nothing to animate, the computer plays for this long between redraws of the table. */
const BATCH_MS = 600;
const PICTURE_WIDTH = 720;
const PICTURE_EVERY_MS = 30_000;
const PICTURE_DELAY_MS = 800;

let session: Session | undefined;

/** Goes to a battle that has just been made. `guided` starts the game's lesson. */
export function enterBattle({ view, notice }: Update, guided = false): void {
  if (notice) toast(notice);
  go(hrefOf('battle', view.id) + (guided ? '?guide' : ''));
}

/** Opens a battle on the battle screen, and returns the way to close it. */
export function openBattle(id: string): () => void {
  const mine: Session = { id, queue: [], running: false, hurried: false, picturedAt: -Infinity };
  session = mine;
  reopenBattle();
  return () => {
    session = undefined;
    clearStage();
    useBattle.setState(NO_BATTLE, true);
  };
}

/** Reads the battle again from the store, which is always right. */
export function reopenBattle(): void {
  useBattle.setState({ failure: undefined, paused: false });
  change(async ({ id }) => ({ ...(await call('battle.open', { id })), rewound: true }));
}

/** Queues a change to the battle. Its events are played out, and then the computer moves. */
export function change(request: Change): void {
  session?.queue.push(request);
  wake();
}

export function answer(reply: Answer): void {
  decide((battle) => call('battle.answer', { ...battle, answer: reply }));
}

export function answerForMe(): void {
  decide((battle) => call('battle.auto', battle));
}

function decide(request: Change): void {
  if (useBattle.getState().busy) return;
  useStage.setState({ tray: [], thought: undefined });
  change(async (battle) => {
    const update = await request(battle);
    const caused = update.frames.flatMap(({ events }) => events.map(({ kind }) => kind));
    useBattle.setState({ lastAnswer: { caused } });
    return update;
  });
}

export function undo(): void {
  const { view, busy } = useBattle.getState();
  if (view?.noUndo) toast(view.noUndo, 'warn');
  else if (!busy) change((battle) => call('battle.undo', battle));
}

/** Sent at once rather than in its turn, so that it cancels the computer's thinking. */
export function changeSeat(seat: Omit<Input<'battle.seat'>, 'id'>): void {
  if (!session) return;
  const sent = call('battle.seat', { id: session.id, ...seat });
  // The queue reports a refusal when it gets there.
  sent.catch(() => undefined);
  change(() => sent);
}

export function setPaused(paused: boolean): void {
  useBattle.setState({ paused });
  wake();
}

/** Skips every event until a person is next asked something. */
export function hurry(): void {
  if (session?.running) session.hurried = true;
  skipPlayback();
}

/** Keeps a picture of the board for Continue and the list of battles. */
export function keepPicture(): void {
  const picture = table.current?.snapshot(PICTURE_WIDTH);
  if (!session || !picture) return;
  session.picturedAt = performance.now();
  // A battle is whole without its picture, so a failure here is not worth a message.
  call('battle.picture', { id: session.id, picture }).catch(() => undefined);
}

function wake(): void {
  if (session && !session.running) attempt(run(session));
}

function nextChange(mine: Session): Change | undefined {
  const { view, paused } = useBattle.getState();
  if (mine.queue.length > 0) return mine.queue.shift();
  if (view?.thinking === undefined || paused) return undefined;
  return (battle) => think(mine, battle);
}

async function run(mine: Session): Promise<void> {
  mine.running = true;
  useBattle.setState({ busy: true, pointed: undefined, hint: undefined, glance: undefined });
  try {
    for (let next = nextChange(mine); next && session === mine; next = nextChange(mine)) {
      await carryOut(mine, next);
    }
  } finally {
    mine.running = false;
    mine.hurried = false;
    if (session === mine) useBattle.setState({ busy: false });
  }
  const due = performance.now() - mine.picturedAt > PICTURE_EVERY_MS;
  if (!due && !useBattle.getState().view?.result) return;
  mine.picturedAt = performance.now();
  setTimeout(() => {
    if (session === mine) keepPicture();
  }, PICTURE_DELAY_MS);
}

async function carryOut(mine: Session, request: Change): Promise<void> {
  const { view } = useBattle.getState();
  try {
    const update = await request({ id: mine.id, revision: view?.revision ?? 0 });
    if (session === mine) await present(mine, update);
  } catch (error) {
    if (session !== mine) return;
    if (!useBattle.getState().view) useBattle.setState({ failure: messageOf(error) });
    // Handing a seat over cancels the computer's thinking, which is no news to the player.
    else if (mine.queue.length === 0) await recover(mine, error);
  }
}

/** Says what went wrong, and catches up if another window has moved the battle on. */
async function recover(mine: Session, error: unknown): Promise<void> {
  toast(messageOf(error), 'bad');
  const { view } = useBattle.getState();
  if (view?.thinking !== undefined) useBattle.setState({ paused: true });
  const stored = await call('battle.open', { id: mine.id }).catch(() => undefined);
  if (session !== mine || !stored || stored.view.revision === view?.revision) return;
  await present(mine, { ...stored, rewound: true });
}

async function think(mine: Session, battle: Cited): Promise<Update> {
  const until = performance.now() + BATCH_MS;
  let update = await call('battle.think', battle);
  const unseen = (): boolean => mine.hurried || playSpeed() === Infinity;
  while (unseen() && update.view.thinking !== undefined && performance.now() < until) {
    if (session !== mine || mine.queue.length > 0 || update.notice) break;
    const cited = { id: mine.id, revision: update.view.revision };
    // The moves so far must still be shown. A fault comes up again at the next call.
    const next = await call('battle.think', cited).catch(() => undefined);
    if (!next) break;
    update = { ...next, frames: [...update.frames, ...next.frames] };
  }
  return update;
}

function sharesScreen({ seats }: BattleView): boolean {
  return seats.filter((seat) => seat.player === 'person' && !seat.idle).length > 1;
}

/** Waits until the seat whose secrets are about to show says that it has the screen. */
async function drawCurtain(mine: Session, view: BattleView): Promise<void> {
  const name = seatName(view, view.viewer);
  if (name && view.secret && sharesScreen(view) && view.viewer !== mine.viewer) {
    await new Promise<void>((lift) => useBattle.setState({ curtain: { name, lift } }));
  }
  mine.viewer = view.viewer ?? mine.viewer;
}

async function present(mine: Session, { frames, view, rewound, notice }: Update): Promise<void> {
  const before = useBattle.getState().view;
  const changedEyes = before !== undefined && before.viewer !== view.viewer;
  if (notice) toast(notice, 'warn');
  useBattle.setState({ ...BLANK_DRAFT, menu: undefined });
  clearChoices();
  if (changedEyes) useBattle.setState({ actor: undefined, inspection: undefined });

  // Frames that two people watch hold no secrets, so the curtain falls after them.
  if (!rewound) await playFrames(frames, mine.hurried);
  if (session === mine) await drawCurtain(mine, view);
  if (session === mine) await playFrames([{ events: [], scene: view.scene, board: view.board }]);
  if (rewound || changedEyes || (view.secret && sharesScreen(view))) {
    const log = await call('battle.log', { id: view.id });
    if (session === mine) useStage.setState(rewound ? { log, tray: [] } : { log });
  }
  if (session !== mine) return;
  useBattle.setState({ view, curtain: undefined });
  if (view.result && !before?.result) useBattle.setState({ dialog: 'result' });
  if (view.thinking === undefined) await prepareSelection();
}
