import type { Setup } from '../../../../shared/battle.ts';
import type { Square } from '../../../../shared/geometry.ts';
import type { Answer } from '../../../../shared/prompt.ts';
import { entryOf } from '../../../content/lookup.ts';
import { loadContent } from '../../../content/packs.ts';
import { Script } from '../../../engine/testing/script.ts';
import { readDrawing } from '../../../grid/drawing.ts';
import { type Cell, cellOf } from '../../../grid/grid.ts';
import type { Content } from '../cards.ts';
import { sedition } from '../game.ts';
import { isLarge, modelOf, newModel, setPlace, single } from '../models.ts';
import { addNano } from '../nano.ts';
import { largePlace } from '../pressing.ts';
import { siteOf, squareFor } from '../site.ts';
import {
  type Fight,
  type Model,
  STRAIN,
  STRAIN_POINTS,
  type State,
  type Token,
  type TokenKind,
  VANGUARD,
} from '../state.ts';
import { addToken } from '../tokens.ts';

export const CONTENT = loadContent(sedition.content);

/** The letters of a drawing. A large model's marks its north-west square. */
const CAST: Record<string, string> = {
  s: 'samaritan',
  l: 'lancer',
  g: 'grenadier',
  e: 'reaver',
  K: 'kara',
  V: 'vade',
  A: 'akosha',
  Z: 'zosa',
  H: 'hurley',
  d: 'defense-drone',
  r: 'revenant',
  t: 'stalker',
  q: 'quasimodo',
  w: 'scythe-witch',
  B: 'brimstone',
  G: 'grendlr',
  C: 'cthonian',
  c: 'civilian',
};

export function at(x: number, y = 0): { square: Square } {
  return { square: { x, y, floor: 0 } };
}

/** A drawing of open ground, from rows of squares. */
export function rows(...lines: string[]): string {
  return ['+', ...lines.flatMap((line) => [` ${line.split('').join(' ')}`, '+'])].join('\n');
}

/** Arranges a position. */
class Stage {
  readonly battle: Fight;

  constructor(battle: Fight) {
    this.battle = battle;
  }

  get state(): State {
    return this.battle.state;
  }

  cell(x: number, y = 0): Cell {
    return cellOf(siteOf(this.battle).grid, { x, y, floor: 0 });
  }

  /** By id or, for the first of its kind, by unit. */
  model(id: string): Model {
    const model = modelOf(this.battle, id) ?? modelOf(this.battle, `${id}-1`);
    if (!model) throw new Error(`${id} is not on the board.`);
    return model;
  }

  set(id: string, changes: Partial<Model>): this {
    Object.assign(this.model(id), changes);
    return this;
  }

  put(model: Model, x: number, y: number): Model {
    const cell = this.cell(x, y);
    setPlace(
      model,
      isLarge(this.battle, model) ? largePlace(this.battle, cell, cell) : single(cell),
    );
    return model;
  }

  add(id: string, x: number, y: number, changes: Partial<Model> = {}): Model {
    const unit = entryOf(CONTENT.units, id);
    const side = unit.faction === 'civilian' ? null : Number(unit.faction === 'strain');
    const model = this.put(newModel(this.battle, unit, side), x, y);
    this.state.models.push(model);
    return Object.assign(model, changes);
  }

  token(kind: TokenKind, x: number, y = 0): Token {
    const side = kind === 'corpse' ? null : Number(STRAIN_POINTS.some((each) => each === kind));
    return addToken(this.battle, kind, this.cell(x, y), side);
  }

  nano(count: number, x: number, y = 0): this {
    addNano(this.battle, this.cell(x, y), count);
    return this;
  }
}

/** A battle under test, with the shorthand of this game. */
export class Play extends Script<State, Content> {
  get stage(): Stage {
    return new Stage(this.battle);
  }

  model(id: string): Model {
    return this.stage.model(id);
  }

  has(id: string): boolean {
    return this.state.models.some((model) => model.id === id || model.id === `${id}-1`);
  }

  where(id: string): number[] {
    const { x, y } = squareFor(this.battle, this.model(id).cell);
    return [x, y];
  }

  nanoAt(x: number, y = 0): number {
    return this.state.nano.find(({ cell }) => cell === this.stage.cell(x, y))?.count ?? 0;
  }

  #answerFor(id: string, action: string, aim: Answer | string): Answer {
    return {
      actor: this.model(id).id,
      action,
      ...(typeof aim === 'string' ? { target: this.model(aim).id } : aim),
    };
  }

  /** An action of a model, aimed at a model or as given. */
  use(id: string, action: string, aim: Answer | string = {}): this {
    return this.answer(this.#answerFor(id, action, aim));
  }

  /** Why it may not be taken. */
  why(id: string, action: string, aim: Answer | string = {}): string | undefined {
    return this.refusal(this.#answerFor(id, action, aim));
  }

  /** What is added to and taken from an attack's roll, and the dice that it gets. */
  odds(
    id: string,
    target: string,
    action = 'attack-1',
  ): { dice: string | undefined; modifiers: Record<string, number> } {
    const { preview } = this.point({
      actor: this.model(id).id,
      action,
      target: this.model(target).id,
    });
    const [roll] = preview.odds?.rolls ?? [];
    if (!roll) throw new Error(preview.refusal);
    const modifiers = Object.fromEntries(
      roll.modifiers.slice(1).map(({ name, value }) => [name, value]),
    );
    return { dice: /\dd6/.exec(roll.label)?.[0], modifiers };
  }

  /** Answers what the computer would, while the prompt has one of these topics. */
  through(...topics: string[]): this {
    while (topics.includes(this.prompt?.topic ?? '')) this.answer(this.advice());
    return this;
  }

  /** Ends the turn, and passes through the other side's force management without spending anything. */
  endTurn(): this {
    this.act(undefined, 'end-turn');
    return this.skipManagement();
  }

  skipManagement(): this {
    for (;;) {
      const topic = this.prompt?.topic;
      if (this.rolling?.text === 'Starting Tac-Net') this.roll(1);
      else if (topic === 'tac-net') this.answer({ amounts: {} });
      else if (topic === 'target-marks') this.pick();
      else if (topic === 'nano') this.act(undefined, 'finish');
      else if (topic === 'spot') this.answer(this.advice());
      else return this;
    }
  }
}

interface Options {
  turn?: number;
  phase?: State['phase'];
  /** Roles for the map's features, by the letter that marks them. */
  features?: Record<string, string>;
  options?: Setup['options'];
  arrange?(stage: Stage): unknown;
}

function begin(state: State, { turn = VANGUARD, phase = 'activation' }: Options): void {
  Object.assign(state, { round: 2, turn, phase, stage: Number(phase === 'management') });
}

/** So far below the drawing stand a Samaritan, a Revenant and a Nano, who keep the battle going. */
const ASIDE = 14;

/** A battle in its second round on a drawn board, in a scenario that asks nothing of either side. */
export function position(drawing: string, options: Options = {}): Play {
  const edges = {
    a: { kind: 'door', variant: 'airlock' },
    S: { kind: 'door', variant: 'section' },
  } as const;
  const { board: drawn, marks } = readDrawing(drawing, { edges, theme: 'station' });
  const floors = [
    [...(drawn.floors[0] ?? []), ...Array.from({ length: ASIDE }, () => ''), '. . .'],
  ];
  const board = {
    ...drawn,
    floors,
    width: Math.max(5, drawn.width),
    height: drawn.height + ASIDE + 1,
  };
  const features = Object.entries(options.features ?? {}).map(([letter, role]) => ({
    id: letter,
    role,
    squares: marks[letter],
  }));
  const content = {
    ...CONTENT,
    maps: [{ id: 'test', name: 'Test', house: [], tags: [], board, features }],
  };
  return new Play(sedition, {
    content,
    setup: { scenario: 'hitman', options: options.options },
    arrange(battle) {
      battle.state.map = 'test';
      begin(battle.state, options);
      const stage = new Stage(battle);
      for (const [letter, squares] of Object.entries(marks)) {
        const unit = CAST[letter];
        if (unit) for (const { x, y } of squares) stage.add(unit, x, y);
      }
      stage.add('samaritan', 0, board.height - 1, { id: 'idle-vanguard' });
      stage.add('revenant', 2, board.height - 1, { id: 'idle-strain' });
      stage.nano(1, 4, board.height - 1);
      options.arrange?.(stage);
    },
  });
}

/** The Strain's force management, before any Nano has moved. */
export function managing(
  drawing: string,
  arrange?: (stage: Stage) => unknown,
  options: Options = {},
): Play {
  return position(drawing, { ...options, turn: STRAIN, phase: 'management', arrange });
}

/** A scenario as the computer sets it up, up to its first round. */
export function deployed(scenario: string, setup: Partial<Setup> = {}, seed = 1): Play {
  const play = new Play(sedition, { content: CONTENT, setup: { scenario, ...setup } });
  return play.playUntil(({ state }) => state.round > 0, seed);
}

const setUps = new Map<string, string>();

/** A scenario on its own map with its tokens in place, but with only the models that `arrange` adds. */
export function underway(scenario: string, options: Options): Play {
  const saved = setUps.get(scenario) ?? JSON.stringify(deployed(scenario).state);
  setUps.set(scenario, saved);
  return new Play(sedition, {
    content: CONTENT,
    setup: { scenario },
    arrange(battle) {
      const { state } = battle;
      Object.assign(state, JSON.parse(saved), { models: [], nano: [], news: [], tacNet: 0 });
      for (const { id } of CONTENT.units) delete state.serials[id];
      begin(state, options);
      options.arrange?.(new Stage(battle));
    },
  });
}
