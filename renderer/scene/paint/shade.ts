import { Vector3 } from 'three';
import type { Kit } from '../kit/kit.ts';
import { TO_LAMP } from '../themes.ts';
import { type Brush, blankCanvas } from './brush.ts';

const MASK_LIMIT = 420;
const STRAIGHT_UP = new Vector3(0, 1, 0);

interface Cast {
  /** Towards the light. */
  from: Vector3;
  /** Only what stands this near the floor casts. */
  reach: number;
  blur: number;
  colour: string;
}

/** Marks the pixels of one triangle, given as x and y three times over. */
function rasterise(mask: ImageData, corners: number[]): void {
  const [ax = 0, ay = 0, bx = 0, by = 0, cx = 0, cy = 0] = corners;
  const right = Math.min(mask.width - 1, Math.max(ax, bx, cx));
  const bottom = Math.min(mask.height - 1, Math.max(ay, by, cy));
  const left = Math.max(0, Math.ceil(Math.min(ax, bx, cx)));
  for (let y = Math.max(0, Math.ceil(Math.min(ay, by, cy))); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const u = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
      const v = (cx - bx) * (y - by) - (cy - by) * (x - bx);
      const w = (ax - cx) * (y - cy) - (ay - cy) * (x - cx);
      const inside = (u >= 0 && v >= 0 && w >= 0) || (u <= 0 && v <= 0 && w <= 0);
      if (inside) mask.data[(y * mask.width + x) * 4 + 3] = 255;
    }
  }
}

/** The heights of the floor being painted: one number, or more where there are hills. */
export type FloorHeight = (x: number, y: number) => number;

function castOnto(brush: Brush, kit: Kit, floor: FloorHeight, cast: Cast): void {
  const scale = Math.min(14, MASK_LIMIT / Math.max(brush.width, brush.height));
  const sharp = blankCanvas(brush.width * scale, brush.height * scale);
  const mask = sharp.createImageData(sharp.canvas.width, sharp.canvas.height);
  const at = new Vector3();
  const corners: number[] = [];
  for (const part of kit.parts.values()) {
    const middle = part.box.getCenter(new Vector3());
    const level = floor(middle.x, middle.z);
    for (const [finish, indices] of part.indices) {
      const positions = kit.vertices.get(finish)?.position;
      if (!positions || typeof finish === 'number' || finish === 'haze') continue;
      for (let i = 0; i < indices.length; i += 3) {
        let lowest = Infinity;
        let highest = -Infinity;
        for (let k = 0; k < 3; k++) {
          const rise = at.fromArray(positions, (indices[i + k] ?? 0) * 3).y - level;
          lowest = Math.min(lowest, rise);
          highest = Math.max(highest, rise);
          at.addScaledVector(cast.from, -Math.max(0, rise) / cast.from.y);
          corners[2 * k] = at.x * scale - 0.5;
          corners[2 * k + 1] = at.z * scale - 0.5;
        }
        if (highest > 0.1 && lowest < cast.reach) rasterise(mask, corners);
      }
    }
  }
  sharp.putImageData(mask, 0, 0);
  sharp.globalCompositeOperation = 'source-in';
  sharp.fillStyle = cast.colour;
  sharp.fillRect(0, 0, mask.width, mask.height);
  const soft = blankCanvas(mask.width, mask.height);
  soft.filter = `blur(${cast.blur * scale}px)`;
  soft.drawImage(sharp.canvas, 0, 0);
  brush.context.drawImage(soft.canvas, 0, 0, brush.width, brush.height);
}

/** Paints the gloom around the feet of scenery, and its shadows where none are drawn live. */
export function bakeShade(brush: Brush, kit: Kit, floor: FloorHeight, ceiling: number): void {
  castOnto(brush, kit, floor, { from: STRAIGHT_UP, reach: 1.6, blur: 0.26, colour: '#06070aa0' });
  if (kit.fine) return;
  castOnto(brush, kit, floor, { from: TO_LAMP, reach: ceiling, blur: 0.07, colour: '#070c1c70' });
}

/** Paints the pools of the lamps on this floor, and the fall of the light towards the corners. */
export function bakeLight(brush: Brush, kit: Kit, low: number, high: number): void {
  const { context, width, height } = brush;
  context.globalCompositeOperation = 'screen';
  for (const { at, radius, colour } of kit.lamps) {
    if (at.y >= low && at.y < high) brush.spot(colour, { x: at.x, y: at.z }, radius, 0.42);
  }
  context.globalCompositeOperation = 'source-over';
  const [x, y, reach] = [width * 0.46, height * 0.5, Math.hypot(width, height) * 0.56];
  const falloff = context.createRadialGradient(x, y, reach * 0.35, x, y, reach);
  falloff.addColorStop(0, '#0a080c00');
  falloff.addColorStop(1, '#0a080c52');
  brush.fill(falloff);
}
