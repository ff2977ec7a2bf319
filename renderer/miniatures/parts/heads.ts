import type { Figure } from '../../../shared/figure.ts';
import { BLACK, BONE, blend, EMBER, GORE, type Paint, type Paints, tone } from '../paints.ts';
import type { Sculpt } from '../sculpt.ts';
import { cranium, type HeadPart, HUMAN_HEADS, horns } from './human-heads.ts';

/** Sunken eyes under a scowl, with the right eye at the frame's `x y z`. */
function glare(head: Sculpt, x: number, y: number, z: number, eye: Paint, brow: Paint): void {
  for (const side of head.pair()) {
    const socket = side.at(x, y, z);
    socket.balls('-0.4 0 0 1.3 2.2 2.5', BLACK);
    socket.balls('0.6 0 0.2 0.9 1.1 1.3', eye);
    socket.tube('1.2 1.2 -2.6 1.2, -0.8 3 2.6 1.2', brow, { sides: 4 });
  }
}

/** A row of fangs along a jaw that runs down +x. A negative length hangs them downwards. */
function fangs(jaw: Sculpt, from: number, to: number, width: number, length: number): void {
  for (const side of jaw.pair()) {
    for (const share of [0, 0.5, 1]) {
      const x = from + (to - from) * share;
      const z = width * (1 - 0.6 * share ** 2);
      side.spikes([[x, 0, z, x + 0.4, length * (0.7 + 0.4 * share), z, 1]], BONE);
    }
  }
}

function muzzle(head: Sculpt, hide: Paint, length: number): void {
  head.tube(`-7 0 0 3, -2 1 0 7.8, 5 0 0 6.2, 9 -1.4 0 4, ${length} -2 0 2.8`, hide, { sides: 8 });
  const jaw = head.at(1, -4).pitch(-22);
  jaw.tube(`0 0 0 4.4, 8 -0.5 0 2.8, ${length - 3} 0 0 1.8`, tone(hide, 1.25));
  head.balls('7 -5 0 5 2 2.8', GORE);
  fangs(head.at(0, -3.8), 9, length - 1, 3, -3.4);
  for (const side of jaw.pair()) side.at(length - 5, 1).spikes('0 0 1.3 0.5 3.4 1.5 1', BONE);
}

function goblinFeatures(head: Sculpt, skin: Paint): void {
  head.tube('6.5 0.5 0 1.6, 11 -1 0 2, 14 -4 0 0', blend(skin, GORE, 0.15), { sides: 5 });
  head.balls('5.6 -4.8 0 2.4 1.5 4.6', tone(GORE, 0.3));
  for (const side of head.pair()) {
    const ear = side.at(-1, 0, 6).yaw(-108);
    ear.plate('0 -3, 6 -2.5, 14 5.5, 5 4.5, 0 2.5', 2, blend(skin, GORE, 0.25), 1, skin);
    side.spikes('7 -6 2.4 7.8 -3 2.6 0.9', BONE);
  }
}

export const HEAD_PARTS: Record<Figure['head'], HeadPart> = {
  ...HUMAN_HEADS,
  skull(head, { glow }) {
    head.loft('-5.5 3.6 3.8 3.4, -2.5 6.6 6.4 1, 2.5 7.8 7, 7 6.2 5.7, 9.4 2', BONE, { sides: 10 });
    head.loft('-10.5 3 3.2 4, -7.6 4.4 4.6 2.8', BONE);
    head.balls('3.5 -6.4 0 3.2 2 3.6, 7.7 -2.4 0 0.9 1.6 1.1', BLACK);
    fangs(head.at(0, -5), 4.6, 7, 3.2, -2.6);
    glare(head, 6.7, 0.8, 3.2, glow, BONE);
  },
  rotten(head, { skin, hair }) {
    cranium(head, skin);
    glare(head, 6.6, 0.8, 3.1, BONE, tone(skin, 0.8));
    head.balls('6 -6 0 2.3 3.4 3.2', tone(GORE, 0.3));
    head.loft('-12 2.4 2.8 4.6, -9 3.8 4 3.8', blend(skin, GORE, 0.5), { sides: 6 });
    fangs(head.at(0, -3.6), 7, 8.2, 2.6, -2);
    head.balls('1.5 6.2 3.4 4 2.8 3.2', GORE);
    head.yaw(-35).loft('-6 8 8 -1, 4 8.2 7.6, 9.6 3', hair, { gap: 190, sides: 7, ragged: 4 });
  },
  goblin(head, { skin, secondary }) {
    cranium(head.scale(1, 0.86, 1.08), skin);
    glare(head, 6.6, 1, 3.5, EMBER, skin);
    goblinFeatures(head, skin);
    const cap = head.pitch(16);
    cap.loft('3.6 8.2 7.8, 5.4 7.8 7.4, 9 5 5 -1, 12 2 2 -4, 12 0 0 -10', secondary);
  },
  troll(head, { skin, hair }) {
    cranium(head.scale(1.05, 0.9, 1.1), skin);
    head.loft('-11 4 5 4, -8 7.4 8.4 3.6, -4.8 7.2 8 3.8', tone(skin, 1.15));
    head.loft('-4.9 6.6 7.2 3.6, -3.8 6 7 3', tone(GORE, 0.3));
    head.balls('9 -1.2 0 3 2.6 2.6', blend(skin, GORE, 0.2));
    glare(head, 6.9, 1.8, 3.7, EMBER, skin);
    for (const side of head.pair()) {
      side.tube('8.5 -6 4.6 1.6, 10.6 -2.5 5.8 1.2, 10 1.6 6.4 0', BONE, { sides: 4 });
      side.spikes('-1 0 6 -4 3 15 3', skin);
    }
    head.spikes('2 7 0 0 14 0 3, -2 6 0 -7 13 1 3.4, -5 3 0 -13 7 -1 3.4', hair);
  },
  wolf(head, { hair }) {
    muzzle(head, hair, 17);
    head.balls('17 -0.8 0 1.9', BLACK);
    glare(head, 6.2, 2.6, 3.6, EMBER, tone(hair, 0.6));
    for (const side of head.pair()) {
      side.spikes('-2 5 4 -4 16 6.5 3.4', tone(hair, 0.7));
      side.spikes('0 -2 5 -8 -4 12 3.6, -2 -5 3 -9 -11 7 3.6', tone(hair, 1.3));
    }
  },
  reptile(head, { skin, secondary }) {
    muzzle(head.scale(1, 0.88, 1.05), skin, 18);
    glare(head, 5.6, 2.4, 4.2, EMBER, skin);
    head.plate('4 4, 0 13, -3 8, -8 14, -8 6, -15 7, -10 1, -14 -4, -5 -2', 2, secondary, 0.9);
  },
  horned(head, { skin, hair, glow }) {
    cranium(head.scale(1.05), skin);
    head.tube('3 -2 0 5.6, 11 -5 0 4.2, 12.6 -5.4 0 3', tone(skin, 0.7));
    head.balls('12.4 -4.4 1.7 1, 12.4 -4.4 -1.7 1', BLACK);
    glare(head, 6.8, 2.2, 3.7, glow, skin);
    horns(head.at(0, -2).scale(1.3));
    head.spikes('6 -8 0 6 -17 0 3.4, 0 8 0 7 11 0 3.4', hair);
  },
  maw(head, { skin, glow }) {
    head.tube('-12 7 0 1, -5 5 0 7, 3 4.5 0 7.4, 10 4 0 3.6', skin, { sides: 8 });
    head.balls('3 -3 0 5.4 7 5.4', tone(GORE, 0.5));
    fangs(head.at(0, 0.6), 5, 11, 5.4, -5.4);
    const jaw = head.at(-2, -5).pitch(-28);
    jaw.tube('-2 0 0 4.6, 6 -2 0 4.8, 14 -1 0 2.4', skin);
    fangs(jaw, 8, 14, 4, 5);
    head.tube('4 -5 0 2, 12 -6 1 1.6, 16 -11 2 0', tone(GORE, 2), { sides: 4 });
    head.balls('8.4 6.6 3.4 1.3, 8.4 6.6 -3.4 1.3, 5.4 8 5.2 1.1, 5.4 8 -5.2 1.1', glow);
  },
  tendrils(head, { skin, glow }) {
    head.tube('5 -5 0 3.6, 1 1 0 7.6, -5 7 0 7.8, -12 10 0 3', skin, { sides: 8 });
    glare(head, 7, 1.6, 3.6, glow, skin);
    for (const side of head.pair()) {
      const style = { sides: 4, steps: 5, tip: GORE };
      side.tube('6 -3 1.6 2, 11 -8 2 1.7, 10 -15 3 1.2, 14 -20 1 0', skin, style);
      side.tube('4 -3 4.6 2, 7 -8 8 1.6, 5 -13 9 1.1, 8 -17 12 0', skin, style);
    }
  },
};

/** A small green figure is a goblin whatever its hat, so it keeps the ears and the nose. */
export function sculptHead(head: Sculpt, figure: Figure, paints: Paints): void {
  HEAD_PARTS[figure.head](head, paints);
  const { r, g, b } = paints.skin.colour;
  const goblin = figure.build === 'small' && g > 1.3 * Math.max(r, b);
  if (goblin && figure.head in HUMAN_HEADS) goblinFeatures(head.scale(1.06), paints.skin);
}
