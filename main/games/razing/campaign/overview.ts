import type { CampaignFighter, Member, Overview } from '../../../../shared/campaign.ts';
import type { Sheet, Tone } from '../../../../shared/scene.ts';
import { figureOf, kitCard } from '../content/cards.ts';
import { itemName, priceOf } from '../content/kit.ts';
import { isOver } from './fixtures.ts';
import {
  kitFor,
  type Outfit,
  outfitOf,
  ratingOf,
  type Season,
  serving,
  usesTerritory,
  type Veteran,
} from './state.ts';

const TERRITORIES: Record<string, string | undefined> = {
  Settlement: 'Pays D6x10 credits after each battle, and is never lost.',
  Turf: 'Pays D3x10 credits after each battle, and gives Home Turf Advantage.',
  Stronghold: 'Pays D6x10 credits after each battle. When it would be lost, it holds on 4+.',
};

function statusOf(season: Season, veteran: Veteran): [string, Tone] {
  if (veteran.gone) return [veteran.gone, 'bad'];
  if (veteran.captor !== undefined)
    return [`Captured by ${outfitOf(season, veteran.captor).roster.name}`, 'bad'];
  if (veteran.critical) return ['Critical', 'bad'];
  if (veteran.recovery) return ['In Recovery', 'warn'];
  return veteran.convalescent ? ['Convalescing', 'info'] : ['Ready', 'good'];
}

function fighterView(season: Season, outfit: Outfit, veteran: Veteran): CampaignFighter {
  const [status, tone] = statusOf(season, veteran);
  const card = kitCard(
    kitFor(season, outfit, veteran),
    veteran.id,
    veteran.palette ?? outfit.roster.palette,
  );
  return {
    id: veteran.id,
    card: veteran.specialist ? { ...card, subtitle: `${card.subtitle}, Specialist` } : card,
    status,
    tone,
    stats: [
      { label: 'XP', value: `${veteran.xp}`, hint: 'Unspent experience' },
      { label: 'XP earned', value: `${veteran.earned}` },
      { label: 'Kills', value: `${veteran.kills}` },
      { label: 'Injuries', value: veteran.injuries.join(', ') || 'None' },
    ],
  };
}

function memberView(season: Season, outfit: Outfit, side: number): Member {
  const { content } = season;
  const stash: Sheet = {
    id: `stash-${side}`,
    title: 'Stash',
    side,
    counters: [
      { id: 'credits', label: 'Credits', value: outfit.credits },
      { id: 'reputation', label: 'Reputation', value: outfit.reputation },
    ],
    cards: outfit.stash.map((id, index) => ({
      id: `${index}`,
      name: itemName(content, id),
      cost: priceOf(content, outfit.roster.faction, id),
    })),
  };
  const cards = outfit.territories.map((name, index) => ({
    id: `${index}`,
    name,
    text: TERRITORIES[name],
  }));
  const land: Sheet = {
    id: `territories-${side}`,
    title: 'Territories',
    side,
    counters: [],
    cards,
  };
  const fighters = outfit.fighters.map((each) => fighterView(season, outfit, each));
  return {
    name: outfit.roster.name,
    fighters,
    holdings: usesTerritory(season) ? [stash, land] : [stash],
  };
}

export function overview(season: Season): Overview {
  const { outfits, round, tasks } = season.state;
  const ranked = outfits.toSorted(
    (a, b) =>
      b.reputation - a.reputation || b.wins - a.wins || ratingOf(season, b) - ratingOf(season, a),
  );
  const [best] = ranked;
  const over = best !== undefined && isOver(season) && tasks.length === 0;
  const figures = outfits.slice(0, 4).flatMap((outfit) =>
    serving(outfit)
      .slice(0, 1)
      .map((each) => figureOf(kitFor(season, outfit, each), each.palette ?? outfit.roster.palette)),
  );
  const text =
    'The dome has water, power and too many gangs. Raid your rivals, hold your Turf, and be the name that is spoken lowest when the season ends: the highest Reputation wins.';
  return {
    stage: over
      ? 'Finished'
      : `Round ${Math.max(1, round)} of ${String(season.setup.options.rounds)}`,
    ...(outfits.every(({ fought }) => fought.length === 0) && {
      story: { title: 'Turf War', text, theme: 'underhive', figures },
    }),
    members: outfits.map((outfit, side) => memberView(season, outfit, side)),
    ranking: ranked.map((outfit) => outfits.indexOf(outfit)),
    ...(over && {
      ending: {
        headline: `${best.roster.name} rule the dome`,
        text: `They end the season with ${best.reputation} Reputation and ${best.wins} ${best.wins === 1 ? 'victory' : 'victories'}.`,
        winner: outfits.indexOf(best),
      },
    }),
  };
}
