import { simulatedBattle } from '../../main/api/commands.ts';
import type { Game } from '../../main/engine/game.ts';
import { SETUP_ORDER } from '../../main/engine/prompts.ts';
import type { Ask, Candidate } from '../../main/engine/rule.ts';
import { chooseMove } from '../../main/opponent/player.ts';
import { type Played, selfPlay } from '../../main/opponent/self-play.ts';
import type { Level } from '../../shared/battle.ts';
import type { Answer } from '../../shared/prompt.ts';

/** `idle` sets up as `normal` does, and then passes whenever the rules let it. */
export type Contender = Level | 'idle';

export interface Series {
  first: Contender;
  second: Contender;
  /** How many games, given how many scenarios there are. */
  games(scenarios: number): number;
}

/** The first, third and fourth make up the thousand games that must end without a fault. */
export const SERIES: Series[] = [
  { first: 'normal', second: 'random', games: () => 200 },
  { first: 'normal', second: 'easy', games: () => 200 },
  { first: 'normal', second: 'normal', games: () => 400 },
  { first: 'random', second: 'random', games: () => 400 },
  { first: 'hard', second: 'normal', games: () => 200 },
  { first: 'normal', second: 'idle', games: (scenarios) => scenarios * 2 },
];

export interface Bout {
  series: string;
  number: number;
  scenario: string;
  /** Who sat in each seat. */
  seats: Contender[];
  /** The seat of the series' first contender. */
  firstSeat: number;
  ending: Played['ending'];
  winner: number | null;
  /** For each seat, in processor time. An activation is a run of decisions about one model. */
  effort: { activations: number; ms: number; slowestMs: number }[];
  fault?: string;
}

export function nameOf({ first, second }: Series): string {
  return `${first}-${second}`;
}

function passing(ask: Ask): Candidate | undefined {
  if (ask.prompt.order === SETUP_ORDER) return undefined;
  const actors = ask.prompt.kind === 'action' ? [undefined, ...ask.prompt.actors] : [];
  const endings = actors.flatMap((actor) =>
    (ask.actions?.(actor) ?? []).flatMap(({ view }) =>
      view.ends ? [{ actor, action: view.id }] : [],
    ),
  );
  const answers: Answer[] = ask.declined ? [ask.declined, ...endings] : endings;
  const answer = answers.find((each) => ask.refusal(each) === undefined);
  return answer && { answer, score: 0, why: '' };
}

function processorMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** Games 2n and 2n + 1 share a scenario and a seed, with the sides swapped. */
export function playBout(game: Game, content: unknown, series: Series, number: number): Bout {
  const scenarios = game.scenarios(content);
  const mirror = series.first === series.second;
  const deal = mirror ? number : Math.floor(number / 2);
  const scenario = scenarios[deal % scenarios.length]?.id ?? '';
  const firstSeat = mirror ? 0 : number % 2;
  const seats = firstSeat === 0 ? [series.first, series.second] : [series.second, series.first];
  const players = seats.map((contender) => (contender === 'idle' ? 'normal' : contender));
  const context = simulatedBattle(game, content, { scenario, seed: 1, players }, deal);
  const effort = seats.map(() => ({ activations: 0, ms: 0, slowestMs: 0 }));
  let run = { about: '', ms: 0 };

  const played = selfPlay(game, context, undefined, (runner, ask, level) => {
    const { seat } = ask.prompt;
    const started = processorMs();
    const move = (seats[seat] === 'idle' && passing(ask)) || chooseMove(runner, ask, level);
    const ms = processorMs() - started;
    const clock = effort[seat];
    if (!clock || ask.prompt.order === SETUP_ORDER) return move;
    const about = `${game.round(runner.battle.state)} ${seat} ${move.answer.actor}`;
    if (move.answer.actor !== undefined && about !== run.about) {
      run = { about, ms: 0 };
      clock.activations++;
    }
    run.ms += ms;
    clock.ms += ms;
    clock.slowestMs = Math.max(clock.slowestMs, run.ms);
    return move;
  });

  const { ending, result, fault } = played;
  const winner = result?.winner ?? null;
  const cause = fault instanceof Error ? fault.stack : undefined;
  return {
    series: nameOf(series),
    number,
    scenario,
    seats,
    firstSeat,
    ending,
    winner,
    effort,
    fault: cause,
  };
}
