import type { Die, Modifier } from '../../../../shared/events.ts';
import { COMPASS } from '../../../../shared/words.ts';
import type { Battle } from '../../../engine/battle.ts';
import { roll } from '../../../engine/dice.ts';
import type { Rule } from '../../../engine/rule.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import { isAbility } from '../content/abilities.ts';
import type { Fight, Fighter, Side } from '../state.ts';
import { within } from './field.ts';
import { friendsOf, has, is, isStanding, kitOf } from './fighters.ts';

const D6_FACES = [1, 2, 3, 4, 5, 6];

/** The modifiers that apply, from a list of name, value and condition. */
export function modifiersOf(...rows: [string, number, boolean?][]): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const [name, value, applies = true] of rows) {
    if (applies && value !== 0) modifiers.push({ name, value });
  }
  return modifiers;
}

export function chanceOnD6(need: number): number {
  return Math.min(1, Math.max(0, (7 - need) / 6));
}

function chanceOn2D6(need: number): number {
  return D6_FACES.reduce((sum, face) => sum + chanceOnD6(need - face), 0) / 6;
}

export interface Test {
  text: string;
  /** The face needed, with the modifiers already counted. */
  need: number;
  modifiers?: Modifier[];
  side?: Side;
  piece?: string;
  count?: number;
  /** What a success and a failure are called. */
  words?: [string, string];
}

function countAbilities(battle: Battle, modifiers: Modifier[] = []): void {
  for (const { name } of modifiers) if (isAbility(name)) battle.used(name);
}

/** Rolls D6s against a number, logs them, and returns the faces. */
export function* rollAgainst(battle: Battle, test: Test): Rule<number[]> {
  const { text, need, modifiers, side, piece, count = 1, words = ['passed', 'failed'] } = test;
  const faces = yield* roll(count, 6, text);
  const successes = faces.filter((face) => face >= need).length;
  const outcome = count === 1 ? words[successes > 0 ? 0 : 1] : `${successes} of ${count}`;
  countAbilities(battle, modifiers);
  battle.log({
    kind: 'roll',
    text: `${text}: ${outcome}.`,
    sides: 6,
    dice: faces.map((face) => ({ face, outcome: face >= need ? 'success' : 'failure' })),
    target: `${need}+`,
    modifiers,
    piece,
    ...(side !== undefined && { side, successes, expected: count * chanceOnD6(need) }),
  });
  return faces;
}

export function* succeeds(battle: Battle, test: Test): Rule<boolean> {
  const [face = 0] = yield* rollAgainst(battle, test);
  return face >= test.need;
}

/** Rolls dice that are read rather than tested, and logs what `read` makes of them. */
export function* rollAndRead(
  battle: Battle,
  text: string,
  count: number,
  read: (faces: number[]) => string,
  label?: (face: number) => Omit<Die, 'face'>,
): Rule<number[]> {
  const faces = yield* roll(count, 6, text);
  const dice = faces.map((face) => ({ face, ...label?.(face) }));
  battle.log({ kind: 'roll', text: `${text}: ${read(faces)}.`, sides: 6, dice });
  return faces;
}

function added(faces: number[]): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

export function* rollTotal(battle: Battle, text: string, count = 1): Rule<number> {
  return added(yield* rollAndRead(battle, text, count, (faces) => `${added(faces)}`));
}

/** A D6, halved and rounded up. */
export function* rollD3(battle: Battle, text: string): Rule<number> {
  const halved = (faces: number[]): number => Math.ceil(added(faces) / 2);
  return halved(yield* rollAndRead(battle, `${text} (D3)`, 1, (faces) => `${halved(faces)}`));
}

/** The arrow of the Scatter die, as one of eight directions. */
export function* rollDirection(battle: Fight): Rule<number> {
  const [face = 1] = yield* roll(1, COMPASS.length, 'Direction, clockwise from east');
  const text = `Direction: ${COMPASS[face - 1]}.`;
  battle.log({ kind: 'roll', text, sides: COMPASS.length, dice: [{ face }] });
  return (face - 1) * 45;
}

/** Each side rolls a D6. A tie goes to `ties`, or is rolled again. */
export function* rollOff(
  battle: Fight,
  text: string,
  { ties, bonus = [0, 0] }: { ties?: Side; bonus?: [number, number] } = {},
): Rule<{ winner: Side; lower: number }> {
  const [first, second] = battle.state.gangs;
  for (;;) {
    const scores = ([one = 0, two = 0]: number[]): [number, number] => [
      one + bonus[0],
      two + bonus[1],
    ];
    const read = (faces: number[]): string =>
      `${first.name} ${scores(faces)[0]}, ${second.name} ${scores(faces)[1]}`;
    const [one, two] = scores(yield* rollAndRead(battle, text, 2, read));
    const winner = one === two ? ties : one > two ? 0 : 1;
    if (winner !== undefined) return { winner, lower: Math.min(one, two) };
  }
}

export function initiativeNeed(
  battle: Fight,
  fighter: Fighter,
  modifiers: Modifier[] = [],
): number {
  const { initiative } = kitOf(battle, fighter).stats;
  const value = is(fighter, 'Concussed') ? Math.min(6, initiative + 2) : initiative;
  return Math.max(2, value - totalOf(modifiers));
}

export function testInitiative(
  battle: Fight,
  fighter: Fighter,
  why: string,
  modifiers: Modifier[] = [],
): Rule<boolean> {
  const need = initiativeNeed(battle, fighter, modifiers);
  const text = `${fighter.name} tests Initiative ${why}`;
  return succeeds(battle, { text, need, modifiers, side: fighter.side, piece: fighter.id });
}

const MENTAL_NAMES = { cool: 'Cool', willpower: 'Willpower', intelligence: 'Intelligence' };
type Mental = keyof typeof MENTAL_NAMES;
const INSPIRING_RANGE = 6;

function mentalModifiers(battle: Fight, fighter: Fighter, stat: Mental): Modifier[] {
  if (stat === 'intelligence') return [];
  const { gangs, raid } = battle.state;
  const inspired = friendsOf(battle, fighter).some(
    (friend) =>
      has(battle, friend, 'Inspirational') &&
      isStanding(friend) &&
      within(friend, fighter, INSPIRING_RANGE),
  );
  return modifiersOf(
    ['Home Turf', 1, raid !== undefined && gangs[fighter.side].homeTurf],
    ['Combat Focus', 1, has(battle, fighter, 'Combat Focus')],
    ['Inspirational', 1, stat === 'cool' && inspired],
  );
}

export function mindChance(
  battle: Fight,
  fighter: Fighter,
  stat: Mental,
  extra: Modifier[] = [],
): number {
  const bonus = totalOf(extra) + totalOf(mentalModifiers(battle, fighter, stat));
  return chanceOn2D6(kitOf(battle, fighter).stats[stat] - bonus);
}

/** 2D6 against Cool, Willpower or Intelligence. */
export function* testMind(
  battle: Fight,
  fighter: Fighter,
  stat: Mental,
  why: string,
  extra: Modifier[] = [],
): Rule<boolean> {
  const modifiers = [...extra, ...mentalModifiers(battle, fighter, stat)];
  const need = kitOf(battle, fighter).stats[stat] - totalOf(modifiers);
  const text = `${fighter.name} tests ${MENTAL_NAMES[stat]} ${why}`;
  const faces = yield* roll(2, 6, text);
  const passed = added(faces) >= need;
  countAbilities(battle, modifiers);
  battle.log({
    kind: 'roll',
    text: `${text}: ${passed ? 'passed' : 'failed'}.`,
    sides: 6,
    dice: faces.map((face) => ({ face, outcome: passed ? 'success' : 'failure' })),
    target: `${need} or more`,
    modifiers,
    piece: fighter.id,
    side: fighter.side,
    successes: Number(passed),
    expected: chanceOn2D6(need),
  });
  return passed;
}
