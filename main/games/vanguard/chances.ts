/** Exact chances for throws of D8s. `rolls.ts` throws the same dice for real. */

import {
  atLeast,
  chain,
  type Distribution,
  NEGLIGIBLE,
  repeated,
  sum,
  trimmed,
} from '../../engine/distribution.ts';

export const SIDES = 8;

/** Everything that decides how a handful of dice is read. */
export interface Throw {
  dice: number;
  target: number;
  modifier: number;
  /** The lowest natural face that explodes. */
  explodesOn: number;
  rerollOnes: boolean;
  /** The other player makes one success of the first handful be rolled again. */
  forcedReroll: boolean;
}

export function plainThrow(dice: number, target: number, modifier = 0): Throw {
  return { dice, target, modifier, explodesOn: SIDES, rerollOnes: false, forcedReroll: false };
}

/** A natural 1 fails and an exploding face succeeds, whatever the modifier. */
export function succeeds(roll: Throw, face: number): boolean {
  if (face === 1) return false;
  return face >= roll.explodesOn || face + roll.modifier >= roll.target;
}

function mix(parts: [number, Distribution][]): Distribution {
  const weights = parts.map(([weight]) => weight);
  return chain(weights, (index) => parts[index]?.[1] ?? []);
}

/** The successes of one die together with every bonus die that it earns. */
function exploding(explode: number, hit: number): Distribution {
  const miss = 1 - explode - hit;
  const chances = [miss];
  for (let run = 1; run > NEGLIGIBLE / SIDES; run *= explode)
    chances.push(run * (hit + explode * miss));
  return chances;
}

function workOutSuccesses(roll: Throw): Distribution {
  const faces = Array.from({ length: SIDES }, (_, i) => i + 1);
  const explode = (SIDES + 1 - roll.explodesOn) / SIDES;
  const hit = faces.filter((face) => succeeds(roll, face)).length / SIDES - explode;
  const second = roll.rerollOnes ? 1 / SIDES : 0;
  const die = exploding(explode * (1 + second), hit * (1 + second));
  if (!roll.forcedReroll) return repeated(die, roll.dice);

  // A die that was already rolled again is safe, so only first faces can be picked on: an
  // exploding one if there is any, or else a plain hit. These are not normalised.
  const exploded = [0, ...die];
  const miss = 1 - explode - hit;
  const again = mix([
    [1, [miss, hit]],
    [explode, exploded],
  ]);
  const safe = mix([
    [miss - second, [1]],
    [second, again],
  ]);
  const plain = mix([
    [1, safe],
    [hit, [0, 1]],
  ]);
  const parts: [number, Distribution][] = [[1, repeated(safe, roll.dice)]];
  for (let before = 0; before < roll.dice; before++) {
    const after = roll.dice - before - 1;
    parts.push([explode, sum(again, sum(repeated(plain, before), repeated(die, after)))]);
    parts.push([hit, sum(again, sum(repeated(safe, before), repeated(plain, after)))]);
  }
  return trimmed(mix(parts));
}

function keyOf(roll: Throw): number {
  const needs = Math.min(SIDES, Math.max(2, roll.target - roll.modifier));
  const flags = (roll.rerollOnes ? 1 : 0) + (roll.forcedReroll ? 2 : 0);
  return ((roll.dice * SIDES + needs - 1) * SIDES + roll.explodesOn - 1) * 4 + flags;
}

// The computer player asks for the same few hundred throws again and again.
const knownSuccesses = new Map<number, Distribution>();
const knownWounds = new Map<string, Distribution>();

export function successChances(roll: Throw): Distribution {
  const key = keyOf(roll);
  const chances = knownSuccesses.get(key) ?? workOutSuccesses(roll);
  knownSuccesses.set(key, chances);
  return chances;
}

/** The wounds left of `hits` after the armour roll, whose `dice` are those on top of one a hit. */
export function unsavedChances(hits: number, armour: Throw): Distribution {
  if (hits === 0) return [1];
  const saves = successChances({ ...armour, dice: hits + armour.dice });
  const chances = Array.from({ length: hits + 1 }, (_, wounds) => saves[hits - wounds] ?? 0);
  chances[0] = atLeast(saves, hits);
  return chances;
}

export function woundChances(attack: Throw, armour: Throw): Distribution {
  const key = `${keyOf(attack)}/${keyOf(armour)}`;
  const chances =
    knownWounds.get(key) ??
    trimmed(chain(successChances(attack), (hits) => unsavedChances(hits, armour)));
  knownWounds.set(key, chances);
  return chances;
}

/** One die with no automatic results, as in a Nerve test. */
export function testChance(target: number, reroll: boolean): number {
  const once = Math.min(1, Math.max(0, (SIDES + 1 - target) / SIDES));
  return reroll ? 1 - (1 - once) ** 2 : once;
}
