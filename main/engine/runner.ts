import type { Override, Result } from '../../shared/battle.ts';
import type { BattleEvent } from '../../shared/events.ts';
import type { Answer } from '../../shared/prompt.ts';
import { Refusal } from '../../shared/refusal.ts';
import { Battle, type Context } from './battle.ts';
import type { Game } from './game.ts';
import { applyOverride } from './referee.ts';
import type { Request, Rule } from './rule.ts';

export type Input =
  /** `rule` is a standing order, or a prompt with one answer. */
  | { kind: 'answer'; by: 'person' | 'computer' | 'rule'; answer: Answer }
  | { kind: 'faces'; faces: number[]; typed?: boolean }
  | { kind: 'card'; card: string }
  | { kind: 'override'; override: Override };

/** The state between two steps, as JSON, and the number of inputs that led to it. */
export interface Checkpoint {
  state: string;
  inputs: number;
}

/** The rules go round without ending, or ask a question that has no answer. */
export class Stall extends Error {}

const MAX_STEPS_WITHOUT_INPUT = 5_000;

/** Runs a game's steps from a checkpoint, and stops wherever they need an input. It has no dice. */
export class Runner {
  readonly game: Game;
  readonly context: Context;
  battle: Battle;
  checkpoint: Checkpoint;
  /** How many inputs the battle has had. */
  inputs: number;
  request: Request | undefined;
  result: Result | undefined;
  /** Called at each new checkpoint. */
  onStep: () => void = () => {};
  #step: Rule | undefined;
  /** What this step logged before its first input, which an override must not log again. */
  #opening: BattleEvent[] = [];

  constructor(game: Game, context: Context, checkpoint: Checkpoint) {
    this.game = game;
    this.context = context;
    this.checkpoint = checkpoint;
    this.inputs = checkpoint.inputs;
    this.battle = new Battle(JSON.parse(checkpoint.state), context);
  }

  /** Nothing has been decided or rolled since the last checkpoint. */
  get atCheckpoint(): boolean {
    return this.inputs === this.checkpoint.inputs;
  }

  /** Plays on to the first request. */
  start(): this {
    this.#advance();
    return this;
  }

  /** Throws a `Refusal`, and changes nothing, if this is not what the rules are waiting for. */
  feed(input: Input): void {
    if (!this.request) throw new Refusal('The battle is over.');
    if (input.kind === 'override') return this.#override(input.override);
    accept(this.request, input);
    this.inputs++;
    this.#advance();
  }

  #override(override: Override): void {
    if (!this.atCheckpoint) throw new Refusal('Finish this action before the referee steps in.');
    const battle = new Battle(JSON.parse(this.checkpoint.state), this.context);
    applyOverride(this.game, battle, override);
    const logged = new Set(this.#opening.map((event) => JSON.stringify(event)));
    this.battle = battle;
    this.inputs++;
    this.#endStep();
    this.#advance();
    const fresh = battle.events.filter((event) => !logged.has(JSON.stringify(event)));
    battle.events.splice(0, Infinity, ...fresh);
  }

  #endStep(): void {
    this.#step = undefined;
    this.checkpoint = { state: JSON.stringify(this.battle.state), inputs: this.inputs };
    this.onStep();
  }

  #advance(): void {
    this.request = undefined;
    for (let steps = 0; steps < MAX_STEPS_WITHOUT_INPUT; steps++) {
      const logged = this.battle.events.length;
      if (!this.#step) {
        this.result = this.game.result(this.battle);
        if (this.result) return;
        this.#step = this.game.step(this.battle);
      }
      const next = this.#step.next();
      if (!next.done) {
        this.request = next.value;
        if (this.atCheckpoint) this.#opening = this.battle.events.slice(logged);
        return;
      }
      this.#endStep();
    }
    throw new Stall('The rules go round without asking for anything.');
  }
}

function accept(request: Request, input: Input): void {
  if (request.kind === 'ask' && input.kind === 'answer') {
    const refusal = request.refusal(input.answer);
    if (refusal !== undefined) throw new Refusal(refusal);
    request.accept(input.answer);
  } else if (request.kind === 'roll' && input.kind === 'faces') {
    const { count, sides } = request;
    const fits = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= sides;
    if (input.faces.length !== count || !input.faces.every(fits)) {
      throw new Refusal(`Give ${count} ${count === 1 ? 'face' : 'faces'}, from 1 to ${sides}.`);
    }
    request.accept([...input.faces]);
  } else if (request.kind === 'draw' && input.kind === 'card') {
    if (!request.from.includes(input.card)) throw new Refusal('That card is not in the pile.');
    request.accept(input.card);
  } else {
    throw new Refusal('The rules are waiting for something else.');
  }
}
