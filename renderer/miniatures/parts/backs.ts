import type { Figure } from '../../../shared/figure.ts';
import { BONE, GOLD, GORE, IRON, LEATHER, type Paints, tone, WOOD } from '../paints.ts';
import type { Sculpt } from '../sculpt.ts';
import { flag } from './items.ts';

/** Modelled from a point on the spine, between the shoulder blades. */
export const BACK_PARTS: Record<Figure['back'], (back: Sculpt, paints: Paints) => void> = {
  none: () => undefined,
  cloak(back, { secondary }) {
    const rows = '-56 16 23 -4, -52 16 22.5 -3, -30 14 20 2, -6 12 18 6, 6 10.5 16 8, 11 6 7 8';
    const hem = tone(secondary, 0.6);
    back.loft(rows, secondary, { gap: 170, sides: 12, folds: 0.16, ragged: 1.5, hem });
  },
  quiver(back, { secondary }) {
    const quiver = back.at(-3.5, -2).roll(26);
    quiver.loft('-17 3, 10 4.2, 10 4.8, 13 4.8', LEATHER, { sides: 6 });
    for (const turn of [0, 120, 240]) {
      const arrow = quiver.yaw(turn).at(2.2, 12).pitch(-6);
      arrow.tube('0 0 0 0.6, 0 8 0 0.6', WOOD, { sides: 3 });
      arrow.plate('0 5, 2.2 8, 2.2 14, -2.2 14, -2.2 8', 1, turn ? BONE : secondary);
    }
  },
  pack(back, { secondary }) {
    const canvas = tone(secondary, 0.75);
    back.at(-5, 0).loft('-15 4 8, -12 6 10, 3 6 10, 7 4 8', canvas, { square: 1 });
    back.boxes('-11.5 -7 0 4 9 12, -5 -7 11 7 10 4, -5 -7 -11 7 10 4', LEATHER);
    back.tube('-6 10 -13 4, -6 10 13 4', tone(BONE, 0.5), { sides: 7 });
  },
  tanks(back, { secondary, metal, glow }) {
    back.boxes('-2 -2 0 6 18 17', IRON);
    for (const side of back.pair()) {
      const tank = side.at(-7, 0, 5.6);
      tank.loft('-16 2.5, -13 5.2, 9 5.2, 13 2.5', secondary);
      tank.loft('1 5.6, 4 5.6', glow);
      tank.tube('0 12 0 1.6, 1 17 2 1.5, 7 12 5 1.4', metal, { sides: 4, steps: 4 });
    }
  },
  banner(back, paints) {
    back.tube('-2 -14 0 1.4, -5 58 0 1.4', WOOD, { sides: 5 });
    back.boxes('-2 -2 0 5 8 6', GOLD);
    flag(back.at(-5, 57).scale(0.85), paints);
  },
  wings(back, { skin, secondary }) {
    for (const side of back.pair()) {
      const wing = side.at(0, 2, 4).yaw(-122);
      const web = '0 0, 8 16, 20 30, 48 22, 37 13, 44 -2, 30 0, 28 -16, 16 -7, 4 -14';
      wing.plate(web, 1.2, secondary, 0.6);
      wing.tube('0 0 0 2.8, 8 16 0 2.2, 20 30 0 2', skin, { sides: 5 });
      wing.spikes('20 30 0 52 21 0 2, 20 30 0 46 -5 0 2, 20 30 0 28 -20 0 2', skin);
      wing.spikes('20 29 0 18 39 0 1.8', BONE);
    }
  },
  spines(back, { skin }) {
    const style = { sides: 5, tip: BONE };
    for (const side of back.pair()) {
      side.tube('3 4 5 3.4, -5 15 9 2.4, -6 29 12 0', skin, style);
      side.tube('2 -2 6 3.2, -9 4 13 2.2, -15 15 19 0', skin, style);
      side.tube('2 -10 4 2.8, -8 -8 8 1.9, -17 -2 11 0', skin, style);
    }
    back.tube('2 1 0 3.6, -10 9 0 2.6, -17 23 0 0', skin, style);
  },
  tentacles(back, { skin }) {
    const style = { sides: 5, steps: 10, tip: GORE, banded: true };
    for (const side of back.pair()) {
      side.tube('2 2 4 3.6, -9 12 10 3, -6 28 17 2.4, 7 34 15 1.6, 14 27 12 0', skin, style);
      side.tube('2 -7 5 3.4, -9 -7 17 2.8, -5 2 31 2.1, 4 12 34 1.4, 11 9 36 0', skin, style);
    }
  },
};
