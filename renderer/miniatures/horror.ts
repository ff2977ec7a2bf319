import type { Figure } from '../../shared/figure.ts';
import { bodyOf, sculptUpperBody } from './humanoid.ts';
import { BONE, blend, GORE, type Paints, tone } from './paints.ts';
import { type Sculpt, scatter } from './sculpt.ts';
import { STANCES } from './skeleton.ts';

/** A heap of flesh that hauls itself along on tentacles. */
function mound(frame: Sculpt, { skin, primary, glow }: Paints, hips: number): void {
  const heap = frame.scale(1, hips / 40, 1);
  const rows = '0 17, 7 22 21 -2, 15 20 19 -3, 22 25 23 -1, 30 19 18 -2, 37 21 20, 47 12 14';
  heap.loft(rows, skin, { sides: 12, folds: 0.06, banded: true, hem: blend(skin, GORE, 0.6) });
  heap.balls('21 25 0 5 9 10', tone(GORE, 0.4));
  for (const z of [-6, -2, 2, 6]) {
    heap.at(25 - Math.abs(z) / 3, 25, z).spikes('-1 8 0 3 1 0 1.8, -1 -8 1 3 -2 1 1.6', BONE);
  }
  for (let limb = 0; limb < 6; limb++) {
    const side = heap.yaw(limb * 60 + 20);
    const curl = `16 10 0 6, 29 4 3 4.2, 37 5 -3 2.8, 38 ${10 + scatter(limb) * 12} -8 0`;
    side.tube(curl, skin, { sides: 5, steps: 6, tip: GORE, banded: true });
    const boil = heap.yaw(50 + limb * 52).at(20, 19 + scatter(limb + 9) * 14);
    boil.balls([[0, 0, 0, limb % 2 ? 4.2 : 6]], limb % 2 ? glow : primary);
  }
}

/** A plated abdomen slung between six bladed legs. */
function arachnid(frame: Sculpt, { skin, primary, metal, glow }: Paints, hips: number): void {
  const thorax = frame.at(0, hips - 5);
  const belly = '8 1 0 5, -2 0 0 11, -13 0 0 9, -25 3 0 13, -36 8 0 8, -42 17 0 0';
  thorax.tube(belly, skin, { sides: 8, steps: 10, banded: true, tip: primary });
  thorax.balls('-24 13 5 3.4, -29 14 -4 3, -19 9 -7 2.6', glow);
  for (const side of thorax.pair()) {
    side.tube('-4 8 6 1.4, -12 15 9 1.4, -21 9 9 1.4', metal, { sides: 4, steps: 4 });
    for (const turn of [-42, -88, -132]) {
      const leg = side.at(-5, 0).yaw(turn);
      leg.tube('6 -1 0 4.4, 16 7 0 3.2, 26 13 0 3.6', tone(skin, 0.8), { sides: 5 });
      const shin = `25 15 0 2, 28 11 0 4.4, 35 ${4 - hips / 2} 0 2.8, 36 ${5 - hips} 0 0`;
      leg.tube(shin, primary, { sides: 5, tip: BONE });
      leg.spikes('26 13 0 29 24 0 2', primary, BONE);
    }
  }
}

/** A person from the waist up, and something else below. */
export function sculptHorror(sculpt: Sculpt, figure: Figure, paints: Paints): void {
  const body = bodyOf(sculpt, figure, paints);
  const stance = STANCES[figure.pose];
  const hips = stance.hips < 0.6 ? 26 : 42;
  const heavy = figure.build === 'bloated' || figure.build === 'stocky';
  (heavy ? mound : arachnid)(body.root, paints, hips);
  const lean = Math.min(40, stance.lean + 8);
  const outfit = { ...body.outfit, belt: undefined, thigh: paints.skin };
  sculptUpperBody({ ...body, outfit }, figure, paints, hips, { ...stance, lean });
}
