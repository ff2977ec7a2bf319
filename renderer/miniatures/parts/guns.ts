import { HIP, type Item, type Items, PISTOL, RIFLE, SHOULDER } from '../grips.ts';
import { BLACK, BONE, EMBER, FLAME, GOLD, GORE, IRON, type Paint, WOOD } from '../paints.ts';
import type { Sculpt } from '../sculpt.ts';

/** A barrel along x at a height, from `x radius` rows, with a dark bore. */
function barrel(hand: Sculpt, height: number, rows: string, paint: Paint, banded = false): void {
  const axis = hand.at(0, height).pitch(-90);
  axis.loft(rows, paint, { sides: 7, banded });
  const [end = 0, radius = 0] = (rows.split(', ').at(-1) ?? '').split(' ').map(Number);
  axis.at(0, end).loft(`0 ${radius * 0.65}, 0.2 0`, BLACK, { sides: 5 });
}

function stock(hand: Sculpt, paint: Paint): void {
  hand.plate('-15 -1, -12 -1, -4 3, -2 -4, 2 -4, 2 7, -15 6.5', 3.4, paint);
}

function longArm(sculpt: Item['sculpt'], grip = RIFLE): Item {
  return { grip: PISTOL, twoHanded: { grip, support: [14, 1, 0] }, sculpt };
}

export const GUNS: Items<
  | 'crossbow'
  | 'pistol'
  | 'smg'
  | 'rifle'
  | 'long-rifle'
  | 'shotgun'
  | 'heavy-gun'
  | 'launcher'
  | 'flamer'
  | 'energy-gun'
> = {
  crossbow: longArm((hand, { metal }) => {
    stock(hand, WOOD);
    hand.boxes('13 5 0 27 4 3.6', WOOD);
    for (const side of hand.pair()) {
      side.tube('25 6 0 1.9, 23 6 10 1.6, 17 6 19 0.9', metal, { sides: 4 });
      side.tube('17 6 19 0.45, 5 7.5 0 0.45', BONE, { sides: 3 });
    }
    hand.spikes('6 8 0 35 8 0 1.2', metal);
  }),
  pistol: {
    grip: PISTOL,
    sculpt(hand, { metal }) {
      hand.plate('-3 -5, 1.5 -5, 3 2, 10 2.5, 10 5, -2 5', 3, IRON);
      hand.boxes('5.5 6 0 18 4 3.8', metal);
      barrel(hand, 6, '14 1.4, 17 1.4', IRON);
    },
  },
  smg: longArm((hand, { metal }) => {
    hand.plate('-7 3, 17 2.5, 17 8, 13 9.5, -7 9.5', 4.4, IRON, 0.9);
    hand.boxes('7.5 -3 0 3.2 13 2.6, 3 10 0 9 1.8 2', metal);
    barrel(hand, 6, '17 1.9, 25 1.9', metal);
  }),
  rifle: longArm((hand, { metal, secondary }) => {
    stock(hand, IRON);
    hand.plate('-3 2.5, 23 2.5, 24 8, 11 8.5, 9 11, -3 11', 4.6, IRON, 0.9);
    hand.plate('5 3, 6 -4, 8 -8, 12 -6.5, 10 -2, 10 3', 2.8, metal);
    hand.boxes('17 6 0 11 4.6 5.6', secondary);
    barrel(hand, 6, '23 1.4, 31 1.4, 31 2.1, 35 2.1', metal);
  }),
  'long-rifle': longArm((hand, { metal, glow }) => {
    stock(hand, WOOD);
    hand.plate('0 2, 26 3.5, 26 7, 0 8', 3.8, WOOD);
    barrel(hand, 7, '0 1.9, 46 1.2, 46 2.1, 53 2.1', metal);
    barrel(hand, 11.4, '0 2.2, 4 1.6, 11 1.6, 16 2.6', IRON);
    hand.balls('16 11.4 0 1.6', glow);
  }),
  shotgun: longArm((hand, { metal }) => {
    stock(hand, WOOD);
    hand.boxes('4 5.5 0 11 6 4.6', IRON);
    hand.boxes('16 3.4 0 11 4 5', WOOD);
    for (const side of hand.pair()) barrel(side.at(0, 0, 1.5), 7, '8 1.8, 31 1.8', metal);
  }),
  'heavy-gun': longArm((hand, { metal, secondary }) => {
    hand.plate('-11 2, 19 1, 21 11, 12 14, -11 13', 8, IRON, 1.2);
    hand.boxes('5 -2 -2 11 10 10, 4 9 0 17 5 9', secondary);
    for (let turn = 0; turn < 360; turn += 90) {
      hand.at(0, 7).roll(turn).tube('19 2 2 1.5, 45 2 2 1.5', metal, { sides: 4 });
    }
    barrel(hand, 7, '26 4.8, 29 4.8', GOLD);
    barrel(hand, 7, '39 4.8, 42 4.8', IRON);
  }, HIP),
  launcher: {
    grip: SHOULDER,
    twoHanded: { grip: SHOULDER, support: [10, 3, -1] },
    sculpt(hand, { secondary }) {
      barrel(hand, 12, '-33 6, -27 4.4, 15 4.4, 15 6, 22 6', secondary);
      hand.boxes('0 4 0 3.4 10 3, 10 5 0 3.4 9 3, 4 17 -3 8 5 4', IRON);
      hand.at(0, 12).pitch(-90).loft('22 3, 26 4, 34 0', GORE);
    },
  },
  flamer: longArm((hand, { metal, secondary }) => {
    hand.plate('-8 2, 16 2, 16 9, -8 10', 5, IRON, 0.9);
    barrel(hand, 6, '16 2, 22 2.2, 22 4, 25 4, 28 4, 31 4, 33 3', GOLD, true);
    barrel(hand, -2.5, '4 2, 5.5 3.6, 12 3.6, 13.5 2', secondary);
    hand.tube('-6 3 0 1.3, -10 -7 0 1.3, 4 -3 0 1.3', metal, { steps: 5, sides: 4 });
    hand.tube('33 6 0 1.2, 37 6.5 0 2.8, 41 8 0 1.7, 45 12 0 0', EMBER, { tip: FLAME });
  }, HIP),
  'energy-gun': longArm((hand, { metal, secondary, glow }) => {
    stock(hand, IRON);
    hand.plate('-4 1.5, 24 1.5, 27 7, 7 7, 5 12, -4 11', 5.4, secondary, 1);
    barrel(hand, 8, '6 3, 9 3.2, 12 3.2, 15 3.2, 18 3.2, 21 3', glow, true);
    barrel(hand, 6.5, '21 4.2, 28 4, 33 2.4', metal);
  }),
};
