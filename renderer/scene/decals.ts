import { BufferGeometry, Color, Float32BufferAttribute, type Material, Mesh } from 'three';
import type { Vec } from '../../shared/geometry.ts';
import type { Area } from '../../shared/scene.ts';
import { contoursOf } from './contour.ts';
import { clipped, distance, mix, rectangle, triangles } from './kit/outline.ts';
import type { Landscape } from './landscape.ts';
import { type Colours, sideColour } from './palette.ts';

const LIFT = 0.025;
const BORDER = 0.07;
const OPACITY = { border: 0.85, squares: 0.19, runs: 0.2, polygon: 0.15, circle: 0.11 };

export function areaColour(area: Area, colours: Colours): string {
  return area.side === undefined ? colours.tones[area.tone] : sideColour(colours, area.side);
}

/** A thin strip just inside an edge. */
function ribbon(from: Vec, to: Vec): Vec[] {
  const share = BORDER / (distance(from, to) || 1);
  const inward = { x: (from.y - to.y) * share, y: (to.x - from.x) * share };
  const moved = [to, from].map(({ x, y }) => ({ x: x + inward.x, y: y + inward.y }));
  return [from, to, ...moved];
}

/** Areas as tints on the ground, all in one draw call. */
export class Decals extends Mesh {
  private readonly land: Landscape;
  private shown?: string;

  constructor(land: Landscape, material: Material) {
    super(new BufferGeometry(), material);
    this.land = land;
    this.frustumCulled = false;
    this.renderOrder = 2;
  }

  /** Returns whether anything changed. */
  show(areas: Area[], colours: Colours, ceiling: number): boolean {
    const signature = JSON.stringify([areas, colours, ceiling]);
    if (signature === this.shown) return false;
    this.shown = signature;
    const { width, height } = this.land.board;
    const edge = rectangle(width, height, { x: width / 2, y: height / 2 });
    const hills = this.land.hills().map(({ outline, top }) => ({ top, parts: triangles(outline) }));
    const positions: number[] = [];
    const tints: number[] = [];
    const fill = (patch: Vec[], z: number, tint: number[]): void => {
      for (let i = 2; i < patch.length; i++) {
        for (const corner of [patch[0], patch[i], patch[i - 1]]) {
          positions.push(corner?.x ?? 0, z + LIFT, corner?.y ?? 0);
          tints.push(...tint);
        }
      }
    };

    for (const area of areas) {
      const colour = new Color(areaColour(area, colours)).toArray();
      const { kind } = area.shape;
      for (const { z, patches, border } of contoursOf(area.shape)) {
        if (z > ceiling) continue;
        const lay = (patch: Vec[], opacity: number): void => {
          const [first, , third] = patch;
          if (!first || !third) return;
          const middle = { ...mix(first, third, 0.5), z };
          const level = kind === 'squares' ? this.land.drawnAt(middle).y : z;
          fill(clipped(patch, edge), level, [...colour, opacity]);
          // A flood comes with a layer for each height. Other shapes are draped over the hills.
          for (const { top, parts } of kind === 'runs' ? [] : hills) {
            if (top <= z) continue;
            for (const part of parts) fill(clipped(patch, part), top, [...colour, opacity]);
          }
        };
        for (const patch of patches) lay(patch, OPACITY[kind]);
        for (const [from, to] of border) lay(ribbon(from, to), OPACITY.border);
      }
    }
    this.geometry.dispose();
    this.geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(positions, 3))
      .setAttribute('color', new Float32BufferAttribute(tints, 4));
    this.visible = positions.length > 0;
    return true;
  }
}
