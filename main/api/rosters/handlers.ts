import { randomUUID } from 'node:crypto';
import type { Seat } from '../../../shared/battle.ts';
import type { OpenRoster, ROSTER_METHODS } from '../../../shared/contract/rosters.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { LONGEST_NAME } from '../../../shared/roster.ts';
import { SETUP_ORDER } from '../../engine/prompts.ts';
import { seeded } from '../../engine/random.ts';
import { gameOf } from '../../games/registry.ts';
import { fillRoster } from '../../rosters/fill.ts';
import { matchFor } from '../../rosters/match.ts';
import { itemOffers, rosterView, unitOffers } from '../../rosters/view.ts';
import { freshSeed, startBattle } from '../battles/start.ts';
import { type KeptRoster, openRoster, saveRoster } from '../roster-shelf.ts';
import type { Handlers } from '../services.ts';

const FIGURES_SHOWN = 3;
const COPY = ' (copy)';

function opened(kept: KeptRoster): OpenRoster {
  return { ...rosterView(kept), revision: kept.revision };
}

export const rosterHandlers: Handlers<keyof typeof ROSTER_METHODS> = {
  'rosters.factions'(input, { games, contents }) {
    const game = gameOf(input.game, games);
    const content = contents.of(game);
    return game.recruitment.factions(content).map((faction) => {
      const figures = game.recruitment
        .units(content, faction.id)
        .flatMap(({ figure }) => figure ?? []);
      return { ...faction, figures: figures.slice(0, FIGURES_SHOWN) };
    });
  },

  'rosters.create'(input, services) {
    const game = gameOf(input.game, services.games);
    const { recruitment } = game;
    const faction = recruitment
      .factions(services.contents.of(game))
      .find(({ id }) => id === input.faction);
    if (!faction) throw new Refusal(`${game.info.name} has no faction "${input.faction}".`);
    const name = input.name ?? `${faction.name} ${recruitment.noun}`.slice(0, LONGEST_NAME);
    const roster = {
      id: randomUUID(),
      game: input.game,
      name,
      faction: faction.id,
      limit: faction.limit,
      fighters: [],
    };
    return opened(saveRoster(services, roster, {}, 0));
  },

  'rosters.open': ({ id }, services) => opened(openRoster(services, id)),

  'rosters.save': ({ roster, revision }, services) =>
    opened(saveRoster(services, roster, openRoster(services, roster.id).cards, revision)),

  'rosters.duplicate'({ id }, services) {
    const { roster, cards } = openRoster(services, id);
    const name = roster.name.slice(0, LONGEST_NAME - COPY.length) + COPY;
    return opened(saveRoster(services, { ...roster, id: randomUUID(), name }, cards, 0));
  },

  'rosters.units': ({ id }, services) => unitOffers(openRoster(services, id)),

  'rosters.items'(input, services) {
    const kept = openRoster(services, input.id);
    const fighter = kept.roster.fighters.find(({ id }) => id === input.fighter);
    return fighter ? itemOffers(kept, fighter) : [];
  },

  'rosters.fill': ({ id, seed }, services) =>
    fillRoster(openRoster(services, id), seeded(seed ?? freshSeed(), 0)),

  'rosters.play'({ id, seed = freshSeed() }, services) {
    const kept = openRoster(services, id);
    const { scenario, seat: own, rosters } = matchFor(kept);
    const seats = rosters.map(
      (roster, seat): Seat => ({
        player: seat === own ? 'person' : 'normal',
        roster,
        orders: { [SETUP_ORDER]: 'auto' },
      }),
    );
    const plain = { options: {}, freeUndo: false, realDice: false };
    const setup = { game: kept.roster.game, scenario, seed, seats, ...plain };
    return startBattle(services, setup, { content: kept.content });
  },
};
