import type { Frame, Setup } from '../../../shared/battle.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { automaticInput } from '../../engine/automatic.ts';
import { Cache, type Context } from '../../engine/battle.ts';
import type { Game } from '../../engine/game.ts';
import { type Checkpoint, type Input, Runner, Stall } from '../../engine/runner.ts';
import { firstCheckpoint } from '../../engine/setup.ts';
import { sceneFor } from '../../engine/views.ts';
import type { Archive, Header } from './archive.ts';
import { Recorder } from './recorder.ts';

const MAX_AUTOMATIC_INPUTS = 20_000;

export interface NewBattle {
  id: string;
  name: string;
  setup: Setup;
  content: unknown;
  campaign?: string;
}

/** Brings a runner back to where these inputs left it, without logging their events again. */
function replay(game: Game, context: Context, from: Checkpoint, inputs: Input[]): Runner {
  const runner = new Runner(game, context, from).start();
  for (const input of inputs.slice(from.inputs)) runner.feed(input);
  runner.battle.events.length = 0;
  runner.battle.revealed = false;
  return runner;
}

/**
 * An open battle. Each change is committed, with its rolls, before anyone sees it. After an error
 * in the middle of one the session is `spoilt`, and the battle must be read from the store again.
 */
export class Session {
  readonly id: string;
  readonly name: string;
  readonly game: Game;
  runner: Runner;
  revision: number;
  spoilt = false;
  /** Something to tell the player once. */
  notice: string | undefined;
  readonly #archive: Archive;
  readonly #header: Header;
  #recorder: Recorder;
  #inputs: Input[];
  #savedInputs: number;
  #newRounds: Checkpoint[] = [];
  #round = 0;

  private constructor(
    archive: Archive,
    kept: { id: string; name: string; header: Header; revision: number; inputs: Input[] },
    runner: Runner,
  ) {
    this.id = kept.id;
    this.name = kept.name;
    this.game = runner.game;
    this.revision = kept.revision;
    this.runner = runner;
    this.#archive = archive;
    this.#header = kept.header;
    this.#inputs = kept.inputs;
    this.#savedInputs = kept.inputs.length;
    this.#recorder = new Recorder(archive.store.blobs);
    this.#adopt(runner);
  }

  static create(archive: Archive, game: Game, battle: NewBattle): [Session, Frame[]] {
    const { id, name, setup, content, campaign } = battle;
    const context = { content, setup, cache: new Cache() };
    const checkpoint = firstCheckpoint(game, context);
    const hash = archive.store.blobs.putJson(content);
    const header = { setup, content: hash, checkpoint, barrier: 0, campaign };
    const kept = { id, name, header, revision: 0, inputs: [] };
    const session = new Session(archive, kept, new Runner(game, context, checkpoint));
    session.#newRounds.push(checkpoint);
    const frames = session.change(() => {
      session.runner.start();
    });
    return [session, frames];
  }

  static open(archive: Archive, id: string, gameOf: (id: string) => Game): Session {
    const kept = { id, ...archive.header(id), inputs: archive.inputs.read(id) };
    const { setup, checkpoint } = kept.header;
    const game = gameOf(setup.game);
    const content = game.content.schema.parse(archive.store.blobs.getJson(kept.header.content));
    const context = { content, setup, cache: new Cache() };
    try {
      return new Session(archive, kept, replay(game, context, checkpoint, kept.inputs));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const session = new Session(archive, kept, replay(game, context, checkpoint, []));
      session.notice = 'A rule has been corrected, so the last action must be played again.';
      session.change(() => session.#forget(checkpoint.inputs));
      return session;
    }
  }

  get setup(): Setup {
    return this.runner.context.setup;
  }

  get campaign(): string | undefined {
    return this.#header.campaign;
  }

  get boardHash(): string {
    return this.#recorder.boardHash(this.runner);
  }

  /** Does the work, plays on until somebody is needed, and commits it all as one. */
  change(work: () => void): Frame[] {
    this.spoilt = true;
    const frames = this.#archive.store.transaction(() => {
      work();
      this.playAutomatic();
      this.#recorder.cut(this.runner, { always: true });
      return this.#commit();
    });
    this.spoilt = false;
    return frames;
  }

  /** Only inside `change`. */
  feed(input: Input): void {
    const { runner } = this;
    const { battle } = runner;
    runner.feed(input);
    this.#inputs.push(input);
    const chance = input.kind === 'card' || (input.kind === 'faces' && !input.typed);
    if (chance || battle.revealed) this.#header.barrier = runner.inputs;
    battle.revealed = false;
  }

  /** Only inside `change`. */
  playAutomatic(): void {
    for (let count = 0; count < MAX_AUTOMATIC_INPUTS; count++) {
      const input = automaticInput(this.runner);
      if (!input) return;
      this.feed(input);
    }
    throw new Stall('The standing orders go round without end.');
  }

  /** Only inside `change`. */
  amend(changes: Partial<Setup>): void {
    Object.assign(this.setup, changes);
  }

  /** The number of inputs that undo would leave, or why it cannot be done. */
  undoPoint(): number | string {
    if (this.runner.result && this.campaign) return 'The result has gone into the campaign.';
    const last = this.#inputs.findLastIndex(
      (input) =>
        input.kind === 'override' ||
        (input.kind === 'answer' && input.by === 'person') ||
        (input.kind === 'faces' && input.typed),
    );
    if (last < 0) return 'There is nothing to undo.';
    if (last < this.#header.barrier && !this.setup.freeUndo) {
      return 'Dice have been rolled, or a secret shown, since your last choice.';
    }
    return last;
  }

  /** Only inside `change`. Goes back to where the battle stood after this many inputs. */
  rewind(inputs: number): void {
    const kept = [...this.#archive.checkpoints.read(this.id), this.runner.checkpoint];
    const from = kept.findLast((checkpoint) => checkpoint.inputs <= inputs);
    if (!from) throw new Refusal('The record of this battle is damaged.');
    this.#adopt(replay(this.game, this.runner.context, from, this.#inputs.slice(0, inputs)));
    this.#forget(inputs);
  }

  #forget(inputs: number): void {
    this.#archive.rewind(this.id, inputs);
    this.#inputs.length = inputs;
    this.#savedInputs = inputs;
    this.#header.barrier = Math.min(this.#header.barrier, inputs);
    this.#recorder = new Recorder(this.#archive.store.blobs);
  }

  #adopt(runner: Runner): void {
    this.runner = runner;
    this.#round = this.game.round(JSON.parse(runner.checkpoint.state));
    runner.onStep = () => {
      this.#recorder.cut(runner);
      const round = this.game.round(runner.battle.state);
      if (round !== this.#round) this.#newRounds.push(runner.checkpoint);
      this.#round = round;
    };
  }

  #commit(): Frame[] {
    const { id, runner } = this;
    const { checkpoint, result } = runner;
    const { frames, kept } = this.#recorder.take();
    const scene = frames.at(-1)?.scene ?? sceneFor(runner, null);
    const summary = {
      scenario: this.setup.scenario,
      round: scene.round,
      sides: scene.sides.map(({ name }) => name),
      outcome: result?.headline,
    };
    const header = { ...this.#header, setup: this.setup, checkpoint, result };
    this.revision = this.#archive.save(id, this.name, header, summary, this.revision);
    this.#archive.inputs.write(id, this.#savedInputs, this.#inputs.slice(this.#savedInputs));
    this.#savedInputs = this.#inputs.length;
    this.#archive.frames.append(id, kept);
    this.#archive.checkpoints.append(id, this.#newRounds.splice(0));
    return frames;
  }
}
