import { Vector3 } from 'three';
import type { Figure, Held } from '../../shared/figure.ts';
import { ANKLE, type Body, LEG_BONE, sculptArm, sculptLeg } from './limbs.ts';
import { GOLD, type Paints, tone } from './paints.ts';
import { BACK_PARTS } from './parts/backs.ts';
import { sculptHead } from './parts/heads.ts';
import { ITEMS } from './parts/items.ts';
import { OUTFITS } from './parts/outfits.ts';
import { rowsOf, type Sculpt } from './sculpt.ts';
import { type Gesture, physiqueOf, STANCES, type Stance } from './skeleton.ts';

const SHOULDER_HEIGHT = 25.5;
const SHOULDER_WIDTH = 13.5;
/** Weapons are oversized, as on any miniature, so that they read from across the table. */
const HEROIC = 1.12;

interface Hold {
  held: Held;
  /** 1 for the right hand, -1 for the left. */
  side: number;
  gesture: Gesture;
  placing: number[];
  /** Where the other hand takes the item, if it does. */
  support?: [number, number, number];
}

/** One hold if both hands are on one item, and otherwise a hold for each. */
function holdsOf(figure: Figure, stance: Stance): Hold[] {
  const hands = [
    { held: figure.right, side: 1, gesture: stance.hands[0] },
    { held: figure.left, side: -1, gesture: stance.hands[1] },
  ];
  const [only, second] = hands.filter((hand) => hand.held !== 'none');
  const shared = only && !second ? ITEMS[only.held].twoHanded : undefined;
  if (only && shared) {
    const [gesture] = stance.hands;
    const [placing = []] = rowsOf(shared.grip[gesture]);
    // An archer holds the bow in the left hand and draws with the right.
    const side = only.held === 'bow' ? -1 : 1;
    return [{ held: only.held, side, gesture, placing, support: shared.support }];
  }
  return hands.map((hand) => {
    const [placing = []] = rowsOf(ITEMS[hand.held].grip[hand.gesture]);
    return { ...hand, placing };
  });
}

function sculptArms(body: Body, trunk: Sculpt, holds: Hold[], paints: Paints, lean: number): void {
  const { root, physique } = body;
  const chest = trunk.pointIn(root, 0, SHOULDER_HEIGHT, 0);
  const shoulder = (side: number): Vector3 =>
    trunk.pointIn(root, 0, SHOULDER_HEIGHT, side * SHOULDER_WIDTH);
  const broad = physique.girth - 1;
  for (const { held, side, gesture, placing, support } of holds) {
    const [x = 0, y = 0, z = 0, pitch = 0, yaw = 0, roll = 0] = placing;
    const item = ITEMS[held];
    // Two hands that do the same thing look stiff unless one trails the other.
    const trail = side < 0 && !support && gesture === 'reach' ? 7 : 0;
    // A stooping figure keeps its hands in, or it would overhang its base.
    const tuck = support ? -broad * 5 : Math.max(0, lean - 14) * 0.25;
    const hand = new Vector3(x - trail - tuck, y - trail * 0.7 - tuck / 2, 0);
    hand.multiplyScalar(physique.arms).add(chest);
    hand.z = side * z * (1 + broad * 0.75);
    if (lean > 60) hand.set(hand.x - 6, item.grafted ? 18 : 7, hand.z * 1.2);
    const open = held === 'none' && gesture !== 'rest' && gesture !== 'ready';
    const wrist = sculptArm(body, shoulder(side), hand, side, open ? 'open' : item);
    const fist = root.at(hand.x, hand.y, hand.z).scale(1, 1, side).yaw(yaw).roll(roll).pitch(pitch);
    const frame = item.grafted
      ? wrist.yaw(-35)
      : fist.scale(HEROIC * Math.max(1, physique.limbs ** 0.45));
    item.sculpt(frame, paints);
    if (support) sculptArm(body, shoulder(-side), frame.pointIn(root, ...support), -side, 'fist');
  }
}

function sculptTrunk({ outfit, physique }: Body, trunk: Sculpt): void {
  const { belly } = physique;
  const gut = Math.max(0, belly) * 0.55;
  const rows = [
    [3, 7.4, 9.4],
    [7, 7.2 + belly * 0.8, 8.8 + belly * 0.7, gut],
    [11, 7.5 + belly, 9.4 + belly * 0.8, gut],
    [15.5, 8.3 + belly * 0.7, 10.8 + belly * 0.5, gut],
    [20, 9, 12, 0.6],
    [24, 8.2, 12.4, 0.2],
    [27.5, 6.2, 10.6],
    [30.5, 3.6, 4.4],
  ];
  trunk.loft(rows, outfit.chest, { sides: 10, banded: outfit.banded });
  trunk.loft('-6 3 5, -2 7.2 10, 4 7.4 9.5', outfit.thigh);
  if (outfit.belt) {
    const belt = trunk.at(gut / 2, 0).scale(1 + gut * 0.1, 1, 1 + gut * 0.08);
    belt.loft('2.6 8.6 10.6, 6.2 8.3 10.2', outfit.belt, { sides: 10 });
    belt.boxes('8.5 4.4 0 1.6 4.4 4.8', GOLD);
  }
  outfit.trunk?.(trunk);
}

/** Everything above the hips, which a rider and a horror share with a figure on foot. */
export function sculptUpperBody(
  body: Body,
  figure: Figure,
  paints: Paints,
  hips: number,
  stance: Stance,
): void {
  const { root, physique, outfit } = body;
  const holds = holdsOf(figure, stance);
  const [first] = holds;
  const twist = first?.support ? (first.placing[6] ?? 0) * first.side : stance.twist;
  const lean = Math.min(72, stance.lean + physique.hunch);
  const spine = root
    .at(-lean * 0.14, hips)
    .pitch(-lean)
    .yaw(twist);
  const trunk = spine.scale(physique.girth, 1, physique.girth);
  sculptTrunk(body, trunk);
  for (const side of spine.pair()) {
    const shoulder = side.at(0, SHOULDER_HEIGHT, SHOULDER_WIDTH * physique.girth);
    outfit.shoulder?.(shoulder.scale(physique.limbs ** 0.8));
  }
  sculptArms(body, trunk, holds, paints, lean);

  const brute = figure.body === 'brute';
  if (brute) trunk.balls('-2.5 26 0 7.4 9 9.6', outfit.chest);
  const neck = spine.at(brute ? 8 : 0.6, brute ? 28 : 30);
  neck.loft('-3 4.6, 5 3.8', tone(paints.skin, 0.8), { sides: 6 });
  const [gaze, loll] = stance.gaze;
  const looking = neck
    .at(0, 2)
    .yaw(-twist)
    .pitch(lean + gaze);
  sculptHead(looking.roll(loll).scale(physique.head).at(1.2, 7.4), figure, paints);

  const back = spine.at(-8 * physique.girth, 20);
  // Cloth hangs towards the ground however far its wearer leans.
  const hanging = back
    .at(0, 8)
    .pitch(lean * 0.4)
    .at(0, -8)
    .scale(physique.girth, 1, physique.girth);
  BACK_PARTS[figure.back](figure.back === 'cloak' ? hanging : back, paints);
}

function sculptSkirt(body: Body, hips: Vector3, joints: Vector3[]): void {
  const { skirt } = body.outfit;
  if (!skirt) return;
  const { girth, limbs } = body.physique;
  const drop = Math.min(hips.y, 47 * body.physique.legs) * skirt.length;
  const rows = [1, 0.88, 0.87, 0.5, 0.2].map((share) => {
    const y = hips.y - drop * share;
    const legs = joints.map((joint) => {
      const along = Math.min(1, (hips.y - y) / Math.max(1, hips.y - joint.y));
      return hips
        .clone()
        .setZ(Math.sign(joint.z) * 6)
        .lerp(joint, along);
    });
    const front = Math.max(...legs.map((leg) => leg.x));
    const rear = Math.min(...legs.map((leg) => leg.x));
    const wide = Math.max(...legs.map((leg) => Math.abs(leg.z)));
    const room = 8.2 * limbs * (body.outfit.bulk ?? 1);
    const depth = Math.max(9.5 * girth, (front - rear) / 2 + room);
    return [y, depth, Math.max(12 * girth, wide + room), (front + rear) / 2];
  });
  rows.push([hips.y + 4, 7.8 * girth, 9.8 * girth, hips.x]);
  body.root.loft(rows, skirt.paint, { ...skirt, sides: 16, folds: 0.09, square: 0.55 });
}

export function bodyOf(sculpt: Sculpt, figure: Figure, paints: Paints): Body {
  const physique = physiqueOf(figure);
  const outfit = OUTFITS[figure.armour](paints, figure);
  return { root: sculpt.scale(physique.size), physique, outfit, skin: paints.skin };
}

export function sculptHumanoid(sculpt: Sculpt, figure: Figure, paints: Paints): void {
  const body = bodyOf(sculpt, figure, paints);
  const { legs, girth, hunch } = body.physique;
  const stance = STANCES[figure.pose];
  const setBack = -Math.min(72, stance.lean + hunch) * 0.14;
  const hips = new Vector3(setBack, ANKLE + 2 * LEG_BONE * legs * stance.hips, 0);
  const joints = rowsOf(stance.feet).flatMap(([x = 0, y = 0, z = 0]) => {
    const ankle = new Vector3(x * legs, ANKLE + y, z * Math.sqrt(girth));
    const hip = hips.clone().setZ(Math.sign(z) * 5.4 * girth);
    return [sculptLeg(body, hip, ankle, 0.35), ankle];
  });
  sculptSkirt(body, hips, joints);
  sculptUpperBody(body, figure, paints, hips.y, stance);
}
