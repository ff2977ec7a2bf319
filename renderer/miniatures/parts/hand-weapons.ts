import { BLADE, BOW, DRAWN, GREAT, type Items, POLE, SHIELD, SPEAR } from '../grips.ts';
import { BONE, GOLD, IRON, LEATHER, type Paints, STEEL, tone, WOOD } from '../paints.ts';
import type { Sculpt } from '../sculpt.ts';

function haft(hand: Sculpt, from: number, to: number): void {
  hand.tube(`0 ${from} 0 1.5, 0 ${to} 0 1.5`, WOOD);
  hand.at(0, from).loft('-2 1, 0 2.1, 3 1.9', IRON, { sides: 5 });
}

function sword(hand: Sculpt, { metal }: Paints): void {
  hand.plate('-2.8 6, 2.8 6, 3.2 33, 0 42, -3.2 33', 2, metal, 2, STEEL);
  hand.plate('-7.5 7.5, -6 4, 6 4, 7.5 7.5, 0 6.8', 3.2, GOLD);
  hand.tube('0 -6 0 1.4, 0 5 0 1.4', LEATHER, { sides: 4 });
  hand.balls('0 -6.5 0 2.3', GOLD);
}

function axeHead(socket: Sculpt, { metal }: Paints): void {
  const outline = '-3 -3, 5 -2.5, 9 -10, 14 -5, 15.5 2, 13 10, 6 4, -3 3.5, -8 0';
  socket.plate(outline, 2.6, metal, 1.6, STEEL);
}

function bow(hand: Sculpt): void {
  for (const limb of [hand, hand.scale(1, -1, 1)]) {
    limb.tube('0 0 0 1.9, -1 12 0 1.9, -7 25 0 1.4, -10 31 0 1.1, -8 36 0 0.7', WOOD, {
      sides: 5,
      tip: BONE,
    });
    limb.tube('-10 31 0 0.45, -22 0 0 0.45', BONE, { sides: 3 });
  }
  hand.tube('-23 1 1 0.7, 12 2 2 0.7', tone(WOOD, 1.6), { sides: 4 });
  hand.at(11, 2, 2).plate('0 -2, 7 0, 0 2', 1.2, STEEL);
}

const KITE = '0 -23, 9 -12, 13 2, 13 14, 0 17, -13 14, -13 2, -9 -12';

export const HAND_WEAPONS: Items<
  | 'sword'
  | 'greatsword'
  | 'knife'
  | 'axe'
  | 'hammer'
  | 'club'
  | 'spear'
  | 'halberd'
  | 'shield'
  | 'round-shield'
  | 'bow'
  | 'chainblade'
> = {
  sword: { grip: BLADE, sculpt: sword },
  greatsword: {
    grip: BLADE,
    twoHanded: { grip: GREAT, support: [0, -7, 0] },
    sculpt: (hand, paints) => sword(hand.at(0, -2).scale(1.35, 1.45, 1.2), paints),
  },
  knife: {
    grip: BLADE,
    sculpt(hand, { metal }) {
      hand.plate('-1.8 5, 2.6 5, 3.4 16, -2 25, -1.4 16', 1.6, metal, 1.2, STEEL);
      hand.boxes('0 4.6 0 8 1.8 2.6', IRON);
    },
  },
  axe: {
    grip: BLADE,
    sculpt(hand, paints) {
      haft(hand, -9, 32);
      axeHead(hand.at(0, 25), paints);
    },
  },
  hammer: {
    grip: BLADE,
    twoHanded: { grip: GREAT, support: [0, -8, 0] },
    sculpt(hand, { metal }) {
      haft(hand, -13, 30);
      const head = hand.at(0, 30).pitch(90);
      head.loft('-10 4.5, -9 5.8, -4 4.2, 4 4.2, 9 5.8, 10 4.5', metal, { square: 1 });
      head.loft('-2.2 5.2, 2.2 5.2', GOLD, { square: 1 });
    },
  },
  club: {
    grip: BLADE,
    sculpt(hand) {
      hand.tube('0 -7 0 2, 0 8 0 2, 1 22 0 4.2, 0 33 0 5.6, 0 37 0 3', WOOD, { sides: 7 });
      hand.loft('23 5.2 5.2 1, 26 5.6 5.6 0.6', IRON, { sides: 7 });
      hand.spikes('3 30 0 11 32 0 1.8, -3 31 0 -10 33 0 1.8, 0 29 3 0 30 10 1.8', STEEL);
      hand.spikes('0 32 -3 0 33 -10 1.8, 3 19 0 9 19 2 1.5', STEEL);
    },
  },
  spear: {
    grip: SPEAR,
    sculpt(hand, { metal, secondary }) {
      haft(hand, -36, 44);
      hand.plate('0 42, 4.2 49, 0 64, -4.2 49', 2.4, metal, 2, STEEL);
      hand.loft('36 3.2, 43 1.8', secondary, { sides: 6, folds: 0.2 });
    },
  },
  halberd: {
    grip: SPEAR,
    twoHanded: { grip: POLE, support: [0, 19, 0] },
    sculpt(hand, paints) {
      haft(hand, -26, 56);
      axeHead(hand.at(0, 48), paints);
      hand.plate('0 53, 2.6 58, 0 72, -2.6 58', 2, paints.metal, 1.3, STEEL);
    },
  },
  shield: {
    grip: SHIELD,
    sculpt(hand, { primary, secondary, metal }) {
      const face = hand.at(4.5, 0).yaw(90);
      face.plate(KITE, 2.6, metal, 1);
      face.at(0, 0, 1).scale(0.84, 0.87, 1).plate(KITE, 1.8, primary, 0.4);
      const chevron = '-10.5 -3, 0 6, 10.5 -3, 10.8 4, 0 13, -10.8 4';
      face.at(0, -2, 1.8).plate(chevron, 1, secondary, 0.3);
      face.at(0, -8, 1.8).plate('0 -5, 3 0, 0 5, -3 0', 1.6, GOLD, 1);
    },
  },
  'round-shield': {
    grip: SHIELD,
    sculpt(hand, { primary, secondary, metal }) {
      const face = hand.at(3.5, 0).pitch(-90);
      face.loft('0 14.5, 2 14.8, 2.2 12.6', metal, { sides: 12 });
      for (let quarter = 0; quarter < 4; quarter++) {
        const paint = quarter % 2 ? primary : secondary;
        face.yaw(quarter * 90 + 45).loft('2.3 12.8, 4 3', paint, { sides: 3, gap: 270 });
      }
      face.loft('3 4.6, 5.6 3.6, 7 0', metal);
    },
  },
  bow: { grip: BOW, twoHanded: { grip: DRAWN, support: [-23, 0, 0] }, sculpt: bow },
  chainblade: {
    grip: BLADE,
    sculpt(hand, { secondary }) {
      hand.plate('-3.5 6, 3 6, 3 35, 0 40, -3.5 38', 3.6, secondary, 0.9);
      hand.boxes('0 7 0 10 7 5.5, 0 -3 0 3 13 3', IRON);
      for (let y = 13; y < 38; y += 4) hand.spikes([[2, y, 0, 7, y - 1, 0, 1.9]], STEEL);
    },
  },
};
