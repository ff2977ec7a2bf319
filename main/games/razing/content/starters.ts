import type { Setup } from '../../../../shared/battle.ts';
import type { Roster } from '../../../../shared/roster.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { Content } from './schema.ts';

export const FOUNDING_BUDGET = 1000;

/** The gangs that a scenario fields in a seat that has no roster. */
const DEFAULT_GANGS: Record<string, [string, string]> = {
  firefight: ['ironwrights', 'slagborn'],
  'scrap-rush': ['thorn-sisters', 'ironwrights'],
  rescue: ['thorn-sisters', 'gloam-syndicate'],
};
const USUAL_GANGS: [string, string] = ['gloam-syndicate', 'ironwrights'];

export function starterRoster(starter: Content['starters'][number]): Roster {
  return {
    id: `razing-${starter.id}`,
    game: 'razing',
    name: starter.name,
    faction: starter.gang,
    limit: FOUNDING_BUDGET,
    ...(starter.palette && { palette: starter.palette }),
    fighters: starter.fighters.map((fighter, index) => ({ id: `f${index + 1}`, ...fighter })),
  };
}

export function rostersFor(content: Content, { seats, scenario }: Setup): [Roster, Roster] {
  const [first, second] = DEFAULT_GANGS[scenario] ?? USUAL_GANGS;
  const field = (seat: number, usual: string, spare: string): Roster => {
    const taken = seats[1 - seat]?.roster?.id === `razing-${usual}`;
    return seats[seat]?.roster ?? starterRoster(entryOf(content.starters, taken ? spare : usual));
  };
  return [field(0, first, second), field(1, second, first)];
}
