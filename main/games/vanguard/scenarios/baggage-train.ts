import { opponentOf } from '../../../engine/vocabulary.ts';
import { bodyOf, woundsLeft } from '../bodies.ts';
import { profileOf } from '../profile.ts';
import { type Vanguard, warbandOf, type Zone } from '../state.ts';
import { bountyOf, type Scenario, type Score, type Size } from './scenario.ts';

export const WAGONS = 3;
const ROAD_WIDTH = 4;
const ALL_WAGONS_BONUS = 2;
/** The Defender scores for each full twentieth of the limit: 10 points in a game of 200. */
const MOST_POINTS = 20;
const STANDARD_LIMIT = 200;

export function roadOf({ width, height }: Size): Zone {
  return {
    west: 0,
    east: width,
    north: (height - ROAD_WIDTH) / 2,
    south: (height + ROAD_WIDTH) / 2,
  };
}

export function wagonsDestroyed(battle: Vanguard): number {
  return battle.state.models.filter(
    (model) => model.inert && woundsLeft(bodyOf(battle, model)) === 0,
  ).length;
}

function convoyScores(
  attacker: number,
  wounds: number,
  destroyed: number,
  killed: number,
  limit: number,
): Score[] {
  const step = (limit > 0 ? limit : STANDARD_LIMIT) / MOST_POINTS;
  return [
    { side: attacker, label: 'Wounds on wagons', points: wounds },
    {
      side: attacker,
      label: 'All three wagons destroyed',
      points: destroyed >= WAGONS ? ALL_WAGONS_BONUS : 0,
    },
    {
      side: opponentOf(attacker),
      label: `${killed} points of attackers killed`,
      points: Math.floor(killed / step),
    },
  ];
}

export const baggageTrain: Scenario = {
  id: 'destroy-the-baggage-train',
  name: 'Destroy the Baggage Train',
  group: 'From the rulebook',
  briefing:
    'Three wagons are caught on the road. Every wound on one is worth 1 VP to the Attacker, and wrecking all three 2 more. Every 10 points of dead attackers are worth 1 VP to the Defender.',
  maps: ['kings-road'],
  options: [
    {
      id: 'attacker',
      label: 'Attacker',
      initial: 'roll',
      choices: [
        { value: 'roll', label: 'Roll off' },
        { value: 0, label: 'First warband' },
        { value: 1, label: 'Second warband' },
      ],
    },
  ],
  keepClear: (size) => [roadOf(size)],
  prepare: () => 'roles',
  objective(battle) {
    const { attacker } = battle.state;
    const who =
      attacker === undefined ? 'The Attacker' : `${warbandOf(battle, attacker).name} (Attacker)`;
    return `${who}: 1 VP a wound on a wagon, +2 for all three. Defender: 1 VP per 10 points killed.`;
  },
  scores(battle) {
    const { attacker, models } = battle.state;
    if (attacker === undefined) return [];
    const killed = models
      .filter(({ side, where }) => side === attacker && (where === 'casualty' || where === 'fled'))
      .reduce((total, model) => total + profileOf(battle, model).cost, 0);
    return convoyScores(
      attacker,
      bountyOf(battle, attacker),
      wagonsDestroyed(battle),
      killed,
      warbandOf(battle, attacker).limit,
    );
  },
  hooks({ winner, attacker, wagonsDestroyed: destroyed }) {
    if (attacker === undefined) return [];
    const label = 'Next Kings of War battle';
    if (winner !== attacker) return [{ label, value: 'No effect' }];
    const troop = {
      side: attacker,
      label,
      value: 'The enemy’s cheapest Troop, or Regiment, starts destroyed',
    };
    const artefact = {
      side: attacker,
      label: 'And, for all three wagons',
      value: 'The enemy loses an artefact of up to 25 points',
    };
    return destroyed >= WAGONS ? [troop, artefact] : [troop];
  },
};
