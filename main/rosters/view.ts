import type { FighterView, Offer, RosterView } from '../../shared/contract/rosters.ts';
import type { Fighter, Problem, Roster } from '../../shared/roster.ts';
import type { Card } from '../../shared/scene.ts';
import type { Game } from '../engine/game.ts';
import { entryNamed } from './carried.ts';

/** A roster, with the game and the cards that give it meaning. */
export interface Muster {
  game: Game;
  content: unknown;
  roster: Roster;
}

function total(lines: { cost: number }[]): number {
  return lines.reduce((sum, { cost }) => sum + cost, 0);
}

export function pointsOf({ game, content, roster }: Muster): number {
  return total(roster.fighters.flatMap((each) => game.recruitment.receipt(content, roster, each)));
}

function fighterView({ game, content, roster }: Muster, fighter: Fighter): FighterView {
  const { recruitment } = game;
  const receipt = recruitment.receipt(content, roster, fighter);
  const offered = fighter.items.length > 0 ? recruitment.items(content, roster, fighter) : [];
  const itemCard = (id: string): Card =>
    offered.find((card) => card.id === id) ?? { id, name: entryNamed(content, id) };
  const cost = total(receipt);
  return {
    id: fighter.id,
    unitName: recruitment.card(content, roster, { ...fighter, name: undefined }).name,
    card: { ...recruitment.card(content, roster, fighter), cost },
    receipt,
    cost,
    items: fighter.items.map(itemCard),
  };
}

export function rosterView(muster: Muster): RosterView {
  const { game, content, roster } = muster;
  const { recruitment, info } = game;
  const fighters = roster.fighters.map((fighter) => fighterView(muster, fighter));
  const faction = recruitment.factions(content).find(({ id }) => id === roster.faction);
  return {
    id: roster.id,
    game: roster.game,
    name: roster.name,
    faction: roster.faction,
    factionName: faction?.name ?? entryNamed(content, roster.faction),
    models: fighters.length,
    points: total(fighters),
    problems: recruitment.problems(content, roster),
    roster,
    gameName: info.name,
    currency: recruitment.currency,
    fighters,
    options: recruitment.options?.(content, roster) ?? [],
  };
}

/** The broken rules that no further recruit would mend. */
export function excesses({ game, content }: Muster, roster: Roster): Problem[] {
  return game.recruitment.problems(content, roster).filter(({ shortfall }) => !shortfall);
}

export function withFighter(roster: Roster, fighter: Fighter): Roster {
  const known = roster.fighters.some(({ id }) => id === fighter.id);
  const fighters = known
    ? roster.fighters.map((each) => (each.id === fighter.id ? fighter : each))
    : [...roster.fighters, fighter];
  return { ...roster, fighters };
}

/** A rule is the same one when only its figures have changed. */
function gist({ text }: Problem): string {
  return text.replaceAll(/[\d,]+|s\b/g, '');
}

function offers(muster: Muster, cards: Card[], taken: (card: Card) => Fighter): Offer[] {
  const broken = new Set(excesses(muster, muster.roster).map(gist));
  return cards.map((card) => {
    const after = excesses(muster, withFighter(muster.roster, taken(card)));
    return { card, warning: after.find((problem) => !broken.has(gist(problem)))?.text };
  });
}

export function unitOffers(muster: Muster): Offer[] {
  const units = muster.game.recruitment.units(muster.content, muster.roster.faction);
  return offers(muster, units, ({ id }) => ({ id: 'on offer', unit: id, items: [] }));
}

export function itemOffers(muster: Muster, fighter: Fighter): Offer[] {
  const items = muster.game.recruitment.items(muster.content, muster.roster, fighter);
  return offers(muster, items, ({ id }) => ({ ...fighter, items: [...fighter.items, id] }));
}
