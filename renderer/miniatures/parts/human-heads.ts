import {
  BLACK,
  BONE,
  blend,
  GOLD,
  GORE,
  IRON,
  LEATHER,
  type Paint,
  type Paints,
  tone,
} from '../paints.ts';
import type { Sculpt } from '../sculpt.ts';

/** Heads are modelled about the middle of the skull, which is 19 tall. */
export type HeadPart = (head: Sculpt, paints: Paints) => void;

export function cranium(head: Sculpt, paint: Paint): void {
  const rows = '-9.5 2.6 3 3.2, -7 5.6 5.3 1.7, -2.5 7.3 6.7 0.4, 2.5 7.7 7, 6.8 6.2 5.7, 9.4 2';
  head.loft(rows, paint, { sides: 10 });
}

function face(head: Sculpt, { skin, hair }: Paints): void {
  cranium(head, skin);
  head.loft('-3.4 1.7 1.6 7.7, 2 0.6 0.7 7.3', blend(skin, GORE, 0.1), { sides: 4 });
  for (const side of head.pair()) {
    side.balls('6.3 0.5 3 0.9 1 1.9', BONE);
    side.balls('7 0.5 2.8 0.6 1 0.85', BLACK);
    side.tube('7.7 2 0.9 0.55, 6.2 2.6 4.9 0.4', tone(hair, 0.6), { sides: 3 });
    side.balls('-0.5 -0.6 6.8 1.4 2 1', skin);
  }
  head.tube('6.9 -5.9 -1.9 0.25, 7.5 -5.8 0 0.5, 6.9 -5.9 1.9 0.25', blend(skin, GORE, 0.75), {
    sides: 3,
  });
}

function shortHair(head: Sculpt, paints: Paints): void {
  face(head, paints);
  const rows = '0.5 8.8 7.7 -0.3, 5 8.7 7.5 0.6, 9 5.6 5 0.6, 10.8 0';
  head.pitch(28).loft(rows, paints.hair, { sides: 12, folds: 0.06 });
}

function longHair(head: Sculpt, hair: Paint): void {
  const rows = '-14 6.5 9 -3.5, -5 7.8 8.6 -1.5, 5 7.8 7.6 -0.6';
  head.loft(rows, hair, { sides: 10, gap: 130, folds: 0.12, ragged: 2 });
}

function beard(head: Sculpt, hair: Paint): void {
  head.loft('-19 0.5 0.5 8, -12 4 4.8 6, -6.5 5.4 6.6 3.4, -3.8 4 6.8 1.6', hair, { folds: 0.14 });
  for (const side of head.pair()) side.spikes('8.4 -3.6 0 8 -7 6.5 1.6', tone(hair, 1.3));
}

function openHelm(head: Sculpt, paints: Paints): void {
  face(head, paints);
  head.loft('2.6 8.9 8.2, 4.6 8.8 8.1, 4.6 8.4 7.7, 9 6.2 5.7, 13 0', paints.metal, {
    sides: 10,
    hem: GOLD,
  });
  head.loft('-8 8.8 8.8 -0.6, 3 8.4 7.8', tone(paints.metal, 0.7), { gap: 125, sides: 6 });
  head.boxes('9 1 0 1.4 7 1.7', paints.metal);
}

function closedHelm(head: Sculpt, { metal }: Paints): void {
  head.loft('-9.5 8.4 7.4 0.8, 0 9 7.9 0.6, 6.5 8.4 7.5, 6.5 8.4 7.5, 10 4', metal, { sides: 10 });
  head.loft('0.2 9.3 8.2 0.6, 2.2 9.2 8.1 0.5', BLACK, { gap: -216, sides: 4 });
  head.loft('2.2 9.5 8.4 0.5, 3.8 9.3 8.2 0.3', GOLD, { sides: 10 });
  head.boxes('9.6 -2 0 1.6 14 1.8', GOLD);
}

export function horns(head: Sculpt): void {
  for (const side of head.pair()) {
    const curve = '0 5 6 2.8, 0 6.5 12.5 2.4, 2 12 15.5 1.6, 4 19 13 0';
    side.tube(curve, tone(BONE, 0.45), { steps: 5, sides: 5, tip: BONE });
  }
}

export const HUMAN_HEADS = {
  bare: shortHair,
  'long-hair'(head, paints) {
    shortHair(head, paints);
    longHair(head, paints.hair);
  },
  ponytail(head, paints) {
    shortHair(head, paints);
    const tail = '-6 6 0 2, -11.5 7 0 3, -15 0 1 3.2, -15 -8 3 2, -18 -14 4 0';
    head.tube(tail, paints.hair, { steps: 6 });
    head.balls('-9 6.8 0 1.5 3 3', paints.secondary);
  },
  bearded(head, paints) {
    shortHair(head, paints);
    beard(head, paints.hair);
  },
  mohawk(head, paints) {
    face(head, paints);
    const crest = '6 5, 11 13, 5 12, 5 19, 0 14, -4 20, -6 12, -13 15, -10 7, -16 4, -7 -1, -3 6';
    head.plate(crest, 3.2, paints.hair, 1.1);
  },
  cap(head, paints) {
    shortHair(head, paints);
    head.loft('3.6 9 8.3, 8.5 8.6 7.8, 11.6 5, 12 0', paints.secondary, { sides: 10 });
    head.at(8, 4.2).pitch(-8).loft('-0.5 6.4 6.6, 0.7 6 6.2', tone(paints.secondary, 0.6));
  },
  hood(head, paints) {
    face(head, paints);
    const cloth = tone(paints.primary, 0.85);
    head.loft('-10 7.6 7.6, -3 10.4 9.8 -0.5, 5 10.2 8.7', cloth, { gap: 88, sides: 8 });
    head.loft('4.6 10.3 8.7 0.2, 9.5 8 6.2 -0.8, 12 3.5 2.5 -4, 11 0 0 -14', cloth, { sides: 10 });
    head.loft('-16 11 15 -1, -9 7 7.5', cloth, { sides: 12, folds: 0.08, ragged: 1.5 });
  },
  'wizard-hat'(head, paints) {
    face(head, paints);
    beard(head, paints.hair);
    longHair(head, paints.hair);
    const hat = head.pitch(12);
    hat.loft('3.4 15, 4.4 15, 6 8', paints.primary, { sides: 12, folds: 0.03 });
    hat.tube('0 5 0 8.2, -0.5 14 0 5.4, -3 22 0 3, -9 25 2 1.6, -13 22 3 0', paints.primary);
    hat.loft('5.6 8.6, 8.6 7.6', paints.secondary);
  },
  crown(head, paints) {
    shortHair(head, paints);
    longHair(head, paints.hair);
    head.loft('4.6 9 8.3, 8 9.4 8.7', GOLD, { sides: 10 });
    for (let turn = 0; turn < 360; turn += 60) head.yaw(turn).spikes('7.6 7 0 10 15 0 2.4', GOLD);
    head.balls('9.4 6.4 0 1.6', paints.glow);
  },
  helm: openHelm,
  'great-helm': closedHelm,
  'horned-helm'(head, paints) {
    openHelm(head, paints);
    beard(head, paints.hair);
    horns(head);
  },
  'plumed-helm'(head, paints) {
    closedHelm(head, paints);
    const plume = '2 9 0 1.4, 0 17 0 3.8, -8 19 0 4.4, -15 12 0 3.4, -17 1 0 0';
    head.tube(plume, paints.secondary, { steps: 8, banded: true });
  },
  visor(head, { primary, secondary, glow }) {
    const shell = '-9 6 6 1.5, -4 9 8.2 0.6, 3 9.2 8.4, 8 6.8 6.4 -0.4, 10.4 2';
    head.loft(shell, primary, { sides: 10 });
    head.loft('-2 9.7 8.6 0.5, 2.4 9.7 8.7 0.2', glow, { gap: -216, sides: 4 });
    head.loft('2.4 10.6 9 0.3, 4.2 9.4 8.4', secondary, { sides: 10 });
    head.boxes('8 -6 0 5 5 6, -1 -1 8.2 6 7 3, -1 -1 -8.2 6 7 3', IRON);
    head.spikes('-3 1 -9 -6 17 -9 0.9', IRON);
  },
  'gas-mask'(head, { secondary, metal, glow }) {
    cranium(head.scale(1.06), LEATHER);
    head.pitch(12).loft('1.6 10 9.4, 3.6 8.8 8.2, 8.5 7 6.4, 11 0', secondary, { sides: 10 });
    head.tube('5 -4 0 4.2, 11 -6.5 0 3, 12.5 -7.2 0 3.4', IRON);
    for (const side of head.pair()) {
      side.tube('5 0.2 3.2 2.9, 8.2 0.2 3.9 2.7', metal);
      side.balls('8.2 0.2 3.9 1 2 2', glow);
      side.tube('6 -6 3 2.4, 8 -8.5 8.5 2.8', metal);
    }
  },
  sensor(head, { primary, metal, glow }) {
    head.plate('-8 -6, 5 -7, 9 -3, 9 4, 3 8, -8 7', 13, primary, 2);
    head.tube('7 0 0 4.8, 11.5 0 0 4.2', IRON, { sides: 8 });
    head.balls('11.4 0 0 1.6 3.2 3.2, 8.6 4.5 4.5 1.3', glow);
    head.tube('-2 0 -8.5 3.4, -2 0 8.5 3.4', metal);
    head.spikes('-4 5 -5 -8 21 -6 1, -4 5 5 -7 15 6 1', metal);
  },
} satisfies Record<string, HeadPart>;
