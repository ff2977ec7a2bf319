import type { Die, Modifier } from '../../../shared/events.ts';
import { roll, rollOne } from '../../engine/dice.ts';
import { mean } from '../../engine/distribution.ts';
import type { Rule } from '../../engine/rule.ts';
import { plainThrow, SIDES, succeeds, successChances, type Throw, testChance } from './chances.ts';
import { type Model, SEATS, type Vanguard, warbandOf } from './state.ts';

/** A throw, with the named reasons for its bonus dice and its modifier. */
export interface Test extends Throw {
  reasons: Modifier[];
}

export function testOf(dice: number, target: number): Test {
  return { ...plainThrow(dice, target), reasons: [] };
}

export function addDice(test: Test, name: string, count = 1): void {
  test.dice += count;
  test.reasons.push({ name: `${name} (${count === 1 ? 'die' : 'dice'})`, value: count });
}

export function modify(test: Test, name: string, value: number): void {
  if (value === 0) return;
  test.modifier += value;
  test.reasons.push({ name, value });
}

/** The die that the other player would most like to see rolled again. */
function bestHit(test: Throw, faces: number[], rolledAgain: number[]): number {
  const first = (wanted: (face: number) => boolean): number =>
    faces.findIndex((face, index) => wanted(face) && !rolledAgain.includes(index));
  const exploding = first((face) => face >= test.explodesOn);
  return exploding >= 0 ? exploding : first((face) => succeeds(test, face));
}

function* rollAgain(faces: number[], indexes: number[], text: string): Rule<number[]> {
  const fresh = yield* roll(indexes.length, SIDES, `${text}: roll again`);
  return indexes.flatMap((index, turn) => faces.splice(index, 1, ...fresh.slice(turn, turn + 1)));
}

/** Rolls with Exploding 8s, and returns the successes. `outcome` words them for the log. */
export function* throwDice(
  battle: Vanguard,
  roller: Model,
  test: Test,
  text: string,
  outcome: (successes: number) => string,
): Rule<number> {
  const dice: Die[] = [];
  const replaced: number[] = [];
  for (let count = test.dice; count > 0; ) {
    const first = dice.length === 0;
    const faces = yield* roll(count, SIDES, first ? text : `${text}: bonus dice`);
    const ones = test.rerollOnes ? faces.flatMap((face, index) => (face === 1 ? [index] : [])) : [];
    replaced.push(...(yield* rollAgain(faces, ones, text)));
    const forced = first && test.forcedReroll ? bestHit(test, faces, ones) : -1;
    if (forced >= 0) replaced.push(...(yield* rollAgain(faces, [forced], text)));
    for (const face of faces) {
      const plain = succeeds(test, face) ? 'success' : 'failure';
      dice.push({ face, outcome: face >= test.explodesOn ? 'critical' : plain });
    }
    count = faces.filter((face) => face >= test.explodesOn).length;
  }
  const successes = dice.filter((die) => die.outcome !== 'failure').length;
  const again = replaced.length > 0 ? ` (after re-rolling ${replaced.join(', ')})` : '';
  battle.log({
    kind: 'roll',
    text: `${text}: ${outcome(successes)}${again}.`,
    piece: roller.id,
    sides: SIDES,
    dice,
    target: `${test.target}+`,
    modifiers: test.reasons,
    side: roller.side ?? undefined,
    successes,
    expected: mean(successChances(test)),
  });
  return successes;
}

interface Check {
  text: string;
  target: number;
  modifiers?: Modifier[];
  passed: string;
  failed: string;
}

/** One die against a target, with no automatic results. */
export function* check(
  battle: Vanguard,
  model: Model,
  { text, target, modifiers = [], passed, failed }: Check,
): Rule<boolean> {
  const needs = modifiers.reduce((total, { value }) => total - value, target);
  const face = yield* rollOne(SIDES, text);
  const success = face >= needs;
  battle.log({
    kind: 'roll',
    text: `${text}: ${success ? passed : failed}.`,
    piece: model.id,
    sides: SIDES,
    dice: [{ face, outcome: success ? 'success' : 'failure' }],
    target: `${target}+`,
    modifiers,
    side: model.side ?? undefined,
    successes: Number(success),
    expected: testChance(needs, false),
  });
  return success;
}

/** The side that rolls higher, with ties rolled again. `favoured` adds 1. */
export function* rollOff(battle: Vanguard, text: string, favoured?: number): Rule<number> {
  for (;;) {
    const faces = yield* roll(SEATS.length, SIDES, `${text}: a die for each side`);
    const [first = 0, second = 0] = faces.map((face, side) => face + Number(side === favoured));
    const winner = first > second ? 0 : 1;
    const outcome = first === second ? 'a tie' : `won by ${warbandOf(battle, winner).name}`;
    battle.log({
      kind: 'roll',
      text: `${text}: ${outcome}, ${Math.max(first, second)} to ${Math.min(first, second)}.`,
      sides: SIDES,
      dice: faces.map((face) => ({ face })),
      modifiers:
        favoured === undefined
          ? []
          : [{ name: `${warbandOf(battle, favoured).name} deployed first`, value: 1 }],
    });
    if (first !== second) return winner;
  }
}
