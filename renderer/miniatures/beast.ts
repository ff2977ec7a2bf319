import { Vector3 } from 'three';
import type { Figure } from '../../shared/figure.ts';
import { bodyOf, sculptUpperBody } from './humanoid.ts';
import { sculptLeg } from './limbs.ts';
import {
  BLACK,
  BONE,
  BOOT,
  blend,
  GOLD,
  LEATHER,
  type Paint,
  type Paints,
  tone,
} from './paints.ts';
import { BACK_PARTS } from './parts/backs.ts';
import { HEAD_PARTS } from './parts/heads.ts';
import type { Sculpt } from './sculpt.ts';
import { physiqueOf, STANCES } from './skeleton.ts';

const BAY = tone(LEATHER, 1.25);
const WOLF_GREY = tone(BONE, 0.16);

const FORELEGS = {
  planted: '16 58 5 4, 18 48 9 9, 14 32 11 6.4, 19 16 11 3.8, 20 4 11 3.5',
  reaching: '16 58 5 4, 19 48 9 8.6, 25 36 10 5, 38 31 10 3.3, 39 18 10 3',
};
const HIND_LEGS = {
  planted: '-22 59 4 4, -22 49 8 10, -16 34 11 7.8, -27 19 11 3.9, -25 4 11 3',
  pushing: '-22 59 4 4, -22 49 8 10, -23 33 11 7.8, -37 21 11 3.9, -41 4 11 3',
};

function running(figure: Figure): boolean {
  return figure.pose === 'charge' || figure.pose === 'advance';
}

/** A four-legged body whose back is at 60. */
function quadruped(frame: Sculpt, hide: Paint, moving: boolean, hoofed: boolean): void {
  const barrel = '-33 52 0 4, -24 50 0 13, -8 49 0 12, 8 46 0 16, 20 49 0 16, 29 53 0 7';
  frame.scale(1, 1, 0.92).tube(barrel, hide, { sides: 10, steps: 8 });
  const [right, left] = frame.pair();
  const legs: [Sculpt, string][] = [
    [right, moving ? FORELEGS.reaching : FORELEGS.planted],
    [left.at(3, 0), FORELEGS.planted],
    [right, HIND_LEGS.planted],
    [left, moving ? HIND_LEGS.pushing : HIND_LEGS.planted],
  ];
  for (const [side, path] of legs) {
    side.tube(path, hide, { tip: tone(hide, 0.55) });
    const [x = 0, y = 0, z = 0] = (path.split(', ').at(-1) ?? '').split(' ').map(Number);
    const foot = side.at(x, y, z);
    if (hoofed) {
      foot.loft('-4 4.6 4.2 0.8, 0 3.8, 0 4.2, 5 2.8', BONE, { sides: 6, hem: BOOT });
    } else {
      foot.loft('-4 5.6 4.2 2, -1 5 4 1.6, 2 2.8', tone(hide, 0.7), { sides: 6 });
      foot.spikes('5 -2 2 10 -4 2.6 1.4, 5 -2 -2 10 -4 -2.6 1.4', BONE);
    }
  }
}

function predator(frame: Sculpt, figure: Figure, paints: Paints): void {
  const furred = figure.head === 'wolf' || figure.armour === 'fur';
  const hide = figure.head === 'wolf' ? paints.hair : paints.skin;
  quadruped(frame, hide, running(figure), figure.head === 'horned');
  const howling = figure.pose === 'scream' || figure.pose === 'command';
  const neck = frame.at(20, 53).pitch(howling ? -30 : -56);
  const length = figure.head === 'reptile' ? 36 : 22;
  neck.loft(`-2 13, 10 10 9, ${length - 1} 7.4`, hide);
  HEAD_PARTS[figure.head](
    neck
      .at(0, length)
      .pitch(howling ? 68 : 48)
      .scale(1.35),
    paints,
  );
  if (furred) {
    const style = { sides: 14, folds: 0.16, ragged: 5 };
    neck.loft('-6 17 15, 9 12', tone(paints.hair, 0.7), style);
    neck.loft('5 15 14, 19 9', tone(paints.hair, 1.3), style);
    frame.tube('-31 55 0 3, -41 55 0 5.4, -49 46 2 5, -54 35 4 0', paints.hair, { steps: 5 });
    frame.spikes('4 59 0 -7 68 0 5, -5 57 0 -15 65 0 4.4', tone(paints.hair, 0.6));
  } else {
    const tail = '-29 53 0 7, -43 49 2 4.8, -52 52 9 3, -52 63 15 0';
    frame.tube(tail, hide, { steps: 8, banded: true });
    const ridge = '14 60, 8 72, 3 63, -4 70, -9 61, -16 69, -20 61, -28 68, -31 57, -10 54';
    frame.plate(ridge, 3, paints.primary, 1.4);
    frame.balls('25 45 0 7 12 10', blend(hide, BONE, 0.3));
  }
}

function horse(frame: Sculpt, figure: Figure, paints: Paints): void {
  const hide = BAY;
  quadruped(frame, hide, running(figure), true);
  frame.scale(1, 1, 0.75).tube('19 52 0 13, 30 68 0 9.4, 36 81 0 6.4', hide, { sides: 8 });
  frame.plate('35 88, 27 87, 25 80, 19 77, 19 71, 11 64, 20 60, 32 76', 3.6, BOOT, 1.2);
  const head = frame.at(36, 82).pitch(-48).scale(1, 1, 0.8);
  head.tube('-5 0 0 3, 1 -0.5 0 7, 10 0 0 5.2, 18 0 0 4.4, 21 0 0 2.6', hide, { sides: 8 });
  head.tube('13 0 0 5.3, 15 0 0 5.1', paints.secondary, { sides: 8 });
  head.balls('7 4.8 0 9 1.6 2.6', figure.armour === 'plate' ? paints.metal : BONE);
  for (const side of head.pair()) {
    side.balls('4 2.6 5.6 1.4', BLACK);
    side.spikes('-2 3 3.4 -9 9 5 2.2', hide);
  }
  for (const side of frame.pair()) {
    side.tube('45 71 4 0.7, 30 66 9 0.7, 13 72 6 0.7', LEATHER, { sides: 3 });
  }
  frame.tube('-31 56 0 2.4, -40 55 0 4.4, -44 40 1 4.6, -46 22 3 0', BOOT, { steps: 5 });
  if (figure.armour === 'plate' || figure.armour === 'mail') {
    const rows = '26 38 21, 30 38 20.5, 30.3 38 20.5, 54 36 18.5 -1, 64 26 9 -2';
    const style = { sides: 18, folds: 0.05, square: 0.6, hem: paints.secondary };
    frame.loft(rows, paints.primary, style);
  }
}

/** Three small winged things, one above another, around a dead branch. */
function flock(sculpt: Sculpt, figure: Figure, paints: Paints): void {
  const branch = '-6 0 0 5, -9 22 -5 2.6, -3 48 3 2, -5 78 0 1.2';
  sculpt.tube(branch, BOOT, { steps: 6 });
  sculpt.spikes('-8 18 -4 8 36 16 2.2, -5 38 0 4 56 -17 2', BOOT);
  for (const place of [
    sculpt.at(-3, 82),
    sculpt.at(6, 54, -17).roll(-20),
    sculpt.at(9, 34, 17).roll(16),
  ]) {
    const flier = place.scale(0.6).pitch(-25);
    flier.tube('-3 -22 0 0, -1 -10 0 6, 0 2 0 8.6, 2 10 0 5', paints.skin);
    HEAD_PARTS[figure.head](flier.at(5, 13).pitch(20), paints);
    BACK_PARTS.wings(flier.at(-3, -3).scale(0.5, 0.9, 1), paints);
  }
}

export function sculptBeast(sculpt: Sculpt, figure: Figure, paints: Paints): void {
  if (figure.build === 'small' && figure.back === 'wings') {
    flock(sculpt, figure, paints);
    return;
  }
  const { size, girth } = physiqueOf(figure);
  const low = figure.pose === 'crouch' || figure.pose === 'crawl';
  const frame = sculpt
    .scale(size * 0.92, size * (low ? 0.76 : 0.92), size * girth * 1.08)
    .at(-6, 0);
  predator(frame, figure, paints);
  if (['plate', 'powered', 'chitin', 'mail', 'flak'].includes(figure.armour)) {
    const paint = figure.armour === 'chitin' ? paints.primary : paints.metal;
    for (const x of [-26, -13, 0]) {
      const plate = frame.at(x, 51).pitch(-90);
      plate.loft('0 15.5 14.5, 17 13 12', paint, { gap: 150, sides: 6, ragged: 2 });
    }
  }
  const upright = figure.back === 'banner' || figure.back === 'wings';
  const back = upright ? frame.at(8, 60) : frame.at(2, 60).pitch(-65);
  if (figure.back !== 'cloak') BACK_PARTS[figure.back](back, paints);
}

/** Goblins and other small folk ride wolves. Everyone else rides a horse. */
export function sculptRider(sculpt: Sculpt, figure: Figure, paints: Paints): void {
  const frame = sculpt.scale(0.82).at(-3, 0);
  if (figure.head === 'goblin' || figure.build === 'small') {
    predator(frame, { ...figure, head: 'wolf' }, { ...paints, hair: WOLF_GREY });
  } else {
    horse(frame, figure, paints);
  }
  const cloth = frame.at(0, 50).pitch(-90);
  cloth.loft('-13 13 13, -11 13 13.2, 11 15 15', paints.secondary, { gap: 120, hem: GOLD });
  const saddle = '-13 60, 10 60, 11 68, 6 65, -7 65, -13 71';
  frame.plate(saddle, 12, LEATHER, 1.5);
  const body = bodyOf(frame.at(-1, 68).scale(0.95), figure, paints);
  for (const side of [-1, 1]) {
    const ankle = new Vector3(5, -29 * body.physique.legs, side * 23);
    sculptLeg(body, new Vector3(0, 0, side * 6), ankle, 1.1);
  }
  const stance = STANCES[figure.pose];
  sculptUpperBody(body, figure, paints, 0, { ...stance, lean: Math.min(12, stance.lean) });
}
