import { LEVELS, type Level, setupSchema } from '../../shared/battle.ts';
import type { OptionValue } from '../../shared/game-info.ts';
import { Refusal } from '../../shared/refusal.ts';
import { loadContent } from '../content/packs.ts';
import { Cache, type Context } from '../engine/battle.ts';
import type { Distribution } from '../engine/distribution.ts';
import type { Game } from '../engine/game.ts';
import { seeded } from '../engine/random.ts';
import { completeSetup, scenarioOf } from '../engine/setup.ts';
import { GAMES, gameOf } from '../games/registry.ts';
import { type Played, selfPlay } from '../opponent/self-play.ts';

export interface ScenarioListing {
  game: string;
  id: string;
  name: string;
  seats: string[];
}

export interface Simulation {
  game: string;
  scenario: string;
  games: number;
  seed: number;
  players: string[];
  options?: Record<string, OptionValue>;
  map?: string;
  /** The ids of starter rosters, a seat each. */
  rosters?: string[];
  onProgress?: (done: number, total: number) => void;
}

export interface SimulationReport extends Record<Played['ending'], number> {
  games: number;
  wins: number[];
  draws: number;
  decisions: number;
  slowestDecisionMs: number;
  /** For each seat. */
  meanDecisionMs: number[];
  meanRounds: number;
  used: Record<string, number>;
  /** The first few stalls and crashes, each with the seed of its battle. */
  faults: { seed: number; cause: string }[];
}

const LISTED_FAULTS = 5;

export function listScenarios(): ScenarioListing[] {
  return GAMES.flatMap((game) =>
    game.scenarios(loadContent(game.content)).map(({ id, name, seats }) => ({
      game: game.info.id,
      id,
      name,
      seats: seats.map((seat) => seat.name),
    })),
  );
}

function levelOf(name: string | undefined): Level {
  const level = LEVELS.find((each) => each === name);
  if (!level) throw new Refusal(`"${name}" is not a player. Use one of: ${LEVELS.join(', ')}.`);
  return level;
}

/** The battle of a simulation that has this number. */
export function simulatedBattle(
  game: Game,
  content: unknown,
  simulation: Omit<Simulation, 'game' | 'games'>,
  number: number,
): Context {
  const { scenario, players, options, map } = simulation;
  const levels = players.map(levelOf);
  const starters = game.recruitment.starters(content);
  const seats = scenarioOf(game, content, scenario).seats.map((_, seat) => {
    const wanted = simulation.rosters?.[seat];
    const roster = starters.find(({ id }) => id === wanted);
    if (wanted && !roster) throw new Refusal(`There is no starter roster "${wanted}".`);
    return { player: levelOf(levels[seat] ?? levels.at(-1)), roster };
  });
  const seed = seeded(simulation.seed, number).int(0, 2 ** 30);
  const setup = setupSchema.parse({ game: game.info.id, scenario, seed, seats, options, map });
  return { content, setup: completeSetup(game, content, setup), cache: new Cache() };
}

function total(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

function causeOf(fault: unknown): string {
  return fault instanceof Error ? (fault.stack ?? fault.message) : String(fault);
}

export function simulate(simulation: Simulation): SimulationReport {
  const game = gameOf(simulation.game);
  const content = loadContent(game.content);
  const { seats } = scenarioOf(game, content, simulation.scenario);
  const battles = Array.from({ length: simulation.games }, (_, number) => {
    const context = simulatedBattle(game, content, simulation, number);
    const played = selfPlay(game, context);
    simulation.onProgress?.(number + 1, simulation.games);
    return { ...played, seed: context.setup.seed };
  });
  const endings = (ending: Played['ending']): number =>
    battles.filter((battle) => battle.ending === ending).length;
  const wins = (winner: number | null): number =>
    battles.filter(({ result }) => result?.winner === winner).length;
  const clocks = seats.map((_, seat) => battles.flatMap(({ thinking }) => thinking[seat] ?? []));
  const decisions = clocks.map((clock) => total(clock.map((each) => each.decisions)));
  const used = Object.fromEntries(game.usables(content).map((name) => [name, 0]));
  for (const [name, count] of battles.flatMap((battle) => Object.entries(battle.used))) {
    used[name] = (used[name] ?? 0) + count;
  }
  return {
    games: battles.length,
    finished: endings('finished'),
    capped: endings('capped'),
    stalled: endings('stalled'),
    crashed: endings('crashed'),
    wins: seats.map((_, seat) => wins(seat)),
    draws: wins(null),
    decisions: total(decisions),
    slowestDecisionMs: tenths(
      clocks.flat().reduce((most, each) => Math.max(most, each.slowestMs), 0),
    ),
    meanDecisionMs: clocks.map((clock, seat) =>
      tenths(total(clock.map(({ ms }) => ms)) / (decisions[seat] || 1)),
    ),
    meanRounds: tenths(total(battles.map(({ rounds }) => rounds)) / (battles.length || 1)),
    used,
    faults: battles
      .filter(({ fault }) => fault !== undefined)
      .slice(0, LISTED_FAULTS)
      .map(({ seed, fault }) => ({ seed, cause: causeOf(fault) })),
  };
}

export function odds(id: string, flags: Record<string, number>): { distribution: Distribution } {
  const { odds: command, info } = gameOf(id);
  if (!command) throw new Refusal(`${info.name} has no odds command.`);
  const known = Object.keys(command.flags);
  const stray = Object.keys(flags).find((name) => !known.includes(name));
  if (stray !== undefined) {
    throw new Refusal(`odds ${id} has no --${stray}. It takes --${known.join(', --')}.`);
  }
  const distribution = command.distribution((name) => {
    const value = flags[name] ?? command.flags[name];
    if (value === undefined || value === null) throw new Refusal(`odds ${id} needs --${name}.`);
    if (!Number.isInteger(value)) throw new Refusal(`--${name} must be a whole number.`);
    return value;
  });
  return { distribution };
}
