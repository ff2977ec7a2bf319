import type { Vec } from '../../../../shared/geometry.ts';
import type { Shape } from '../../../../shared/scene.ts';
import type { Footprint } from '../../../table/footprint.ts';
import type { Size } from '../scenarios/scenario.ts';
import type { Zone } from '../state.ts';

export const DEPLOYMENT_DEPTH = 4;

export function edgeZone({ width, height }: Size, edge: 'north' | 'south'): Zone {
  const north = edge === 'north' ? 0 : height - DEPLOYMENT_DEPTH;
  return { west: 0, east: width, north, south: north + DEPLOYMENT_DEPTH };
}

export function cornersOfZone({ west, east, north, south }: Zone): Vec[] {
  return [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];
}

export function shapeOfZone(zone: Zone): Shape {
  return { kind: 'polygon', outline: cornersOfZone(zone) };
}

/** The least shift that brings a shape wholly inside a zone. */
export function shiftInto(zone: Zone, { west, east, north, south }: Footprint): Vec {
  return {
    x: Math.max(0, zone.west - west) - Math.max(0, east - zone.east),
    y: Math.max(0, zone.north - north) - Math.max(0, south - zone.south),
  };
}
