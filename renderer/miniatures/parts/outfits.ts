import type { Figure } from '../../../shared/figure.ts';
import { BONE, BOOT, GOLD, GORE, IRON, LEATHER, type Paint, type Paints, tone } from '../paints.ts';
import type { Sculpt } from '../sculpt.ts';

/** A garment that hangs from the waist, drawn wide enough to clear the legs. */
interface Skirt {
  /** As a share of the way to the ground. */
  length: number;
  paint: Paint;
  hem?: Paint;
  gap?: number;
  ragged?: number;
}

export interface Outfit {
  chest: Paint;
  sleeve: Paint;
  forearm: Paint;
  glove: Paint;
  thigh: Paint;
  /** Absent for bare feet. */
  boot?: Paint;
  belt?: Paint;
  /** How much it thickens the limbs. */
  bulk?: number;
  /** Rows of mail or ribs. */
  banded?: boolean;
  wideSleeves?: boolean;
  skirt?: Skirt;
  /** Armour over the thighs and shins. */
  plates?: Paint;
  /** Guards for the knees. */
  joints?: Paint;
  /** Detail on the trunk, whose hips are at 0 and whose neck is at 30. */
  trunk?: (trunk: Sculpt) => void;
  /** Detail on the right shoulder, mirrored for the left. */
  shoulder?: (shoulder: Sculpt) => void;
}

function bare(skin: Paint): Outfit {
  return { chest: skin, sleeve: skin, forearm: skin, glove: skin, thigh: skin };
}

function dressed({ primary, secondary, skin }: Paints): Outfit {
  const thigh = tone(secondary, 0.7);
  return { ...bare(skin), chest: primary, sleeve: primary, thigh, boot: BOOT, belt: LEATHER };
}

function pauldron(shoulder: Sculpt, size: number, paint: Paint, hem: Paint): void {
  const rows = '-3 7.6 7, -1.4 7.7 7.1, -1.4 7.2 6.6, 2.6 6 5.6, 5 2.4';
  shoulder.at(0, 1, 1).roll(28).scale(size).loft(rows, paint, { hem });
}

function baldric(trunk: Sculpt, paint: Paint): void {
  trunk.at(0.6, 18).roll(42).loft('-1.6 10 15.4, 1.6 10 15.4', paint, { sides: 10 });
}

function breastplate(trunk: Sculpt, paint: Paint, hem: Paint): void {
  const rows = '10 8.6 10.2 0.6, 12 9.2 10.8 0.8, 12 9 10.6 0.8, 20 11 13.2 1.2, 27 8 12, 30 5';
  trunk.loft(rows, paint, { sides: 10, hem });
}

export const OUTFITS: Record<Figure['armour'], (paints: Paints, figure: Figure) => Outfit> = {
  none: ({ skin, primary }) => ({
    ...bare(skin),
    belt: LEATHER,
    skirt: { length: 0.22, paint: primary, ragged: 3 },
    trunk(trunk) {
      for (const side of trunk.pair()) {
        side.balls('5.6 22 4.8 3.8 4 6', skin);
        side.balls('6.6 15 2.2 2.2 2 2.3, 6.2 11 2.1 2.2 2 2.2', skin);
      }
    },
  }),
  rags: (paints, { head }) => ({
    ...bare(paints.skin),
    chest: paints.primary,
    thigh: tone(paints.secondary, 0.7),
    skirt: { length: 0.13, paint: tone(paints.primary, 0.8), ragged: 6 },
    trunk(trunk) {
      baldric(trunk.scale(0.94, 1, 0.96).yaw(180), tone(paints.secondary, 0.5));
      if (head !== 'rotten' && head !== 'skull') return;
      trunk.balls('6.4 17 4 3.4 6 4.6, -6.4 20 -4 3 5 5', GORE);
      for (const y of [14, 17, 20]) {
        trunk.at(0, y).tube('9.8 0.6 1.5 0.7, 9.4 0 5 0.8, 7 0.4 8 0.6', BONE, { sides: 3 });
      }
    },
    shoulder(shoulder) {
      shoulder.roll(-22).loft('-7 5.8, 0 5.6, 3.4 2', paints.primary, { ragged: 3 });
    },
  }),
  clothes: (paints) => ({
    ...dressed(paints),
    trunk(trunk) {
      trunk.loft('27 7 8.4, 32 6 6.4', tone(paints.primary, 1.3), { gap: 70, sides: 6 });
      trunk.loft('7 7.7 9.2, 20 9.5 12.4 0.6, 24 8.7 12.6 0.2, 28 6.4 10.4', tone(BONE, 0.6), {
        gap: -322,
        sides: 2,
      });
      trunk.boxes('0 1 11.5 7 9 3.6', LEATHER);
    },
  }),
  coat: (paints) => ({
    ...dressed(paints),
    forearm: paints.primary,
    skirt: { length: 0.72, paint: paints.primary, gap: 75 },
    trunk(trunk) {
      trunk.loft('26 8 10, 35 8.4 9.4 -1', tone(paints.primary, 0.8), { gap: 120, sides: 6 });
      const front = trunk.at(9.2, 0).yaw(90);
      front.plate('0 8, 4.5 26, -4.5 26', 1.6, paints.secondary);
      for (const side of trunk.pair()) {
        const lapel = side.at(9.4, 0).yaw(76);
        lapel.plate('0 11, -8 23, -4 28', 1.8, tone(paints.primary, 1.3));
      }
    },
  }),
  robe: (paints) => ({
    ...dressed(paints),
    forearm: paints.primary,
    thigh: paints.primary,
    belt: paints.secondary,
    wideSleeves: true,
    skirt: { length: 0.95, paint: paints.primary, hem: paints.secondary },
    trunk(trunk) {
      trunk.loft('20 11 17, 26 9 16, 31 5', paints.secondary, { sides: 14, folds: 0.06 });
      trunk.balls('10.6 21 0 1.4 2.6 2.6', GOLD);
    },
  }),
  leather: (paints) => ({
    ...dressed(paints),
    forearm: LEATHER,
    skirt: { length: 0.24, paint: LEATHER, hem: paints.primary, gap: 60 },
    trunk(trunk) {
      trunk.loft('7 8.2 10, 20 9.9 12.8 0.6, 25 8.4 12', tone(LEATHER, 1.35), { sides: 10 });
      baldric(trunk.scale(1.06, 1, 1), paints.secondary);
    },
    shoulder: (shoulder) => pauldron(shoulder, 0.82, LEATHER, paints.metal),
  }),
  fur: (paints) => ({
    ...dressed(paints),
    sleeve: paints.skin,
    forearm: LEATHER,
    boot: tone(paints.hair, 0.8),
    skirt: { length: 0.3, paint: LEATHER, ragged: 4 },
    trunk(trunk) {
      const style = { sides: 16, folds: 0.1, ragged: 4 };
      trunk.loft('20 12 21 -1, 29 11.5 19.5 -1, 33 6 8 -1', paints.hair, style);
      trunk.loft('25 13 16 -1, 33 7 8 -2', tone(paints.hair, 1.6), style);
    },
  }),
  mail: (paints) => ({
    ...dressed(paints),
    chest: paints.metal,
    sleeve: tone(paints.metal, 0.7),
    forearm: LEATHER,
    banded: true,
    skirt: { length: 0.42, paint: paints.primary, hem: paints.secondary, gap: 22 },
    trunk(trunk) {
      const tabard = '6 8.4 10.2, 20 10 12.8 0.6, 27 7.6 11.6';
      for (const gap of [255, -255]) trunk.loft(tabard, paints.primary, { gap, sides: 4 });
      trunk.at(10.4, 19).yaw(90).plate('0 -5, 3.6 0, 0 5, -3.6 0', 1.6, paints.secondary);
    },
    shoulder: (shoulder) => pauldron(shoulder, 0.85, paints.metal, LEATHER),
  }),
  plate: ({ metal, primary, secondary }) => ({
    ...bare(metal),
    chest: IRON,
    sleeve: tone(metal, 0.5),
    thigh: tone(metal, 0.6),
    boot: metal,
    belt: LEATHER,
    joints: metal,
    bulk: 1.08,
    skirt: { length: 0.38, paint: primary, hem: secondary, gap: 30 },
    trunk(trunk) {
      breastplate(trunk, metal, GOLD);
      baldric(trunk.scale(1.2, 1, 1), primary);
    },
    shoulder: (shoulder) => pauldron(shoulder, 1.12, metal, GOLD),
  }),
  flak: (paints) => ({
    ...dressed(paints),
    forearm: paints.primary,
    glove: BOOT,
    thigh: tone(paints.primary, 0.75),
    joints: paints.secondary,
    trunk(trunk) {
      trunk.loft('9 8.4 10, 20 10 12 0.6, 27 7.6 10.4', paints.secondary, { square: 0.8 });
      trunk.boxes('10 12 4 3.6 6.5 5, 10 12 -4 3.6 6.5 5, 0 1 11.5 7 9 4', LEATHER);
      trunk.boxes('10.4 21.5 0 2 6 12', tone(paints.secondary, 0.6));
    },
    shoulder: (shoulder) => pauldron(shoulder, 0.88, paints.secondary, IRON),
  }),
  powered: ({ primary, secondary, glow }) => ({
    ...bare(primary),
    chest: IRON,
    sleeve: IRON,
    glove: IRON,
    thigh: IRON,
    boot: tone(primary, 0.6),
    plates: tone(primary, 1.1),
    belt: secondary,
    joints: secondary,
    bulk: 1.28,
    trunk(trunk) {
      breastplate(trunk.scale(1.12, 1.02, 1.1), primary, secondary);
      trunk.boxes('-12 22 0 9 17 18, 8 -1 0 4 9 7', primary);
      trunk.boxes('12.6 22 0 3 6 9, -14 31 6 5 6 5, -14 31 -6 5 6 5', IRON);
      trunk.balls('14 22 0 1 1.8 3, -16.6 22 0 1 4 4', glow);
    },
    shoulder: (shoulder) => pauldron(shoulder, 1.2, primary, secondary),
  }),
  chitin: ({ skin, primary, secondary, glow }) => ({
    ...bare(skin),
    forearm: primary,
    thigh: tone(primary, 0.7),
    joints: secondary,
    banded: true,
    trunk(trunk) {
      for (const y of [4, 12, 20]) {
        const scale = trunk.at(0, y).scale(0.85 + y / 70);
        scale.loft('0 10.5 12.5, 10 7.5 10.5', primary, { gap: 75, sides: 6, ragged: 2 });
      }
      trunk.balls('8.6 20 0 2.6 3.4 2.8, 7.6 13 1 1.8', glow);
    },
    shoulder(shoulder) {
      pauldron(shoulder, 1, primary, secondary);
      shoulder.spikes('0 4 2 -2 16 8 2.4, 2 2 5 4 8 14 2', secondary, BONE);
    },
  }),
};
