import { offer } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { hvtOf } from '../rules/field.ts';
import { isDown, note, onTable } from '../rules/fighters.ts';
import { attackerOf, defenderOf, isSneaking, soundAlarm } from '../rules/stealth.ts';
import type { Fight, Side } from '../state.ts';
import { chooseBattlefield, crewOf } from './preparation.ts';
import { deepRecon, reinforce } from './raid-arrivals.ts';
import {
  attackerTactics,
  chooseAttackers,
  chooseDeepRecon,
  chooseReinforcements,
  chooseRoles,
  chooseUnderdogBonus,
  defenderTactics,
  hireWatchmen,
  rateCrews,
  rollDefenders,
} from './raid-crews.ts';
import {
  assignRoles,
  deployAttackers,
  deployDefenders,
  HVT_WOUNDS,
  placeHvt,
} from './raid-ground.ts';
import { rewardRaid } from './raid-rewards.ts';
import { decide, FIELD_OPTIONS, type Scenario } from './scenario.ts';

/** The scenario has no limit of its own, so intruders who never stir would never be found. */
const SHIFT_CHANGE = 12;

function isSpent(battle: Fight, side: Side): boolean {
  return crewOf(battle, side, 'deck').length === 0 && onTable(battle, side).every(isDown);
}

function finish(battle: Fight): void {
  const { raid, gangs } = battle.state;
  const attacker = attackerOf(battle);
  const defender = defenderOf(battle);
  if (raid?.destroyed === undefined)
    decide(battle, defender, `${gangs[defender].name} hold the HVT`);
  else
    decide(
      battle,
      attacker,
      `${gangs[attacker].name} raze the HVT${raid.silent ? ' before the alarm' : ''}`,
    );
}

/** The side that may end the battle, and why. */
function closer(battle: Fight): { seat: Side; why: string } | undefined {
  const { raid, round } = battle.state;
  if (isSpent(battle, attackerOf(battle)))
    return { seat: defenderOf(battle), why: 'No attacker is left standing.' };
  if (raid?.destroyed === round) return { seat: attackerOf(battle), why: 'The HVT is destroyed.' };
  if (isSpent(battle, defenderOf(battle)))
    return { seat: attackerOf(battle), why: 'No defender is left standing.' };
  return undefined;
}

function* checkEnding(battle: Fight): Rule {
  const { state } = battle;
  if (state.lastRound === state.round) return finish(battle);
  const ending = closer(battle);
  if (!ending) return;
  const { seat, why } = ending;
  const wise = (): boolean => seat === defenderOf(battle) || state.raid?.destroyed !== undefined;
  const question = {
    seat,
    topic: 'ending',
    text: `${why} End the battle now, or after one more round?`,
  };
  if (yield* offer({ ...question, yes: 'End it now', no: 'One more round', wise }))
    return finish(battle);
  state.lastRound = state.round + 1;
  note(battle, 'The next round is the last.');
}

function* endOfRound(battle: Fight): Rule {
  const { raid, round } = battle.state;
  const hvt = hvtOf(battle);
  const unguarded = onTable(battle, defenderOf(battle)).every(isDown);
  if (hvt && isSneaking(battle) && unguarded && raid?.attacked === round) {
    soundAlarm(battle, hvt.at, 'The damage to the HVT sets off the alarm.');
  }
  if (hvt && isSneaking(battle) && round >= SHIFT_CHANGE) {
    soundAlarm(battle, hvt.at, 'The shift changes, and the intruders are discovered.');
  }
  yield* reinforce(battle);
  yield* checkEnding(battle);
}

export const raid: Scenario = {
  info: {
    id: 'the-razing',
    name: 'The Razing',
    briefing:
      'A picked crew slips past sentries to wreck a High Value Target in a rival gang’s home. Until someone raises the alarm, the intruders cannot be touched. After that, the whole gang comes running.',
    seats: [{ name: 'First gang' }, { name: 'Second gang' }],
    options: [
      {
        id: 'attacker',
        label: 'Attacker',
        hint: 'By the rules, the gang with more fighters in Recovery defends, and a roll-off settles a tie.',
        initial: 'first',
        choices: [
          { value: 'first', label: 'The first gang' },
          { value: 'second', label: 'The second gang' },
          { value: 'rules', label: 'By the rules' },
        ],
      },
      ...FIELD_OPTIONS,
    ],
  },
  stages: [
    chooseRoles,
    rollDefenders,
    hireWatchmen,
    chooseReinforcements,
    chooseDeepRecon,
    chooseAttackers,
    chooseBattlefield,
    placeHvt,
    attackerTactics,
    defenderTactics,
    rateCrews,
    chooseUnderdogBonus,
    assignRoles,
    deployDefenders,
    deployAttackers,
  ],
  afterActions: deepRecon,
  endOfRound,
  reward: rewardRaid,
  objective(battle, seat) {
    if (seat === defenderOf(battle)) {
      return isSneaking(battle)
        ? 'Catch the intruders and raise the alarm before they destroy the HVT.'
        : 'Drive the attackers off before they destroy the HVT.';
    }
    return isSneaking(battle)
      ? 'Destroy the HVT. Keep out of the sentries’ cones to put off the alarm.'
      : 'Destroy the HVT before the defenders overwhelm the crew.';
  },
  goals: ({ state }) => [
    {
      text: `The alarm is raised (by itself after round ${SHIFT_CHANGE})`,
      done: state.raid?.alarm !== undefined,
    },
    { text: 'The HVT is destroyed', done: state.raid?.destroyed !== undefined },
  ],
  counters(battle) {
    const hvt = hvtOf(battle);
    const hint = 'Toughness 5, 4+ save. The attacker wins by destroying it.';
    return hvt
      ? [{ id: 'hvt', label: 'HVT', value: hvt.wounds, max: HVT_WOUNDS, hint, tone: 'warn' }]
      : [];
  },
};
