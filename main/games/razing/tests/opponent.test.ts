import { expect, test } from 'vitest';
import { cardAppeal } from '../opponent/cards.ts';
import { A, arena, at, B, CONTENT, X, Y } from './arena.ts';

test('the computer does not shoot past a friend when another target is clear', () => {
  const target = (friend) => {
    const play = arena({
      own: [
        { at: at(5, 10), items: ['autorifle'] },
        { at: friend, ready: false },
      ],
      foes: [{ at: at(15, 10) }, { at: at(13, 16) }],
    });
    play.act(A, 'aim');
    return play.advice().target;
  };
  expect(target(at(10, 9))).toBe(Y);
  expect(target(at(8.4, 13.8))).toBe(X);
});

test('`hard` acts with whoever has the best shot, where `normal` takes the nearest to the enemy', () => {
  const standOff = () =>
    arena({
      own: [{ at: at(5, 10) }, { at: at(3, 14), items: ['autorifle'] }],
      foes: [{ at: at(18, 10) }],
    });
  expect([standOff().advice().actor, standOff().shrewd().advice().actor]).toEqual([A, B]);
});

test('`hard` wants Weak Spot most when it has an HVT to wreck, and Stimm Shot otherwise', () => {
  const { battle } = arena({
    own: [{ at: at(5, 10) }],
    foes: [{ at: at(30, 10) }],
    hvt: at(20, 20),
  }).shrewd();
  const favourite = (side) =>
    CONTENT.tactics.toSorted(
      (a, b) => cardAppeal(battle, side, b.id) - cardAppeal(battle, side, a.id),
    )[0].name;
  expect([favourite(0), favourite(1)]).toEqual(['Weak Spot', 'Stimm Shot']);
});
