import type { FighterOutcome, Result } from '../../../shared/battle.ts';
import { entryOf } from '../../content/lookup.ts';
import type { Carried, Piles } from './carry.ts';
import type { Content } from './content.ts';
import { DEATH, stageOf } from './infection.ts';
import { isAchieved, isWon } from './objectives.ts';
import { type Exodus, HEROES, INFECTED, missionOf, type Survivor } from './state.ts';

/** Melee weapons wear out at the end of a mission. */
export function carriedBy({ content }: { content: Content }, hero: Carried): Carried {
  const kept = hero.gear.filter(({ card }) => entryOf(content.equipment, card).kind !== 'melee');
  const gear = kept.map(({ card, rounds }) => ({ card, rounds }));
  return { gear, cards: [...hero.cards], infection: hero.infection };
}

function outcomeOf(battle: Exodus, hero: Survivor): FighterOutcome {
  const dead = battle.state.fallen.includes(hero) || hero.infection >= DEATH;
  const infected = !dead && hero.infection > 0;
  return {
    id: hero.id,
    side: HEROES,
    name: hero.name,
    fate: dead ? 'dead' : infected ? 'hurt' : 'standing',
    kills: hero.kills,
    notes: infected ? [`Infected, stage ${stageOf(hero)}`] : [],
    state: carriedBy(battle, hero),
  };
}

export function result(battle: Exodus): Result | undefined {
  const { failure, survivors, fallen, deck, round } = battle.state;
  if (failure === null && !isWon(battle)) return undefined;
  const mission = missionOf(battle);
  const goals = mission.objectives.map(({ id, text }) => ({
    side: HEROES,
    label: text,
    value: isAchieved(battle, id) ? `Round ${battle.state.achieved[id]}` : 'Not done',
  }));
  // The discards go face up under the deck, for the next mission.
  const carry: Piles = { fresh: [...deck.fresh], under: [...deck.under, ...deck.discards] };
  return {
    winner: failure === null ? HEROES : INFECTED,
    headline: failure === null ? 'The heroes get through' : `Mission failed: ${failure}`,
    lines: [...goals, { label: 'Rounds played', value: `${round}` }],
    fighters: [...survivors, ...fallen]
      .filter(({ npc }) => !npc)
      .map((hero) => outcomeOf(battle, hero)),
    carry,
  };
}
