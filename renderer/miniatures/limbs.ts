import { Vector3 } from 'three';
import type { Item } from './grips.ts';
import { BONE, type Paint, tone } from './paints.ts';
import type { Outfit } from './parts/outfits.ts';
import type { Sculpt } from './sculpt.ts';
import { bend, type Physique } from './skeleton.ts';

export const LEG_BONE = 21.5;
export const ANKLE = 5;
const ARM_BONE = 17;
const FORWARD = new Vector3(1, 0.3, 0.02);

/** What the limbs of one figure have in common. */
export interface Body {
  root: Sculpt;
  physique: Physique;
  outfit: Outfit;
  skin: Paint;
}

function thickness({ physique, outfit }: Body): number {
  return physique.limbs * (outfit.bulk ?? 1);
}

/** Returns the knee, which a skirt has to clear. */
export function sculptLeg(body: Body, hip: Vector3, ankle: Vector3, splay: number): Vector3 {
  const { root, outfit, skin } = body;
  const side = Math.sign(hip.z);
  const width = thickness(body);
  const knee = bend(hip, ankle, LEG_BONE * body.physique.legs, new Vector3(1, 0, side * splay));
  const thigh = root.bone(knee, hip, FORWARD, 20).scale(width, 1, width);
  thigh.loft('-2 3.4, 1 4.7, 11 6.3, 20 6.2, 24 3', outfit.thigh, { sides: 7 });
  const shin = root.bone(ankle, knee, FORWARD, 20).scale(width, 1, width);
  if (outfit.boot) {
    shin.loft('13 4.5, 20 4.6, 22 3', outfit.thigh, { sides: 7 });
    shin.loft('-2 4, 3 3.7, 11 5 4.8 -0.4, 15.5 5.6', outfit.boot, { sides: 7 });
  } else {
    shin.loft('-2 3.2, 3 3, 13 4.8 4.5 -0.7, 19 4, 22 3', skin, { sides: 7 });
  }
  if (outfit.plates) {
    thigh.loft('5 6 5.8 0.4, 16 7.2 7 0.4', outfit.plates, { gap: -150, sides: 3 });
    shin.loft('1 6 5.4, 3 6 5.4, 15 6.2 5.8', outfit.plates, { gap: -130, sides: 4 });
  }
  if (outfit.joints) shin.balls('3.4 19.5 0 3 4.6 4.2', outfit.joints);
  const heel = root.at(ankle.x, ankle.y, ankle.z).yaw(-side * 22);
  const foot = heel
    .pitch(-Math.min(40, (ankle.y - ANKLE) * 7))
    .scale(width ** 0.7, 1, width ** 0.7);
  const rows = '-5 7.6 4.2 3, -2.6 7.5 4.2 3, -0.6 5.2 3.6 1.4, 2 3.4';
  foot.loft(rows, outfit.boot ?? skin, { square: 0.5 });
  if (!outfit.boot) foot.spikes('9 -3.4 2 13 -4.6 2.6 1.4, 9 -3.4 -2 13 -4.6 -2.6 1.4', BONE);
  return knee;
}

function openHand(wrist: Sculpt, paint: Paint): void {
  wrist.loft('-4 2.6, 0 2.3 4, 3 1.7 4', paint, { sides: 6 });
  for (const z of [-2.6, 0, 2.6]) {
    wrist.tube(`0 2 ${z} 1.4, 0 6 ${z * 1.3} 1.3, -2.4 9 ${z * 1.4} 0.8`, paint, { sides: 3 });
  }
  wrist.tube('0 -1 -3 1.5, -2 3 -6.4 1', paint, { sides: 3 });
}

/** Returns the frame of the wrist, where y carries on along the forearm and x is the hand's back. */
export function sculptArm(
  body: Body,
  shoulder: Vector3,
  hand: Vector3,
  side: number,
  item: Item | 'open' | 'fist',
): Sculpt {
  const { root, outfit } = body;
  const width = thickness(body);
  const elbow = bend(shoulder, hand, ARM_BONE * body.physique.arms, new Vector3(-0.5, -0.7, side));
  const upper = root.bone(elbow, shoulder, FORWARD, 16).scale(width, 1, width);
  upper.loft('-2.4 2, 0 3.7, 6 4.6, 11 4.6, 15.5 5, 18.4 2.8', outfit.sleeve, { sides: 7 });
  const back = new Vector3(0.2, 1, side * 0.5);
  const fore = root.bone(elbow, hand, back, 16).scale(width, 1, width);
  if (outfit.wideSleeves) {
    fore.loft('-1 3.8, 10 6.2 5.2 -1.5, 12.5 7 5.6 -2', outfit.forearm, { sides: 7 });
  } else {
    fore.loft('-3.4 1.6, -1.6 3.5, 1 4.1, 5 4.4, 13.5 3.1', outfit.forearm, { sides: 7 });
  }
  const size = Math.sqrt(width);
  const beyond = hand.clone().sub(elbow).normalize().add(hand);
  const wrist = root.bone(hand, beyond, back, 1).scale(size, size, size * side);
  if (item === 'open') openHand(wrist, outfit.glove);
  else if (item === 'fist' || !item.grafted) {
    wrist.loft('-4 2.6, -1.5 3.8 4, 2 4 4.2, 4 2.4 3', tone(outfit.glove, 1.05), { sides: 6 });
  }
  return wrist;
}
