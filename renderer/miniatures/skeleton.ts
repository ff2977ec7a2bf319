import { Vector3 } from 'three';
import type { Figure } from '../../shared/figure.ts';

/** Each is a multiple of the average figure's. */
export interface Physique {
  size: number;
  legs: number;
  arms: number;
  girth: number;
  limbs: number;
  head: number;
  /** Added to the waist's radius. */
  belly: number;
  /** Degrees of forward stoop. */
  hunch: number;
}

const AVERAGE: Physique = {
  size: 1,
  legs: 1,
  arms: 1,
  girth: 1,
  limbs: 1,
  head: 1.08,
  belly: 0,
  hunch: 0,
};

const PHYSIQUES: Record<Figure['build'], Physique> = {
  average: AVERAGE,
  small: { ...AVERAGE, size: 0.9, legs: 0.72, girth: 0.95, limbs: 0.88, head: 1.35, hunch: 9 },
  slight: { ...AVERAGE, girth: 0.86, limbs: 0.84, head: 1.02, belly: -1 },
  stocky: { ...AVERAGE, legs: 0.86, girth: 1.24, limbs: 1.22, head: 1.12, belly: 1.2 },
  bloated: { ...AVERAGE, legs: 0.88, girth: 1.28, limbs: 1.25, belly: 7 },
  gaunt: { ...AVERAGE, legs: 1.04, arms: 1.14, girth: 0.84, limbs: 0.7, belly: -2.2, hunch: 7 },
};

export function physiqueOf(figure: Figure): Physique {
  const build = PHYSIQUES[figure.build];
  if (figure.body !== 'brute') return build;
  return {
    size: build.size * 1.14,
    legs: 0.84,
    arms: 1.3,
    girth: 0.85 + build.girth * 0.62,
    limbs: 0.75 + build.limbs * 0.75,
    head: 1.08,
    belly: build.belly * 0.8,
    hunch: 20,
  };
}

/** What an arm is doing. Where that puts the hand depends on what it holds. */
export type Gesture = 'rest' | 'ready' | 'strike' | 'point' | 'raise' | 'reach';

export interface Stance {
  /** Height of the hips, as a share of the legs' length. */
  hips: number;
  lean: number;
  twist: number;
  /** Where the head looks, in degrees above level, and how far it lolls. */
  gaze: [pitch: number, roll: number];
  /** Left then right ankle, each `x y z`. */
  feet: string;
  hands: [right: Gesture, left: Gesture];
}

function stance(
  hips: number,
  lean: number,
  twist: number,
  feet: string,
  hands: Stance['hands'],
  gaze: Stance['gaze'] = [0, 0],
): Stance {
  return { hips, lean, twist, feet, hands, gaze };
}

export const STANCES: Record<Figure['pose'], Stance> = {
  stand: stance(0.97, -2, -6, '3 0 -12, -3 0 12', ['rest', 'rest']),
  guard: stance(0.87, 6, -14, '11 0 -14, -11 0 15', ['ready', 'ready']),
  advance: stance(0.89, 9, -8, '16 0 -9, -17 3 10', ['ready', 'ready']),
  charge: stance(0.8, 20, -16, '19 0 -9, -27 8 10', ['strike', 'ready']),
  aim: stance(0.9, 5, 10, '11 0 -12, -12 0 14', ['point', 'ready']),
  cast: stance(0.91, -4, -16, '12 0 -12, -10 0 14', ['raise', 'point'], [6, 0]),
  command: stance(0.94, -5, -10, '10 0 -13, -6 0 13', ['raise', 'rest'], [8, 0]),
  crouch: stance(0.52, 20, -10, '17 0 -11, -22 4 10', ['ready', 'ready']),
  shamble: stance(0.9, 17, 14, '10 0 -7, -15 3 12', ['reach', 'reach'], [-6, 20]),
  scream: stance(0.86, -14, 0, '7 0 -16, -7 0 16', ['raise', 'raise'], [28, 0]),
  crawl: stance(0.42, 68, 0, '-12 0 -19, -27 4 14', ['reach', 'reach'], [4, 8]),
};

/** Where a knee or elbow falls between two ends. A limb that cannot reach is left straight. */
export function bend(root: Vector3, end: Vector3, boneLength: number, towards: Vector3): Vector3 {
  const span = end.clone().sub(root);
  const offset = Math.sqrt(Math.max(1, boneLength ** 2 - span.lengthSq() / 4));
  const outward = towards.clone().projectOnPlane(span).setLength(offset);
  return new Vector3().lerpVectors(root, end, 0.5).add(outward);
}
