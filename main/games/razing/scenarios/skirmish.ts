import { SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { fieldTo } from '../opponent/goals.ts';
import { rollOff, rollTotal } from '../rules/checks.ts';
import { tableIn } from '../rules/field.ts';
import { has, isDown, onTable } from '../rules/fighters.ts';
import { drawTactic } from '../rules/hand.ts';
import { type Fight, type Fighter, otherSide, SIDES, type Side } from '../state.ts';
import { centreOf, deploy, facingCentre, type Zone } from './deployment.ts';
import { chooseTactics, crewOf, eligible, ratingOf, selectFighters } from './preparation.ts';
import { distanceFrom, type Edge } from './raid-arrivals.ts';

const CHOSEN_TACTICS = 2;
const CREDITS_A_CARD = 100;
const STRIP = 5;
const INFILTRATION = 6;

export type Stage = (battle: Fight) => Rule;

export function pickCrew(side: (battle: Fight) => Side, most: number): Stage {
  return function* (battle) {
    const text = `Choose up to ${most} fighters for your crew.`;
    const selection = {
      side: side(battle),
      topic: 'crew',
      text,
      from: eligible(battle, side(battle)),
      min: 1,
      max: most,
    };
    for (const fighter of yield* selectFighters(battle, selection)) fighter.place = 'crew';
  };
}

/** Each gang chooses two cards, and the cheaper crew draws one more for each 100 credits between them. */
export const DEAL_TACTICS: Stage[] = [
  ...SIDES.map(
    (side): Stage =>
      (battle) =>
        chooseTactics(battle, side, CHOSEN_TACTICS),
  ),
  function* (battle) {
    const { gangs } = battle.state;
    for (const side of SIDES) {
      gangs[side].rating = ratingOf(battle, crewOf(battle, side, 'crew'));
      gangs[side].size = crewOf(battle, side, 'crew').length;
    }
    for (const side of SIDES) {
      const extra = Math.floor(
        (gangs[otherSide(side)].rating - gangs[side].rating) / CREDITS_A_CARD,
      );
      for (let drawn = 0; drawn < extra; drawn++) yield* drawTactic(battle, side);
    }
  },
];

export function stripZone(battle: Fight, fighter: Fighter, edge: Edge): Zone {
  const table = tableIn(battle);
  const depth = STRIP + (has(battle, fighter, 'Infiltrate') ? INFILTRATION : 0);
  const field = fieldTo(battle, centreOf(table));
  return {
    refusal: (at) =>
      distanceFrom(edge, table, at) + fighter.radius > depth
        ? `Set up within ${depth}" of the ${edge} edge.`
        : undefined,
    appeal: ({ index, sheltered }) => 2.5 * Number(sheltered) - 0.35 * (field[index] ?? 99),
    facing: (at) => facingCentre(battle, at),
  };
}

export function deployCrew(battle: Fight, side: Side, zoneOf: (fighter: Fighter) => Zone): Rule {
  const text = 'Your crew is set up. Click a fighter and then the floor to move it, or press Done.';
  return deploy(battle, {
    side,
    fighters: crewOf(battle, side, 'crew'),
    text,
    order: SETUP_ORDER,
    zoneOf,
  });
}

/** The loser of a roll-off sets up first, along the north edge. */
export const FACE_OFF: Stage[] = [
  function* (battle) {
    battle.state.turn = otherSide((yield* rollOff(battle, 'Who sets up second')).winner);
  },
  (battle) =>
    deployCrew(battle, battle.state.turn, (fighter) => stripZone(battle, fighter, 'north')),
  (battle) =>
    deployCrew(battle, otherSide(battle.state.turn), (fighter) =>
      stripZone(battle, fighter, 'south'),
    ),
];

export function isBeaten(battle: Fight, side: Side): boolean {
  return onTable(battle, side).every(isDown);
}

/** The winner gains 2 Reputation and a purse, and a gang that bottled out loses 1. */
export function* spoils(battle: Fight, winnerDice: number): Rule {
  const { gangs, winner } = battle.state;
  for (const side of SIDES) {
    const gang = gangs[side];
    const won = side === winner;
    const credits =
      10 *
      (yield* rollTotal(battle, `Loot for ${gang.name}, in tens of credits`, won ? winnerDice : 1));
    if (won) gang.rewards.push({ label: 'Victory', reputation: 2 });
    if (gang.bottled) gang.rewards.push({ label: 'Bottled out', reputation: -1 });
    gang.rewards.push({ label: 'Loot', credits });
  }
}
