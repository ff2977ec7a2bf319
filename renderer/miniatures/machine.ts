import type { Figure } from '../../shared/figure.ts';
import { BLACK, IRON, type Paints, tone } from './paints.ts';
import { BACK_PARTS } from './parts/backs.ts';
import { HEAD_PARTS } from './parts/heads.ts';
import { ITEMS } from './parts/items.ts';
import type { Sculpt } from './sculpt.ts';
import { physiqueOf } from './skeleton.ts';

/** A hull about its own middle, with the head set into its nose and a mount on each flank. */
function hull(frame: Sculpt, figure: Figure, paints: Paints): void {
  const { primary, secondary, metal, glow } = paints;
  frame.plate('-17 -7, -8 -13, 9 -12, 17 -3, 14 8, 3 13, -15 11', 25, primary, 3.4);
  frame.plate('-14 9, 3 11, 13 6.6, 14.4 9, 3.4 14.4, -14 12.6', 9, secondary);
  frame.boxes('-18 1 0 7 14 17', IRON);
  frame.balls('-21.4 1 4 1 3 2.4, -21.4 1 -4 1 3 2.4', glow);
  frame.tube('0 -3 -20 4, 0 -3 20 4', metal);
  HEAD_PARTS[figure.head](frame.at(14, 0).scale(0.9), paints);
  const [right, left] = frame.pair();
  for (const [side, held] of [
    [right, figure.right],
    [left, figure.left],
  ] as const) {
    side.at(-1, 1, 16).plate('-9 -5, 7 -6, 10 1, 5 7, -8 7', 8, secondary, 1.6);
    if (held === 'none') continue;
    const item = ITEMS[held];
    side.tube('0 -2 19 3.4, 0 -13 21 3, 8 -15 21 3.4', IRON, { sides: 5 });
    const mount = side.at(8, -15, 21);
    const level = item.grafted ? mount.pitch(-90).yaw(180) : mount;
    item.sculpt(level, { ...paints, skin: metal });
  }
  if (figure.back !== 'cloak') BACK_PARTS[figure.back](frame.at(-17, 2), paints);
}

function hover(frame: Sculpt, figure: Figure, paints: Paints): void {
  frame.loft('0 9, 2 7, 4 1.6, 56 1.3', tone(BLACK, 3), { sides: 6 });
  const body = frame.at(0, 64).pitch(-8).scale(0.9);
  hull(body, figure, paints);
  for (const side of body.pair()) {
    const fan = side.at(-5, 12, 27).roll(12);
    fan.loft('-2.5 10, 0 12.5, 3 12, 3 9.6, 0 9.4', paints.primary, { sides: 12 });
    fan.loft('0 9.4, 0.6 9', paints.glow, { sides: 12 });
    fan.boxes('0 2 0 19 1.4 2.6, 0 2 -5 4 2.4 27', IRON);
  }
}

function crawler(frame: Sculpt, figure: Figure, paints: Paints): void {
  frame.loft('18 7, 24 13, 30 12, 30 7, 42 7', IRON);
  for (const turn of [45, 135, 225, 315]) {
    const leg = frame.yaw(turn);
    leg.tube('8 25 0 3.4, 25 33 0 3', paints.metal, { sides: 5 });
    leg.tube('25 33 -4.6 4, 25 33 4.6 4', IRON);
    leg.plate('23 36, 30 38, 37 22, 37 0, 33 0, 27 20', 6.4, paints.primary, 1.5);
  }
  hull(frame.at(0, 53), figure, paints);
}

function walker(frame: Sculpt, figure: Figure, paints: Paints): void {
  frame.loft('46 6 9, 52 9 13, 58 7 8, 68 7 8', IRON, { square: 1 });
  const [right, left] = frame.pair();
  for (const leg of [right.at(-3, 0, 16).pitch(-3), left.at(4, 0, 16).pitch(3)]) {
    leg.plate('-8 55, 3 59, 15 38, 10 30, 2 34', 10, paints.primary, 2);
    leg.plate('10 36, 3 38, -12 20, -4 4, 3 5, -3 20', 7, IRON, 1.4);
    leg.tube('-2 52 -7 5, -2 52 7 5', paints.metal);
    leg.tube('8 34 -6.4 4, 8 34 6.4 4', paints.metal);
    leg.tube('9 32 0 1.5, 3 7 0 1.5', paints.metal, { sides: 4 });
    leg.plate('-12 0, 16 0, 13 5, 3 9, -8 7', 13, paints.secondary, 1.6);
  }
  hull(frame.at(0, 80).scale(1.25), figure, paints);
}

/** Light machines fly, crouching ones stand on four legs, and the rest walk on two. */
export function sculptMachine(sculpt: Sculpt, figure: Figure, paints: Paints): void {
  const frame = sculpt.scale(1, 1, physiqueOf(figure).girth ** 0.7);
  if (figure.pose === 'crouch' || figure.pose === 'crawl') crawler(frame, figure, paints);
  else if (figure.build === 'small' || figure.build === 'slight') hover(frame, figure, paints);
  else walker(frame, figure, paints);
}
