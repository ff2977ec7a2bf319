import { type Roster, type RosterSummary, rosterSchema } from '../../shared/roster.ts';
import type { Game } from '../engine/game.ts';
import type { Services } from './services.ts';

function starters({ contents }: Services, game: Game): Roster[] {
  return game.recruitment.starters(contents.of(game));
}

/** A starter, or one of the player's own. */
export function rosterOf(services: Services, game: Game, id: string): Roster {
  const starter = starters(services, game).find((roster) => roster.id === id);
  return starter ?? rosterSchema.parse(services.store.items.get('roster', id).body);
}

export function rosterSummaries(services: Services, game: Game): RosterSummary[] {
  const { recruitment } = game;
  const content = services.contents.of(game);
  const own = services.store.items
    .list('roster')
    .filter((item) => item.game === game.info.id)
    .map(({ id }) => rosterOf(services, game, id));
  return [...own, ...starters(services, game)].map((roster) => ({
    id: roster.id,
    game: roster.game,
    name: roster.name,
    faction: roster.faction,
    factionName: recruitment.factions(content).find(({ id }) => id === roster.faction)?.name ?? '',
    models: roster.fighters.length,
    points: roster.fighters
      .flatMap((fighter) => recruitment.receipt(content, roster, fighter))
      .reduce((total, { cost }) => total + cost, 0),
    starter: !own.includes(roster),
    problems: recruitment.problems(content, roster),
  }));
}
