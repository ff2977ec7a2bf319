import type { Frame } from '../../../shared/battle.ts';
import type { Board } from '../../../shared/board.ts';
import type { Scene } from '../../../shared/scene.ts';
import { copySharing, diff } from '../../engine/patch.ts';
import type { Runner } from '../../engine/runner.ts';
import { sceneFor } from '../../engine/views.ts';
import type { Blobs } from '../../store/blobs.ts';
import type { KeptFrame } from './archive.ts';

/** A whole scene is kept this often, so that scrubbing a replay reads few frames. */
const WHOLE_SCENE_EVERY = 40;

/** Cuts the events of a running battle into frames. */
export class Recorder {
  readonly #blobs: Blobs;
  readonly #boards = new WeakMap<Board, string>();
  #last: Scene | undefined;
  #count = 0;
  #frames: Frame[] = [];
  #kept: KeptFrame[] = [];

  constructor(blobs: Blobs) {
    this.#blobs = blobs;
  }

  boardHash({ game, battle }: Runner): string {
    const board = game.board(battle);
    const hash = this.#boards.get(board) ?? this.#blobs.putJson(board);
    this.#boards.set(board, hash);
    return hash;
  }

  /** Ends a frame here. A quiet one is cut only when `always`, and only if the scene has changed. */
  cut(runner: Runner, { always = false } = {}): void {
    runner.battle.uses.length = 0;
    if (runner.battle.events.length === 0 && !always) return;
    const events = runner.battle.events.splice(0);
    // A scene may point into the state, which will go on changing.
    const scene = copySharing(sceneFor(runner, null), this.#last);
    const changes = this.#last && diff(this.#last, scene);
    if (events.length === 0 && changes?.length === 0) return;
    const board = this.boardHash(runner);
    const picture = changes && this.#count % WHOLE_SCENE_EVERY > 0 ? { changes } : { scene };
    this.#kept.push({ inputs: runner.inputs, round: scene.round, events, board, ...picture });
    this.#frames.push({ events, scene, board });
    this.#last = scene;
    this.#count++;
  }

  /** The frames cut since the last call: to show, and to keep. */
  take(): { frames: Frame[]; kept: KeptFrame[] } {
    return { frames: this.#frames.splice(0), kept: this.#kept.splice(0) };
  }
}
