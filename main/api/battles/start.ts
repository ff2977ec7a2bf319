import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { ordersSchema, type Seat, type Setup, type Update } from '../../../shared/battle.ts';
import { SETUP_ORDER } from '../../engine/prompts.ts';
import { scenarioOf } from '../../engine/setup.ts';
import { gameOf } from '../../games/registry.ts';
import { contentFor, rosterOf } from '../roster-shelf.ts';
import type { Handlers, Services } from '../services.ts';
import { playComputers } from './computer.ts';
import { updateOf } from './view.ts';

/** The setting `orders`: by game, and then by order. */
const usualOrdersSchema = z.record(z.string(), ordersSchema).catch({});

export function freshSeed(): number {
  return randomInt(2 ** 30);
}

/**
 * Starts a battle and plays it as far as a person is needed, or to the end of set-up.
 * `from` holds the content to play with, and the id of the campaign if there is one.
 */
export function startBattle(
  services: Services,
  setup: Setup,
  from?: { id?: string; content: unknown },
): Update {
  const game = gameOf(setup.game, services.games);
  const usual = usualOrdersSchema.parse(services.store.settings().orders)[setup.game];
  const seats = setup.seats.map((seat) => ({ ...seat, orders: { ...usual, ...seat.orders } }));
  return services.store.transaction(() => {
    const content = from?.content ?? services.contents.of(game);
    const [session, opening] = services.desk.create({ ...setup, seats }, content, from?.id);
    const deployed = playComputers(session, () => game.round(session.runner.battle.state) === 0);
    const frames = [...opening, ...deployed];
    // The table opens on the armies as they stand, and the log holds how they came there.
    return { ...updateOf(session, frames), frames: [], rewound: true };
  });
}

export const startHandlers: Handlers<'battle.quick' | 'battle.create'> = {
  'battle.quick'(input, services) {
    const game = gameOf(input.game, services.games);
    const scenario = input.scenario ?? game.info.firstScenario;
    const seats = scenarioOf(game, services.contents.of(game), scenario).seats.map(
      (_, seat): Seat => ({
        player: seat === 0 ? 'person' : 'normal',
        orders: { [SETUP_ORDER]: 'auto' },
      }),
    );
    const seed = input.seed ?? freshSeed();
    const plain = { options: {}, freeUndo: false, realDice: false };
    return startBattle(services, {
      game: input.game,
      map: input.map,
      scenario,
      seed,
      seats,
      ...plain,
    });
  },

  'battle.create'(input, services) {
    const game = gameOf(input.game, services.games);
    const seats = input.seats.map(({ rosterId, ...seat }) =>
      rosterId === undefined ? seat : { ...seat, roster: rosterOf(services, game, rosterId) },
    );
    const content = contentFor(services, game, input.seats);
    return startBattle(services, { ...input, seats, seed: input.seed ?? freshSeed() }, { content });
  },
};
