import { z } from 'zod';
import type { FighterOutcome, Result } from '../../../shared/battle.ts';
import { signed } from '../../../shared/words.ts';
import { is, kitOf } from './rules/fighters.ts';
import { type Fight, type Fighter, type Reward, SIDES } from './state.ts';

const rewardSchema = z.object({
  label: z.string(),
  reputation: z.int().optional(),
  credits: z.int().optional(),
  gains: z.string().optional(),
  loses: z.string().optional(),
});

/** What a result carries for a campaign, side by side. */
export const spoilsSchema = z.object({ rewards: z.array(z.array(rewardSchema)).default([]) });

/** What an outcome's `state` holds. */
export const aftermathSchema = z.object({
  /** The lasting injuries to roll for. */
  lasting: z.int().default(0),
  webbed: z.boolean().default(false),
  /** Who took it Out of Action. */
  by: z.string().optional(),
});

export function describeReward({ reputation, credits, gains, loses }: Reward): string {
  const parts = [
    reputation && `${signed(reputation)} Reputation`,
    credits && `${signed(credits)} credits`,
    loses && `loses a ${loses}`,
    gains && `gains a ${gains}`,
  ];
  return parts.filter(Boolean).join(', ');
}

function fateOf(battle: Fight, fighter: Fighter): FighterOutcome['fate'] {
  const prisoner = is(fighter, 'Captive') || is(fighter, 'Freed');
  if (fighter.taken || (prisoner && battle.state.winner !== fighter.side)) return 'captured';
  if (fighter.place === 'out') return 'casualty';
  if (fighter.posture === 'injured' && fighter.place !== 'escaped') return 'hurt';
  return fighter.place === 'fled' ? 'fled' : 'standing';
}

function outcomeOf(battle: Fight, fighter: Fighter, id: string): FighterOutcome {
  const { side, name, kills, deeds, lasting } = fighter;
  const recovered = kitOf(battle, fighter).record.recovery ? ['Fought while in Recovery'] : [];
  return {
    id,
    side,
    name,
    kills,
    fate: fateOf(battle, fighter),
    xp: deeds.reduce((sum, deed) => sum + deed.xp, 0),
    notes: [...deeds.map(({ label, xp }) => `${label}: +${xp} XP`), ...recovered],
    state: {
      lasting,
      webbed: is(fighter, 'Webbed'),
      ...(fighter.killer && { by: fighter.killer }),
    },
  };
}

export function result(battle: Fight): Result | undefined {
  const { phase, winner = null, headline = '', gangs, fighters, round, raid } = battle.state;
  if (phase !== 'over') return undefined;
  const alarm = raid?.alarm === undefined ? 'Never raised' : `Round ${raid.alarm}`;
  return {
    winner,
    headline,
    lines: [
      { label: 'Rounds', value: `${round}` },
      ...(raid ? [{ label: 'Alarm', value: alarm }] : []),
      ...SIDES.flatMap((side) => [
        { side, label: 'Crew Rating', value: `${gangs[side].rating}` },
        ...gangs[side].rewards.map((reward) => ({
          side,
          label: reward.label,
          value: describeReward(reward),
        })),
      ]),
    ],
    fighters: fighters.flatMap((fighter) =>
      fighter.member === undefined || fighter.place === 'unused' || fighter.place === 'deck'
        ? []
        : outcomeOf(battle, fighter, fighter.member),
    ),
    carry: { rewards: gangs.map(({ rewards }) => rewards.map((reward) => ({ ...reward }))) },
  };
}
