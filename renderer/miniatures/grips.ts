import type { Held } from '../../shared/figure.ts';
import type { Paints } from './paints.ts';
import type { Sculpt } from './sculpt.ts';
import type { Gesture } from './skeleton.ts';

/**
 * Per gesture, the right hand as `x y z` from between the shoulders, the item's `pitch yaw roll`,
 * and the twist of the chest that the hold needs. The left hand's is the mirror image.
 */
export type Grip = Record<Gesture, string>;

/** An item is modelled with the fist at the origin: a haft runs along y, a barrel along x. */
export interface Item {
  grip: Grip;
  /** Used when the other hand is free, with the point of the item that it takes. */
  twoHanded?: { grip: Grip; support: [number, number, number] };
  /** Claws and the like grow from the wrist in place of a hand, along +y. */
  grafted?: boolean;
  sculpt: (hand: Sculpt, paints: Paints) => void;
}

export type Items<Name extends Held> = Record<Name, Item>;

function grip(rest: string, others: Partial<Grip>): Grip {
  const ready = others.ready ?? rest;
  return { rest, ready, strike: ready, point: ready, raise: ready, reach: ready, ...others };
}

export const EMPTY = grip('4 -29 21', {
  ready: '14 -20 25',
  strike: '12 14 28',
  point: '31 3 18',
  raise: '6 10 39',
  reach: '30 -5 15',
});

export const BLADE = grip('7 -25 25 -42 -48 0', {
  ready: '13 -15 28 -24 -42 4',
  strike: '0 18 29 42 -28 4',
  point: '29 0 18 -62 -6 0',
  raise: '8 19 29 -12 -40 6',
  reach: '22 -18 21 -75 -10 0',
});

export const GREAT = grip('16 -15 12 -38 -85 0 -10', {
  ready: '17 -13 14 -34 -68 0 -22',
  strike: '9 10 21 38 35 12 -34',
  raise: '15 8 19 -18 -60 0 -26',
});

export const UPRIGHT = grip('8 -15 29 -2 0 5', {
  ready: '12 -12 30 -8 0 8',
  raise: '11 3 32 -6 0 10',
});

export const SPEAR = { ...UPRIGHT, strike: '6 14 26 -96 5 0', point: '16 -16 21 -76 3 0' };

export const POLE = grip('14 -22 13 -8 0 -40', {
  ready: '7 -22 16 -48 28 0 -28',
  strike: '4 -19 16 -72 16 0 -38',
});

export const SHIELD = grip('11 -19 23 0 -48 0', { ready: '22 -11 15 4 -18 0' });

export const BOW = grip('13 -22 22 -22 -10 0', { ready: '21 -15 20 -16 0 -10' });
export const DRAWN = grip('20 -17 9 -28 10 -14 22', {
  ready: '33 0 4 -3 0 -6 55',
  raise: '31 10 4 16 0 -6 55',
});

export const PISTOL = grip('7 -27 23 -42 -35 0', {
  ready: '18 -10 25 28 -20 0',
  point: '33 2 14 0 0 0',
  strike: '30 -2 19 0 -6 0',
  raise: '12 14 27 62 0 0',
});

export const RIFLE = grip('13 -20 10 -18 66 0 -8', {
  ready: '13 -16 10 8 30 0 -24',
  point: '14 -3 7 0 2 0 -42',
  raise: '14 -18 10 32 55 0 -12',
});

export const HIP = grip('9 -23 16 -6 32 0 -24', { ready: '9 -21 15 2 12 0 -36' });
export const SHOULDER = grip('12 -9 18 14 -4 0 -24', { point: '12 -9 17 3 0 0 -34' });

export const CARRY = grip('15 -15 26', {
  strike: '-6 18 27 30 0 0',
  point: '30 -2 17',
  raise: '15 14 27',
});
