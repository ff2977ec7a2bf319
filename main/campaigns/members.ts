import type { Player, Seat } from '../../shared/battle.ts';
import type { CampaignInfo } from '../../shared/campaign.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Roster } from '../../shared/roster.ts';

export interface Applicant {
  player: Player;
  roster?: Roster;
  name?: string;
}

/** The next seat, with its own copy of a roster: two members may bring the same one. */
export function seatFor(
  info: CampaignInfo,
  taken: Seat[],
  applicant: Applicant,
  starters: Roster[],
): Seat {
  const { player } = applicant;
  const place = info.members[taken.length] ?? info.members.at(-1);
  if (taken.length >= info.most) throw new Refusal(`${info.name} has room for ${info.most}.`);
  if (place?.factions?.length === 0) return { player, orders: {} };
  const fits = ({ faction }: Roster): boolean => place?.factions?.includes(faction) ?? true;
  const names = taken.map(({ roster }) => roster?.name);
  const offered = starters.filter(fits);
  // A member that goes by another name still has its starter's faction.
  const unused = offered.filter(({ name }) => !names.includes(name));
  const fresh = unused.find(({ faction }) =>
    taken.every(({ roster }) => roster?.faction !== faction),
  );
  const roster = applicant.roster ?? fresh ?? unused[0] ?? offered[0];
  if (!roster) throw new Refusal('Choose a roster.');
  if (roster.game !== info.game || !fits(roster)) {
    throw new Refusal(`${roster.name} cannot play as ${place?.name}.`);
  }
  if (roster.fighters.length === 0) throw new Refusal(`${roster.name} has nobody in it.`);
  const number = taken.length + 1;
  const name = applicant.name || roster.name;
  const copy = {
    ...roster,
    id: `member-${number}`,
    name: names.includes(name) ? `${name} ${number}` : name,
    fighters: roster.fighters.map((fighter) => ({ ...fighter, id: `m${number}-${fighter.id}` })),
  };
  return { player, orders: {}, roster: structuredClone(copy) };
}
