import { describe, expect, test } from 'vitest';
import { box } from '../../../table/test-tables.ts';
import { position } from '../test-position.ts';

const FAR = { b9: { at: [34, 34] } };
const caster = (...spells) => ({ at: [5, 10], classes: ['spellcaster'], spells, speed: 0 });
const lastRound =
  (x, y, z = 0) =>
  (state) =>
    Object.assign(state, {
      round: 5,
      objectives: [{ id: 'o', name: 'Supplies', at: { x, y, z }, points: 3 }],
    });

describe('the computer', () => {
  test('takes an objective in the last round rather than an easy kill', () => {
    const models = {
      a: { at: [10, 10] },
      b: { at: [16, 10], classes: ['grunt'], wounds: 1, is: { activated: true } },
      ...FAR,
    };
    expect(position(models).advice()).toMatchObject({ action: 'charge', target: 'b' });
    const play = position(models, { arrange: lastRound(4, 14) });
    expect(play.playUntil(({ state }) => state.turn === 1).scene().markers[0].side).toBe(0);
  });

  test('does not walk into a stronger enemy when it has no blow to strike', () => {
    const is = { fatigued: true };
    const play = position({
      a: { at: [10, 10], is },
      b: { at: [14, 10], meleeDice: 5, wounds: 5 },
    });
    expect(play.advice().action).not.toBe('engage');
  });

  test('`hard` strikes the enemy that has yet to act, even if the other is a little dearer', () => {
    const target = (play) => play.advice().target;
    const models = {
      a: { at: [10, 10], equipment: ['bow'], speed: 0, rangedDice: 4 },
      b: { at: [18, 8], cost: 22, speed: 0, is: { activated: true } },
      b2: { at: [18, 12], cost: 20, speed: 0 },
    };
    expect([target(position(models)), target(position(models).shrewd())]).toEqual(['b', 'b2']);
  });

  test('casts Mind Storm at what it cannot see', () => {
    const play = position(
      { a: caster('zap', 'mind-storm'), b: { at: [10, 10] } },
      { terrain: [box('impassable', 7, 0, 1, 36)] },
    );
    expect(play.advice().action).toBe('cast:mind-storm');
  });

  test('boosts Heal for a badly hurt friend', () => {
    const a2 = { at: [8, 10], cost: 60, wounds: 5, is: { damage: 4, activated: true } };
    expect(position({ a: caster('heal'), a2, ...FAR }).advice().action).toBe('boost:heal');
  });

  test('boosts Shockwave to throw a Large model off an objective', () => {
    const play = position(
      { a: caster('shockwave'), b: { at: [8, 10], height: 3 } },
      { power: [1, 0], arrange: lastRound(8, 10) },
    );
    expect(play.advice().action).toBe('boost:shockwave');
  });

  test.each([
    [{ abilities: ['lay-on-hands'] }, 'ability:lay-on-hands', { damage: 1 }],
    [{ abilities: ['war-song'] }, 'ability:war-song', { fatigued: true }],
    [{ equipment: ['rallying-horn'] }, 'item:rallying-horn', { fatigued: true }],
  ])('uses %j on a friend in need', (card, action, is) => {
    const play = position(
      { a: { at: [5, 10], ...card }, a2: { at: [7, 10], cost: 40, is }, ...FAR },
      { power: [3, 0] },
    );
    expect(play.advice()).toMatchObject({ action, target: 'a2' });
  });

  test('leads a Group Shoot', () => {
    const archer = (y) => ({ at: [5, y], equipment: ['bow'], speed: 2, rangedDice: 4 });
    const play = position(
      { a: archer(10), a2: archer(12), a3: archer(8), b: { at: [15, 10], cost: 40, wounds: 4 } },
      { power: [4, 0] },
    );
    expect(play.advice().action).toBe('group-shoot');
  });

  test('jumps a gap when that is the only way to an objective', () => {
    const terrain = [box('block', 5, 9, 4, 2), box('block', 11, 9, 4, 2)];
    const play = position(
      { a: { at: [8, 10, 4] }, ...FAR },
      { terrain, arrange: lastRound(12.5, 10, 4) },
    );
    expect(play.advice().toggles).toEqual(['dare']);
  });
});
