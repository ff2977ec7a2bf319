import type { Setup } from '../../shared/battle.ts';
import type { OptionValue, ScenarioInfo, SetupOption } from '../../shared/game-info.ts';
import type { OrderSetting, StandingOrder } from '../../shared/prompt.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Context } from './battle.ts';
import type { Game } from './game.ts';
import { SETUP_ORDER } from './prompts.ts';
import type { Checkpoint } from './runner.ts';

export function scenarioOf(game: Game, content: unknown, id: string): ScenarioInfo {
  const scenarios = game.scenarios(content);
  const scenario = scenarios.find((each) => each.id === id);
  if (scenario) return scenario;
  const known = scenarios.map((each) => each.id).join(', ');
  throw new Refusal(`${game.info.name} has no scenario "${id}". It has: ${known}.`);
}

function optionValue(option: SetupOption, given: OptionValue | undefined): OptionValue {
  if (given === undefined) return option.initial;
  const allowed = option.choices?.map(({ value }) => value) ?? [true, false];
  if (allowed.includes(given)) return given;
  throw new Refusal(`${option.label} must be one of: ${allowed.join(', ')}.`);
}

export function completeOptions(offered: SetupOption[], given: Setup['options']): Setup['options'] {
  const values = offered.map((option) => [option.id, optionValue(option, given[option.id])]);
  return { ...given, ...Object.fromEntries(values) };
}

/** Checks a set-up against its scenario, and gives every option a value. */
export function completeSetup(game: Game, content: unknown, setup: Setup): Setup {
  const scenario = scenarioOf(game, content, setup.scenario);
  if (setup.seats.length !== scenario.seats.length) {
    throw new Refusal(`${scenario.name} has ${scenario.seats.length} seats.`);
  }
  for (const [index, { roster }] of setup.seats.entries()) {
    if (!roster) continue;
    const seat = scenario.seats[index];
    if (roster.game !== game.info.id) throw new Refusal(`${roster.name} is for another game.`);
    if (roster.fighters.length === 0) throw new Refusal(`${roster.name} has nobody in it.`);
    if (seat?.factions && !seat.factions.includes(roster.faction)) {
      throw new Refusal(`${roster.name} cannot play as ${seat.name}.`);
    }
  }
  if (setup.map !== undefined) {
    const map = game.maps.all(content).find(({ id }) => id === setup.map);
    if (!map) throw new Refusal(`${game.info.name} has no map "${setup.map}".`);
    const [problem] = game.maps.problems(content, map, scenario.id);
    if (problem) throw new Refusal(`${scenario.name} cannot be played on ${map.name}: ${problem}`);
  }
  return { ...setup, options: completeOptions(scenario.options, setup.options) };
}

export function firstCheckpoint(game: Game, { setup, content }: Context): Checkpoint {
  return { state: JSON.stringify(game.start(setup, content)), inputs: 0 };
}

export function ordersOf(game: Game): StandingOrder[] {
  const setup: StandingOrder = {
    id: SETUP_ORDER,
    label: 'Set-up and deployment',
    hint: 'The computer sets up and deploys for you.',
    initial: 'ask',
  };
  return [setup, ...game.info.orders];
}

export function orderSetting(game: Game, setup: Setup, seat: number, id: string): OrderSetting {
  const initial = ordersOf(game).find((order) => order.id === id)?.initial;
  return setup.seats[seat]?.orders[id] ?? initial ?? 'ask';
}
