import type { Held } from '../../../shared/figure.ts';
import { BLADE, CARRY, EMPTY, type Items, UPRIGHT } from '../grips.ts';
import { BONE, EMBER, FLAME, GOLD, GORE, IRON, type Paints, tone, WOOD } from '../paints.ts';
import type { Sculpt } from '../sculpt.ts';
import { GUNS } from './guns.ts';
import { HAND_WEAPONS } from './hand-weapons.ts';

/** A swallow-tailed flag that hangs from a crossbar at the origin. */
export function flag(top: Sculpt, { primary, secondary }: Paints): void {
  const cloth = top.at(2, 0).yaw(90);
  cloth.plate('-13 0, -13.5 -18, -12 -37, 0 -28, 12 -37, 13.5 -18, 13 0', 1.4, primary, 0.7);
  cloth.plate('0 -24, 8.5 -14, 0 -4, -8.5 -14', 2.4, secondary, 0.5);
  cloth.plate('0 -18.5, 3.6 -14, 0 -9.5, -3.6 -14', 3.6, GOLD, 1.2);
  top.tube('2 0 -16 1.4, 2 0 16 1.4', GOLD, { sides: 5 });
  top.plate('0 1, 3.2 6, 0 14, -3.2 6', 2.4, GOLD, 1.5);
}

export const ITEMS: Items<Held> = {
  ...HAND_WEAPONS,
  ...GUNS,
  none: { grip: EMPTY, sculpt: () => undefined },
  staff: {
    grip: UPRIGHT,
    sculpt(hand, { glow }) {
      hand.tube('0 -50 0 1.3, 1 -20 0 1.6, 0 0 0 1.6, -1 20 0 1.7, 0 35 0 2.6', WOOD);
      for (const prong of hand.pair()) {
        prong.tube('0 33 0 2, 0 38 6 1.7, 0 46 7 1.3, 0 53 2 0', WOOD, { sides: 5, steps: 5 });
      }
      hand.loft('36 0, 43 4.6, 52 0', glow, { sides: 5 });
      hand.loft('29 2.8, 32 3', GOLD, { sides: 6 });
    },
  },
  book: {
    grip: CARRY,
    sculpt(hand, { secondary }) {
      for (const half of hand.at(2, 5).pitch(25).pair()) {
        half.roll(-18).boxes('0 0 5.5 15 1.6 11', secondary);
        half.roll(-18).boxes('0 1.7 5 13 2.4 9.4', BONE);
      }
    },
  },
  orb: {
    grip: CARRY,
    sculpt(hand, { glow }) {
      hand.balls('2 9 0 5.6', glow);
      hand.tube('5 9 3 2, 6 16 2 1.5, 2 22 0 0', glow, { sides: 4 });
      hand.tube('-1 9 -3 2, -3 15 -2 1.4, 0 19 -1 0', glow, { sides: 4 });
    },
  },
  torch: {
    grip: { ...UPRIGHT, strike: BLADE.strike, raise: BLADE.raise },
    sculpt(hand) {
      hand.tube('0 -8 0 1.3, 0 17 0 2', WOOD);
      hand.loft('14 2.2, 20 4.2', IRON, { sides: 6 });
      hand.tube('0 19 0 3, 0 24 0 5, -2 30 1 3, -1 39 0 0', EMBER, { tip: FLAME });
      hand.spikes('2 23 0 5 32 0 2.4, -2 23 0 -7 31 -2 2.4', FLAME);
    },
  },
  banner: {
    grip: UPRIGHT,
    sculpt(hand, paints) {
      hand.tube('0 -48 0 1.5, 0 62 0 1.5', WOOD);
      flag(hand.at(0, 60), paints);
    },
  },
  horn: {
    grip: CARRY,
    sculpt(hand) {
      hand.tube('-8 7 0 0.9, 0 2 0 2, 9 5 0 3, 13 14 0 4.6', BONE, { steps: 6 });
      hand.tube('12.6 12.5 0 4.8, 13.8 17 0 6.4', GOLD, { sides: 8 });
    },
  },
  grenade: {
    grip: CARRY,
    sculpt(hand, { secondary, metal }) {
      hand.at(2, 2).loft('0 2.5, 2 4, 4 4.3, 6 4, 8 2.5', secondary, { banded: true });
      hand.boxes('2.5 11 0 4.5 3 2.4', metal);
    },
  },
  tool: {
    grip: BLADE,
    sculpt(hand, { metal }) {
      const jaws = '2 17, 6 21, 6 28, 2.6 31, 2.6 24, -2.6 24, -2.6 31, -6 28, -6 21, -2 17';
      hand.plate(`-2 -7, 2 -7, ${jaws}`, 3, metal);
      hand.boxes('0 8 0 5 8 4', GORE);
    },
  },
  claw: {
    grip: EMPTY,
    grafted: true,
    sculpt(hand, { skin }) {
      hand.loft('-5 3, 1 4 5.4, 5 2.6 5.8', skin, { sides: 6 });
      for (const z of [-4, 0, 4]) {
        const talon = `0 3 ${z} 2.2, 2 11 ${z * 1.6} 1.8, -1 18 ${z * 1.9} 1.1, -6 22 ${z * 2} 0`;
        hand.tube(talon, tone(skin, 0.7), { sides: 4, tip: BONE });
      }
    },
  },
  scythe: {
    grip: EMPTY,
    grafted: true,
    sculpt(hand, { skin }) {
      hand.tube('0 -6 0 3, 0 1 0 5, 1 9 0 3', skin, { tip: GORE });
      const blade = '-2 3, 4 2, 10 5, 6 9, 5 20, -2 32, -16 41, -6 28, -2 17';
      hand.plate(blade, 3, tone(BONE, 0.6), 1.6, BONE);
    },
  },
  tentacle: {
    grip: EMPTY,
    grafted: true,
    sculpt(hand, { skin }) {
      const coil = '0 -4 0 4, -3 9 2 3.6, 3 20 4 2.8, 13 22 0 2, 16 14 -3 1.3, 11 11 -3 0';
      hand.tube(coil, skin, { steps: 12, tip: GORE, banded: true });
    },
  },
};
