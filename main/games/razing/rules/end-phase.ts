import { offer } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { isPassing } from '../content/marks.ts';
import { type Fight, type Fighter, otherSide, type Side } from '../state.ts';
import { modifiersOf, rollAndRead, succeeds, testInitiative, testMind } from './checks.ts';
import { isActive, isEngaged, near, within } from './field.ts';
import {
  announce,
  friendsOf,
  has,
  is,
  isDown,
  isStanding,
  kitOf,
  note,
  onTable,
  unmark,
  uses,
} from './fighters.ts';
import { drawTactic, react } from './hand.ts';
import { leaveTable, rollInjuries, seriouslyInjure, takeFleshWound, takeOut } from './injury.ts';
import { steadyFriends, testNerves } from './nerve.ts';
import { isSneaking } from './stealth.ts';

/** How far a Leader and a Champion who stand their ground keep others from fleeing. */
const EXAMPLE: Record<string, number | undefined> = { leader: 12, champion: 6 };
const SMOKE_LINGERS = 5;
const AREA_LINGERS = 4;
const WEB_CAPTURES = 5;

/** Fighters who are Seriously Injured or Out of Action, or who have escaped. */
export function losses(battle: Fight, side: Side): number {
  return battle.state.fighters.filter(
    (each) =>
      each.side === side &&
      (['out', 'escaped'].includes(each.place) || (each.place === 'table' && isDown(each))),
  ).length;
}

function* holds(battle: Fight, side: Side): Rule<boolean> {
  const gang = battle.state.gangs[side];
  const lost = losses(battle, side);
  const question = {
    seat: side,
    topic: 'bottle',
    order: 'bottle',
    text: `${gang.name} must take a Bottle test.`,
  };
  if (yield* offer({ ...question, yes: 'Bottle out by choice', no: 'Roll', wise: () => false }))
    return false;
  const resolute = onTable(battle, side).some(
    (each) => isStanding(each) && uses(battle, each, 'Iron Will'),
  );
  const most = gang.size - lost + Number(resolute);
  if (most >= 6) return true;
  const passes = (faces: number[]): boolean => Math.min(...faces) <= most;
  const text = `Bottle test for ${gang.name}, ${lost} of ${gang.size} down, holding on ${Math.max(0, most)} or less`;
  const faces = yield* rollAndRead(
    battle,
    text,
    gang.homeTurf ? 2 : 1,
    (rolled) => (passes(rolled) ? 'passed' : 'failed'),
    (face) => ({ outcome: face <= most ? 'success' : 'failure' }),
  );
  return (
    passes(faces) ||
    (yield* react(battle, side, 'Stand Firm', `${gang.name} have failed a Bottle test.`))
  );
}

function* bottleTest(battle: Fight, side: Side): Rule {
  const gang = battle.state.gangs[side];
  if (gang.bottled || isSneaking(battle) || losses(battle, side) === 0) return;
  if (yield* holds(battle, side)) {
    if (battle.state.raid) yield* drawTactic(battle, side);
    return;
  }
  gang.bottled = true;
  note(battle, `${gang.name} have bottled out.`, undefined, 'bad');
}

function runAway(battle: Fight, fighter: Fighter): void {
  leaveTable(fighter, 'fled');
  note(battle, `${fighter.name} flees the battlefield.`, fighter.id, 'bad');
}

function* flee(battle: Fight, side: Side): Rule {
  if (!battle.state.gangs[side].bottled) return;
  const example = (fighter: Fighter): number => EXAMPLE[kitOf(battle, fighter).rank] ?? 0;
  const steadfast: Fighter[] = [];
  for (const fighter of onTable(battle, side).sort((a, b) => example(b) - example(a))) {
    if (steadfast.some((each) => within(each, fighter, example(each)))) continue;
    if (!(yield* testMind(battle, fighter, 'cool', 'to stay'))) runAway(battle, fighter);
    else if (example(fighter) > 0 && !isDown(fighter)) steadfast.push(fighter);
  }
}

/** A gang that has bottled out leaves together. Those who are Engaged must get away first. */
export function* quit(battle: Fight, side: Side): Rule {
  for (const fighter of onTable(battle, side).filter((each) => !isDown(each))) {
    if (!isEngaged(battle, fighter) || (yield* testInitiative(battle, fighter, 'to get away')))
      runAway(battle, fighter);
    else seriouslyInjure(battle, fighter);
  }
  for (const fighter of battle.state.fighters) {
    if (fighter.side !== side) continue;
    fighter.ready = false;
    if (fighter.place === 'deck') fighter.place = 'unused';
  }
  battle.state.shocks = [];
}

function* recoverOne(battle: Fight, fighter: Fighter, helper: Fighter | undefined): Rule {
  const extras = [
    helper,
    helper && uses(battle, helper, 'Medicae'),
    uses(battle, fighter, 'Unstoppable'),
  ];
  const text = `Recovery for ${fighter.name}${helper ? `, helped by ${helper.name}` : ''}`;
  const [result] = yield* rollInjuries(battle, text, 1 + extras.filter(Boolean).length, 1);
  const webbed = is(fighter, 'Webbed');
  if (result === 'Out of Action') {
    const words: [string, string] = ['captured', 'out cold'];
    if (webbed)
      fighter.taken = yield* succeeds(battle, {
        text: 'Still in the web',
        need: WEB_CAPTURES,
        words,
      });
    takeOut(battle, fighter, undefined, webbed ? 0 : 1);
    return;
  }
  if (result === 'Flesh Wound') {
    fighter.posture = 'pinned';
    unmark(fighter, 'Webbed');
    helper?.deeds.push({ label: `Helped ${fighter.name} to recover`, xp: 1 });
    announce(battle, fighter, 'Recovers', `${fighter.name} recovers, and is Pinned.`);
  }
  if (!helper && !webbed) takeFleshWound(battle, fighter);
}

function* recover(battle: Fight, side: Side): Rule {
  const busy: Fighter[] = [];
  for (const fighter of onTable(battle, side).filter(isDown)) {
    const [helper] = friendsOf(battle, fighter)
      .filter(
        (each) => !busy.includes(each) && near(battle, each, fighter, 1) && isActive(battle, each),
      )
      .sort((a, b) => Number(has(battle, b, 'Medicae')) - Number(has(battle, a, 'Medicae')));
    if (helper) busy.push(helper);
    yield* recoverOne(battle, fighter, helper);
  }
  yield* testNerves(battle);
}

function* rally(battle: Fight, side: Side): Rule {
  const { gangs, raid } = battle.state;
  for (const fighter of onTable(battle, side).filter((each) => is(each, 'Broken'))) {
    // In The Razing, Home Turf already adds to every Cool test.
    const home = modifiersOf(['Home Turf', 1, gangs[side].homeTurf && !raid]);
    if (
      !(yield* testMind(battle, fighter, 'cool', 'to rally', [
        ...steadyFriends(battle, fighter),
        ...home,
      ]))
    )
      continue;
    unmark(fighter, 'Broken');
    fighter.deeds.push({ label: 'Rallied', xp: 1 });
    announce(battle, fighter, 'Rallies', `${fighter.name} rallies.`);
  }
}

function* thinClouds(battle: Fight): Rule {
  const { state } = battle;
  for (const cloud of state.clouds.slice()) {
    const words: [string, string] = ['it lingers', 'it clears'];
    const test = cloud.source
      ? { text: 'The cloud', need: AREA_LINGERS }
      : { text: 'The smoke', need: SMOKE_LINGERS };
    if (!(yield* succeeds(battle, { ...test, words })))
      state.clouds = state.clouds.filter((each) => each !== cloud);
  }
}

export function* endPhase(battle: Fight): Rule {
  const { state } = battle;
  for (const part of [bottleTest, flee, recover, rally]) {
    for (const side of [state.priority, otherSide(state.priority)]) yield* part(battle, side);
  }
  yield* thinClouds(battle);
  for (const fighter of state.fighters)
    fighter.marks = fighter.marks.filter((each) => !isPassing(each));
}
