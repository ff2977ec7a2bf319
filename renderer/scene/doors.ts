import { type BufferGeometry, type Material, MathUtils } from 'three';
import type { Scene } from '../../shared/scene.ts';
import type { Instances } from './instances.ts';
import { Kit } from './kit/kit.ts';
import { matrixOf, type Placement } from './kit/mesher.ts';
import type { Strip } from './kit/outline.ts';
import { plain } from './kit/paints.ts';
import type { ThemeLook } from './themes.ts';

export interface Doorway extends Strip {
  id?: string;
  variant?: string;
  base: number;
  height: number;
}

export type DoorState = Scene['doors'][string];

const SWING = MathUtils.degToRad(76);
const SLIDE = 0.86;
const LOCKED = '#c9302a';
const SPECIAL = '#d7dde2';

/** A unit leaf that runs east from its hinge. A locked one has bars as well as another colour. */
function leafGeometry(colour: string, sliding: boolean, locked: boolean): BufferGeometry {
  const kit = new Kit('door', false);
  kit.footing = -1;
  kit.box(plain(colour), [0.5, 0, 0], [0.99, 1, 0.8], { bevel: 0 });
  const dark = plain('#2b2d31');
  if (sliding) {
    kit.box(dark, [0.93, 0, 0], [0.12, 1.01, 1]);
    kit.box(plain('#bff0ff'), [0.5, 0.66, 0], [0.4, 0.12, 0.9]);
    for (const y of [0.08, 0.2, 0.32]) kit.box(dark, [0.45, y, 0], [0.8, 0.05, 0.9]);
  } else {
    for (const y of [0.1, 0.55]) kit.box(plain(colour), [0.5, y, 0], [0.6, 0.34, 1.1]);
    kit.box(plain('#f0cc6a'), [0.88, 0.46, 0], [0.07, 0.07, 1.9]);
  }
  if (locked) {
    for (const y of [0.35, 0.7]) kit.box(plain('#e8e2d0'), [0.5, y, 0], [1, 0.09, 1.5]);
    kit.box(plain('#f0c030'), [0.8, 0.44, 0], [0.2, 0.24, 2]);
  }
  return kit.merged();
}

function leafPose(doorway: Doorway, span: number, sliding: boolean, ajar: number): Placement {
  const { height, width } = doorway;
  if (sliding) return { scale: [span * (1 - ajar * SLIDE), height, width] };
  return { turn: ajar * SWING, scale: [span, height, width] };
}

/** `ajar` runs from 0, shut, to 1, wide open. */
export function drawDoor(
  into: { instances: Instances; material: Material; theme: ThemeLook },
  doorway: Doorway,
  state: DoorState,
  ajar: number,
): void {
  const { middle, base, turn, length, height, width, variant } = doorway;
  const sliding = into.theme.doors === 'slide';
  const locked = state === 'locked';
  const ordinary = variant === undefined ? into.theme.door : SPECIAL;
  const colour = locked ? LOCKED : ordinary;
  const leaves = sliding || length > 1.5 ? [1, -1] : [1];
  const span = length / leaves.length;
  for (const side of leaves) {
    const fallen: Placement = {
      at: [0.1, 0.05, 0],
      turn: 0.3,
      roll: Math.PI / 2,
      scale: [span * 0.8, height * 0.5, Math.min(width, 0.08)],
    };
    const pose = state === 'destroyed' ? fallen : leafPose(doorway, span, sliding, ajar);
    const matrix = matrixOf({ at: [middle.x, base, middle.y], turn })
      .multiply(matrixOf({ at: [(-side * length) / 2, 0, 0], turn: side > 0 ? 0 : Math.PI }))
      .multiply(matrixOf({ ...pose, turn: (pose.turn ?? 0) * side }));
    const shape = (): BufferGeometry => leafGeometry(colour, sliding, locked);
    into.instances.draw(`door ${colour}`, shape, into.material, matrix);
  }
}
