import { expect, test } from 'vitest';
import { seeded } from '../../engine/random.ts';
import { meleeAttack, rangedAttack, resolveAttack } from './attacks.ts';
import { bodyOf } from './bodies.ts';
import { plainThrow, succeeds, successChances } from './chances.ts';
import { vanguard } from './game.ts';
import { throwDice } from './rolls.ts';
import { position } from './test-position.ts';

/** Runs a rule with dice from `face`, and returns its value. */
function run(rule, face) {
  for (;;) {
    const { done, value } = rule.next();
    if (done) return value;
    value.accept(Array.from({ length: value.count }, face));
  }
}

const silent = (battle) =>
  Object.assign(Object.create(battle), { log() {}, cached: battle.cached.bind(battle) });

test.each([
  {},
  { rerollOnes: true },
  { forcedReroll: true },
  { rerollOnes: true, forcedReroll: true, explodesOn: 7, modifier: -1 },
])('the chances of %o are those of every way that the real dice can fall', (rules) => {
  const test = { ...plainThrow(2, 5), ...rules, reasons: [] };
  const found = [];
  // Faces that no rule tells apart are followed once, with their joint weight.
  const kinds = Map.groupBy(
    [1, 2, 3, 4, 5, 6, 7, 8],
    (face) => `${face === 1} ${succeeds(test, face)} ${face >= test.explodesOn}`,
  );
  const walk = (faces, weight) => {
    let used = 0;
    const successes = run(throwDice({ log() {} }, {}, test, '', String), () => faces[used++] ?? 2);
    if (used <= faces.length) found[successes] = (found[successes] ?? 0) + weight;
    else if (weight > 1e-7)
      for (const same of kinds.values()) walk([...faces, same[0]], (weight * same.length) / 8);
  };
  walk([], 1);
  const unfinished = 1 - found.reduce((total, share) => total + share, 0);
  expect(unfinished).toBeLessThan(0.0005);
  for (const [successes, share] of successChances(test).entries()) {
    expect(share - (found[successes] ?? 0)).toBeGreaterThanOrEqual(-1e-9);
    expect(share - (found[successes] ?? 0)).toBeLessThanOrEqual(unfinished + 1e-9);
  }
});

const THROWS = 4000;

test.each([
  ['shoot', [], []],
  ['shoot', ['Marksman'], []],
  ['shoot', ['Piercing (2)'], []],
  ['shoot', [], ['Dodge']],
  ['shoot', [], ['Stealthy']],
  ['shoot', ['Marksman'], ['Dodge', 'Stealthy']],
  ['melee', [], []],
  ['melee', ['Vicious'], []],
  ['melee', ['Sneaky'], []],
  ['melee', ['Bloodlust'], []],
  ['melee', ['Cavalry'], []],
  ['melee', ['Crushing Strength (2)'], []],
  ['melee', [], ['Parry']],
  ['melee', [], ['6th Sense']],
  ['melee', [], ['Stubborn']],
  ['melee', ['Vicious', 'Sneaky'], ['Parry']],
])('the odds on hover for %s with %j against %j match the resolver', (action, ours, theirs) => {
  const play = position({
    a: { at: [5, 10], height: 3, equipment: ['bow'], keywords: ours },
    b: {
      at: [action === 'melee' ? 6 : 12, 10],
      facing: 0,
      wounds: 3,
      keywords: theirs,
      is: { damage: 1 },
    },
  });
  const { odds } = play.point({ actor: 'a', action, target: 'b' }).preview;
  const battle = silent(play.battle);
  const [a, b] = ['a', 'b'].map((id) => bodyOf(battle, play.model(id)));
  const attack =
    action === 'melee'
      ? meleeAttack(battle, a, b, a.profile.weapons[0], {})
      : rangedAttack(a, b, a.profile.shots[0], { clear: true });
  const random = seeded(7);
  const counts = [];
  let kills = 0;
  for (let round = 0; round < THROWS; round++) {
    let wounds = 0;
    battle.log = (event) => {
      if (event.kind === 'damage') wounds = event.amount;
    };
    Object.assign(b.model, { damage: 1, where: 'table', down: false });
    run(resolveAttack(battle, attack), () => random.int(1, 8));
    counts[wounds] = (counts[wounds] ?? 0) + 1;
    if (b.model.where === 'casualty') kills++;
  }
  const slack = (share) => 4 * Math.sqrt((share * (1 - share)) / THROWS) + 1 / THROWS;
  for (const [wounds, share] of odds.distribution.entries()) {
    expect(Math.abs((counts[wounds] ?? 0) / THROWS - share)).toBeLessThan(slack(share));
  }
  const shown = Number.parseInt(odds.headline, 10) / 100;
  expect(Math.abs(kills / THROWS - shown)).toBeLessThan(slack(shown) + 0.005);
});

test('the odds command sums to 1, and refuses what cannot be rolled', () => {
  const odds = (flags) => vanguard.odds.distribution((name) => flags[name] ?? 0);
  expect(
    odds({ dice: 12, hit: 3, armour: 6, piercing: 2 }).reduce((total, share) => total + share),
  ).toBeCloseTo(1, 7);
  expect(odds({ dice: 0, hit: 3, armour: 6 })).toEqual([1]);
  expect(() => odds({ dice: 1.5, hit: 3, armour: 6 })).toThrow(/--dice/);
});
