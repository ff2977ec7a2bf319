import type { Area, Tone } from '../../../../shared/scene.ts';
import { polygon } from '../../../table/footprint.ts';
import { sightPolygon } from '../../../table/sight-polygon.ts';
import { solidsOf, tableIn, VISION_ARC } from '../rules/field.ts';
import { EYE_HEIGHT, sightRange } from '../rules/sight.ts';
import type { Fight, Fighter } from '../state.ts';

/** A fighter's vision arc out to `range`, cut by whatever stands at the height of its eyes. */
export function coneOf(battle: Fight, fighter: Fighter, range: number, tone: Tone): Area {
  const { at, facing, radius } = fighter;
  const reach = Math.min(range, sightRange(battle, fighter)) + radius;
  const eye = at.z + EYE_HEIGHT;
  const { width, height } = tableIn(battle);
  const rim = polygon([
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ]);
  const walls = solidsOf(battle)
    .filter(({ base, top }) => base < eye && top > eye)
    .map(({ shape }) => shape);
  const edges = [rim, ...walls].flatMap((shape) => shape.edges);
  const outline = sightPolygon(at, edges, { range: reach, facing, arc: VISION_ARC }).map(
    ({ x, y }) => ({
      x: Number(x.toFixed(2)),
      y: Number(y.toFixed(2)),
    }),
  );
  return { id: `cone-${fighter.id}-${range}`, tone, shape: { kind: 'polygon', outline, z: 0 } };
}
