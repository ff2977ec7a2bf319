import type { Rule } from '../../../engine/rule.ts';
import type { Fight, Fighter } from '../state.ts';
import { rollAndRead } from './checks.ts';
import { announce, is, kitOf, toughnessOf, unmark, uses } from './fighters.ts';
import { react } from './hand.ts';

export type Injury = 'Flesh Wound' | 'Serious Injury' | 'Out of Action';

function injuryOn(face: number): Injury {
  return face <= 2 ? 'Flesh Wound' : face <= 5 ? 'Serious Injury' : 'Out of Action';
}

/** Rolls Injury dice and returns the mildest `keep` of them. */
export function* rollInjuries(
  battle: Fight,
  text: string,
  count: number,
  keep = count,
): Rule<Injury[]> {
  const kept = (faces: number[]): Injury[] =>
    faces
      .toSorted((a, b) => a - b)
      .slice(0, keep)
      .map(injuryOn);
  const label = (face: number): { label: string } => ({ label: injuryOn(face) });
  return kept(yield* rollAndRead(battle, text, count, (faces) => kept(faces).join(', '), label));
}

const XP_FOR_SERIOUS_INJURY = 1;
const XP_FOR_OUT_OF_ACTION = 2;

function rewardKill(battle: Fight, victim: Fighter, by: Fighter): void {
  if (victim.felled?.by === by.id && victim.felled.turn === battle.state.turns) {
    const superseded = by.deeds.findLastIndex(
      ({ label }) => label === `Seriously Injured ${victim.name}`,
    );
    if (superseded >= 0) by.deeds.splice(superseded, 1);
  }
  const notable = ['leader', 'champion'].includes(kitOf(battle, victim).rank);
  by.kills++;
  if (by.member) victim.killer = by.member;
  by.deeds.push({
    label: `Took ${victim.name} Out of Action`,
    xp: XP_FOR_OUT_OF_ACTION + Number(notable),
  });
}

export function leaveTable(fighter: Fighter, place: 'out' | 'fled' | 'escaped'): void {
  fighter.place = place;
  fighter.ready = false;
  unmark(fighter, 'Ablaze', 'Alerted', 'Hidden');
}

function shock(battle: Fight, fighter: Fighter, spareVeterans: boolean): void {
  const { shocks } = battle.state;
  if (!shocks.some((each) => each.fighter === fighter.id))
    shocks.push({ fighter: fighter.id, spareVeterans });
}

export function takeOut(battle: Fight, fighter: Fighter, by?: Fighter, lasting = 1): void {
  if (fighter.place !== 'table') return;
  leaveTable(fighter, 'out');
  fighter.lasting += lasting;
  if (by && by.side !== fighter.side) rewardKill(battle, fighter, by);
  shock(battle, fighter, kitOf(battle, fighter).rank === 'juve');
  battle.log({
    kind: 'fall',
    piece: fighter.id,
    by: by?.id,
    text: `${fighter.name} goes Out of Action.`,
  });
}

export function takeFleshWound(battle: Fight, fighter: Fighter, by?: Fighter): void {
  fighter.fleshWounds++;
  announce(battle, fighter, 'Flesh Wound', `${fighter.name} takes a Flesh Wound.`);
  if (toughnessOf(battle, fighter) <= 0) takeOut(battle, fighter, by);
}

export function seriouslyInjure(battle: Fight, fighter: Fighter, by?: Fighter): void {
  if (fighter.posture === 'injured' && !is(fighter, 'Webbed')) {
    takeFleshWound(battle, fighter, by);
    return;
  }
  fighter.posture = 'injured';
  unmark(fighter, 'Alerted', 'Webbed');
  if (by && by.side !== fighter.side) {
    fighter.felled = { by: by.id, turn: battle.state.turns };
    by.deeds.push({ label: `Seriously Injured ${fighter.name}`, xp: XP_FOR_SERIOUS_INJURY });
  }
  shock(battle, fighter, false);
  announce(battle, fighter, 'Seriously Injured', `${fighter.name} is Seriously Injured.`);
}

export function* applyInjuries(
  battle: Fight,
  fighter: Fighter,
  injuries: Injury[],
  by?: Fighter,
): Rule {
  const fatal = injuries.filter((injury) => injury === 'Out of Action').length;
  if (fatal > 0) {
    const text = `${fighter.name} is about to go Out of Action.`;
    if (yield* react(battle, fighter.side, 'Lucky Escape', text))
      seriouslyInjure(battle, fighter, by);
    else takeOut(battle, fighter, by, fatal);
    return;
  }
  for (const injury of injuries) {
    if (fighter.place !== 'table') return;
    if (injury === 'Flesh Wound') takeFleshWound(battle, fighter, by);
    else seriouslyInjure(battle, fighter, by);
  }
}

export function injuryDice(battle: Fight, fighter: Fighter, count: number): Rule<Injury[]> {
  const extra = Number(uses(battle, fighter, 'True Grit'));
  return rollInjuries(battle, `Injury to ${fighter.name}`, count + extra, count);
}
