import { findEntry } from '../../../content/lookup.ts';
import { drawFrom } from '../../../engine/dice.ts';
import { pickMany, pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { gangRecord } from '../content/records.ts';
import type { GangType } from '../content/schema.ts';
import { cardAppeal } from '../opponent/cards.ts';
import { rollAndRead, rollOff } from '../rules/checks.ts';
import { fighterById, has, hire, kitOf, note, rosterOf } from '../rules/fighters.ts';
import { drawTactic } from '../rules/hand.ts';
import { attackerOf, defenderOf } from '../rules/stealth.ts';
import { type Fight, type Fighter, otherSide, SIDES, type Side } from '../state.ts';
import {
  chooseTactics,
  crewOf,
  eligible,
  isHangerOn,
  ratingOf,
  selectFighters,
  tacticChoices,
  unchosen,
} from './preparation.ts';
import { decide } from './scenario.ts';

const AT_HOME = 5;
const AT_HOME_IN_RECOVERY = 3;
const MOST_WATCHMEN = 3;
/** The computer hires until its Starting Crew is this large. */
const ENOUGH_GUARDS = 6;
export const WATCHMAN_FEE = 15;
const MOST_REINFORCEMENTS = 5;
const MOST_DEEP_RECON = 3;
const MOST_ATTACKERS = 6;
const MOST_DISCARDS = 10;
const OPENING_CARDS = 3;

function gangTypeOf(battle: Fight, side: Side): GangType | undefined {
  return findEntry(battle.content.gangs, rosterOf(battle, side).faction);
}

function* whoAttacks(battle: Fight): Rule<Side> {
  const agreed = battle.setup.options.attacker;
  if (agreed !== 'rules') return agreed === 'second' ? 1 : 0;
  const recovering = (side: Side): number =>
    unchosen(battle, side).filter((each) => kitOf(battle, each).record.recovery).length;
  if (recovering(0) !== recovering(1)) return recovering(0) > recovering(1) ? 1 : 0;
  const edge = (side: Side): number => Number(gangTypeOf(battle, side)?.stealthy ?? false);
  const { winner } = yield* rollOff(battle, 'Who chooses to attack or defend', {
    bonus: [edge(0), edge(1)],
  });
  return yield* pickOne<Side>({
    seat: winner,
    topic: 'role',
    text: 'You won the roll-off. Will you attack or defend?',
    order: SETUP_ORDER,
    options: [
      { id: 'attack', label: 'Attack', hint: 'Sneak in with a picked crew.', value: winner },
      {
        id: 'defend',
        label: 'Defend',
        hint: 'Guard the HVT with whoever is at home.',
        value: otherSide(winner),
      },
    ],
    score: (side) => Number(side === winner),
  });
}

export function hasHomeTurf(battle: Fight, side: Side): boolean {
  return gangRecord(rosterOf(battle, side)).territories?.includes('Turf') ?? true;
}

export function* chooseRoles(battle: Fight): Rule {
  const { state } = battle;
  state.raid = {};
  state.attacker = yield* whoAttacks(battle);
  const defender = state.gangs[defenderOf(battle)];
  defender.homeTurf = hasHomeTurf(battle, defenderOf(battle));
  note(
    battle,
    `${state.gangs[state.attacker].name} attack. ${defender.name} defend${defender.homeTurf ? ' their Home Turf' : ''}.`,
  );
}

export function* rollDefenders(battle: Fight): Rule {
  const side = defenderOf(battle);
  const residents = battle.state.gangs[side].homeTurf
    ? unchosen(battle, side).filter((each) => isHangerOn(battle, each))
    : [];
  const fighters = unchosen(battle, side).filter((each) => !isHangerOn(battle, each));
  const recovering = (fighter: Fighter): boolean => kitOf(battle, fighter).record.recovery;
  const joining = (faces: number[]): Fighter[] =>
    fighters.filter(
      (each, index) => (faces[index] ?? 0) >= (recovering(each) ? AT_HOME_IN_RECOVERY : AT_HOME),
    );
  const names = (faces: number[]): string =>
    joining(faces)
      .map(({ name }) => name)
      .join(', ') || 'nobody';
  const text = `Who is at home, on ${AT_HOME}+ (${AT_HOME_IN_RECOVERY}+ in Recovery)`;
  const join = (fighter: Fighter): void => {
    fighter.place = 'crew';
    if (recovering(fighter))
      fighter.fleshWounds = Math.min(1, kitOf(battle, fighter).stats.toughness - 1);
  };
  for (const fighter of residents) join(fighter);
  for (const fighter of joining(yield* rollAndRead(battle, text, fighters.length, names)))
    join(fighter);
}

export function* hireWatchmen(battle: Fight): Rule {
  const side = defenderOf(battle);
  const type = battle.content.fighters.find(({ rank }) => rank === 'watchman');
  if (!type || gangTypeOf(battle, side)?.hangersOn === false) return;
  const roster = rosterOf(battle, side);
  const gangRating = ratingOf(
    battle,
    battle.state.fighters.filter((each) => each.side === side),
  );
  // In a skirmish, the Stash is whatever the gang left unspent.
  const { credits = Math.max(0, roster.limit - gangRating) } = gangRecord(roster);
  const crew = crewOf(battle, side, 'crew').length;
  const count = yield* pickOne({
    seat: side,
    topic: 'watchmen',
    text: `Hire Watchmen? Each costs ${WATCHMAN_FEE} credits and adds ${type.cost} to your Crew Rating.`,
    order: SETUP_ORDER,
    options: Array.from({ length: MOST_WATCHMEN + 1 }, (_, value) => ({
      id: `${value}`,
      label: value === 0 ? 'None' : `${value} ${value === 1 ? 'Watchman' : 'Watchmen'}`,
      ruledOut:
        value * WATCHMAN_FEE > credits ? `The Stash holds only ${credits} credits.` : undefined,
      value,
    })),
    score: (value) => -Math.abs(crew + value - ENOUGH_GUARDS),
  });
  for (let hired = 0; hired < count; hired++) hire(battle, side, type.id).place = 'crew';
  if (count === 0) return;
  const gang = battle.state.gangs[side];
  gang.rewards.push({ label: 'Watchmen’s wages', credits: -count * WATCHMAN_FEE });
  note(battle, `${gang.name} hire ${count} ${count === 1 ? 'Watchman' : 'Watchmen'}.`);
}

export function* chooseReinforcements(battle: Fight): Rule {
  const side = defenderOf(battle);
  const text = `Choose up to ${MOST_REINFORCEMENTS} fighters for your Reinforcements deck.`;
  const selection = {
    side,
    topic: 'reinforcements',
    text,
    from: eligible(battle, side),
    min: 0,
    max: MOST_REINFORCEMENTS,
  };
  for (const fighter of yield* selectFighters(battle, selection)) fighter.place = 'deck';
  checkDefended(battle);
}

export function* chooseDeepRecon(battle: Fight): Rule {
  const side = attackerOf(battle);
  const from = eligible(battle, side).filter((each) => has(battle, each, 'Infiltrate'));
  const text = `Choose up to ${MOST_DEEP_RECON} infiltrators for your secret Deep Recon deck.`;
  for (const fighter of yield* selectFighters(battle, {
    side,
    topic: 'deep-recon',
    text,
    from,
    min: 0,
    max: MOST_DEEP_RECON,
  })) {
    fighter.place = 'deck';
  }
}

export function* chooseAttackers(battle: Fight): Rule {
  const side = attackerOf(battle);
  const text = `Choose up to ${MOST_ATTACKERS} fighters for your Starting Crew.`;
  const selection = {
    side,
    topic: 'crew',
    text,
    from: eligible(battle, side),
    min: crewOf(battle, side, 'deck').length > 0 ? 0 : 1,
    max: MOST_ATTACKERS,
  };
  for (const fighter of yield* selectFighters(battle, selection)) fighter.place = 'crew';
}

/** With nobody at home and nobody to call, there is no battle, so nobody takes part in it. */
function checkDefended(battle: Fight): void {
  const side = attackerOf(battle);
  const { raid, gangs } = battle.state;
  if (!raid || crewOf(battle, defenderOf(battle), 'crew', 'deck').length > 0) return;
  raid.undefended = true;
  decide(battle, side, `${gangs[side].name} raze an undefended target`);
}

function* trimDeck(battle: Fight, side: Side): Rule {
  const gang = battle.state.gangs[side];
  const removed = yield* pickMany({
    seat: side,
    topic: 'trim',
    text: `You may take up to ${MOST_DISCARDS} cards out of your Tactics deck.`,
    order: SETUP_ORDER,
    options: tacticChoices(battle, side),
    min: 0,
    max: MOST_DISCARDS,
    advise: () =>
      gang.deck.filter((id) => cardAppeal(battle, side, id) < 0).slice(0, MOST_DISCARDS),
  });
  gang.deck = gang.deck.filter((id) => !removed.includes(id));
}

export function* attackerTactics(battle: Fight): Rule {
  yield* trimDeck(battle, attackerOf(battle));
  yield* chooseTactics(battle, attackerOf(battle), OPENING_CARDS);
}

/** Takes a fighter at random from a side's deck. */
export function* drawFighter(battle: Fight, side: Side): Rule<Fighter[]> {
  const deck = crewOf(battle, side, 'deck');
  const fighter =
    deck.length > 0 ? fighterById(battle, yield* drawFrom(deck.map(({ id }) => id))) : undefined;
  if (!fighter) return [];
  fighter.place = 'crew';
  return [fighter];
}

export function* defenderTactics(battle: Fight): Rule {
  const side = defenderOf(battle);
  const gang = battle.state.gangs[side];
  yield* trimDeck(battle, side);
  for (let left = OPENING_CARDS; left > 0; left--) {
    const waiting = crewOf(battle, side, 'deck').length;
    const fighter = yield* pickOne({
      seat: side,
      topic: 'opening-draw',
      text: `Draw a Tactics Card or a Reinforcement for your Starting Crew: ${left} to go.`,
      order: SETUP_ORDER,
      options: [
        { id: 'tactic', label: 'Tactics Card', value: false },
        {
          id: 'fighter',
          label: 'Reinforcement',
          value: true,
          ruledOut: waiting > 0 ? undefined : 'That deck is empty.',
        },
      ],
      score: (value) => (value ? Number(left > 1 || battle.shrewd) : 0.5),
    });
    if (!fighter) yield* drawTactic(battle, side);
    else
      for (const { name } of yield* drawFighter(battle, side))
        note(battle, `${name} joins the Starting Crew of ${gang.name}.`);
  }
}

export function* rateCrews(battle: Fight): Rule {
  const { gangs } = battle.state;
  for (const side of SIDES) {
    const counted =
      side === attackerOf(battle)
        ? crewOf(battle, side, 'crew', 'deck')
        : crewOf(battle, side, 'crew');
    gangs[side].rating = ratingOf(battle, counted);
    gangs[side].size = crewOf(battle, side, 'crew', 'deck').length;
  }
  note(battle, `Crew Ratings: ${gangs.map(({ name, rating }) => `${name} ${rating}`).join(', ')}.`);
}

export function* chooseUnderdogBonus(battle: Fight): Rule {
  const { gangs } = battle.state;
  if (gangs[0].rating === gangs[1].rating) return;
  const side = gangs[0].rating < gangs[1].rating ? 0 : 1;
  gangs[side].underdog = yield* pickOne<'reputation' | 'xp'>({
    seat: side,
    topic: 'underdog',
    text: 'Your Crew Rating is the lower. Choose your Underdog bonus.',
    order: SETUP_ORDER,
    options: [
      {
        id: 'reputation',
        label: 'Reputation Bonus',
        hint: '+1 Reputation after the battle.',
        value: 'reputation',
      },
      { id: 'xp', label: 'XP Bonus', hint: '+1 XP for each fighter who takes part.', value: 'xp' },
    ],
    score: (_, random) => random.float(),
  });
  note(battle, `${gangs[side].name} are the Underdog.`);
}
