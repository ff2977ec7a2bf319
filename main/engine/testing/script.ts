import { type Override, type Result, type Setup, setupSchema } from '../../../shared/battle.ts';
import type { Pointed } from '../../../shared/contract/battles.ts';
import type { BattleEvent } from '../../../shared/events.ts';
import type { Answer, Menu, Pointer, Prompt } from '../../../shared/prompt.ts';
import type { Scene } from '../../../shared/scene.ts';
import { bestCandidates } from '../advice.ts';
import { Battle, Cache } from '../battle.ts';
import type { Game } from '../game.ts';
import { menuOf, point } from '../pointing.ts';
import { type Random, seeded } from '../random.ts';
import type { Ask, Rule } from '../rule.ts';
import { Runner } from '../runner.ts';
import { completeSetup } from '../setup.ts';
import { sceneFor } from '../views.ts';

export interface ScriptOptions<State, Content> {
  content: Content;
  setup?: Partial<Setup>;
  /** Turns the starting state into the position under test. */
  arrange?(battle: Battle<State, Content>): void;
  /** Runs this one rule in place of the game's steps. */
  rule?(battle: Battle<State, Content>): Rule<unknown>;
}

/**
 * Plays a game in a test, through the same prompts as a player. Dice and cards come only from
 * `roll` and `deal`, before or after they are needed. Standing orders do not apply.
 */
export class Script<State, Content> {
  readonly #runner: Runner;
  readonly #faces: number[] = [];
  readonly #cards: string[] = [];

  constructor(game: Game<State, Content>, options: ScriptOptions<State, Content>) {
    const { content } = options;
    const scenario = options.setup?.scenario ?? game.info.firstScenario;
    const seats = game.scenarios(content).find(({ id }) => id === scenario)?.seats ?? [];
    const given = { game: game.info.id, scenario, seed: 1, ...options.setup };
    const people = seats.map(() => ({ player: 'person' }));
    const setup = completeSetup(game, content, setupSchema.parse({ seats: people, ...given }));
    const context = { content, setup, cache: new Cache() };
    const battle = new Battle(game.start(setup, content), context);
    options.arrange?.(battle);
    const checkpoint = { state: JSON.stringify(battle.state), inputs: 0 };
    this.#runner = new Runner(withRule(game, options), context, checkpoint).start();
    this.#settle();
  }

  get battle(): Battle<State, Content> {
    // The runner knows no game, but this one was made from this game's state.
    return this.#runner.battle as Battle<State, Content>;
  }

  get state(): State {
    return this.battle.state;
  }

  get events(): BattleEvent[] {
    return this.battle.events;
  }

  get result(): Result | undefined {
    return this.#runner.result;
  }

  /** The open prompt. Nothing while dice or a card are awaited, or once it is all over. */
  get prompt(): Prompt | undefined {
    const { request } = this.#runner;
    return request?.kind === 'ask' ? request.prompt : undefined;
  }

  /** The roll that the rules are waiting for. */
  get rolling(): { count: number; sides: number; text: string } | undefined {
    const { request } = this.#runner;
    if (request?.kind !== 'roll') return undefined;
    return { count: request.count, sides: request.sides, text: request.text };
  }

  /** The scripted faces that no rule has asked for. */
  get unrolled(): number[] {
    return [...this.#faces];
  }

  roll(...faces: number[]): this {
    this.#faces.push(...faces);
    return this.#settle();
  }

  deal(...cards: string[]): this {
    this.#cards.push(...cards);
    return this.#settle();
  }

  answer(answer: Answer): this {
    const refusal = this.refusal(answer);
    if (refusal) throw new Error(`"${this.#ask().prompt.topic}" refused the answer: ${refusal}`);
    this.#runner.feed({ kind: 'answer', by: 'person', answer });
    return this.#settle();
  }

  act(actor: string | undefined, action: string, aim: Answer = {}): this {
    return this.answer({ actor, action, ...aim });
  }

  pick(...picks: string[]): this {
    return this.answer({ picks });
  }

  override(override: Override): this {
    this.#runner.feed({ kind: 'override', override });
    return this.#settle();
  }

  refusal(answer: Answer): string | undefined {
    return this.#ask().refusal(answer);
  }

  menu(actor?: string, action?: string): Menu {
    return menuOf(this.#ask(), { actor, action });
  }

  point(pointer: Pointer): Pointed {
    return point(this.#ask(), pointer, () => this.scene(this.#ask().prompt.seat));
  }

  scene(seat: number | null = null): Scene {
    return sceneFor(this.#runner, seat);
  }

  /** What the `normal` computer player would answer. */
  advice(random: Random = seeded(1)): Answer {
    const [best] = bestCandidates(this.#ask(), random, 1);
    if (!best) throw new Error(`"${this.#ask().prompt.topic}" has no legal candidate.`);
    return best.answer;
  }

  /** From now on, advice is weighed as `hard` would weigh it, without its search. */
  shrewd(): this {
    this.battle.shrewd = true;
    return this;
  }

  /** Lets the computer play, with seeded dice, until `done` or the end. */
  playUntil(done: (script: this) => boolean, seed = 1): this {
    const random = seeded(seed);
    while (this.#runner.request && !done(this)) {
      const { request } = this.#runner;
      if (request.kind === 'ask') this.answer(this.advice(random));
      else if (request.kind === 'draw') this.deal(random.pick(request.from));
      else this.roll(random.int(1, request.sides));
    }
    return this;
  }

  #ask(): Ask {
    const { request } = this.#runner;
    if (request?.kind === 'ask') return request;
    if (!request) throw new Error('Nothing is being asked: it is over.');
    const wanted =
      request.kind === 'roll' ? `${request.count}D${request.sides} (${request.text})` : 'a card';
    throw new Error(`The rules are waiting for ${wanted}.`);
  }

  #settle(): this {
    for (;;) {
      const { request } = this.#runner;
      const only = request?.kind === 'ask' ? request.only() : undefined;
      const card = request?.kind === 'draw' ? this.#cards.shift() : undefined;
      if (only) this.#runner.feed({ kind: 'answer', by: 'rule', answer: only });
      else if (card !== undefined) this.#runner.feed({ kind: 'card', card });
      else if (request?.kind === 'roll' && this.#faces.length >= request.count) {
        this.#runner.feed({ kind: 'faces', faces: this.#faces.splice(0, request.count) });
      } else return this;
    }
  }
}

function withRule<State, Content>(
  game: Game<State, Content>,
  options: ScriptOptions<State, Content>,
): Game<State, Content> {
  if (!options.rule) return game;
  let done = false;
  return {
    ...game,
    *step(battle) {
      if (options.rule) yield* options.rule(battle);
      done = true;
    },
    result: () => (done ? { winner: null, headline: 'Done', lines: [], fighters: [] } : undefined),
  };
}
