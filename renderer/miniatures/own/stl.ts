import { Refusal } from '../../../shared/refusal.ts';
import { checkTriangles } from './limits.ts';

const COUNT_AT = 80;
const HEADER_BYTES = 84;
const FACET_BYTES = 50;
const NORMAL_BYTES = 12;

function readBinary(view: DataView, count: number): Float32Array {
  checkTriangles(count);
  const corners = new Float32Array(count * 9);
  for (let facet = 0; facet < count; facet++) {
    const start = HEADER_BYTES + facet * FACET_BYTES + NORMAL_BYTES;
    for (let value = 0; value < 9; value++) {
      corners[facet * 9 + value] = view.getFloat32(start + value * 4, true);
    }
  }
  return corners;
}

function readText(text: string): Float32Array {
  const corners: number[] = [];
  for (const [, x, y, z] of text.matchAll(/^[ \t]*vertex\s+(\S+)\s+(\S+)\s+(\S+)/gim)) {
    corners.push(Number(x), Number(y), Number(z));
  }
  if (corners.length % 9 !== 0 || !/endsolid/i.test(text.slice(-1000))) {
    throw new Refusal('This STL file is cut short. Export or download it again.');
  }
  checkTriangles(corners.length / 9);
  return Float32Array.from(corners);
}

/**
 * Three corners a triangle. three's STLLoader is not used: it allocates whatever a damaged header
 * claims, and takes a padded binary file whose header starts with "solid" for empty text.
 */
export function readStl(bytes: Uint8Array): Float32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const count = bytes.length >= HEADER_BYTES ? view.getUint32(COUNT_AT, true) : Infinity;
  if (HEADER_BYTES + count * FACET_BYTES <= bytes.length) return readBinary(view, count);
  const opening = new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES));
  const binary = opening.includes('\0');
  if (!binary && /^\s*solid/i.test(opening)) return readText(new TextDecoder().decode(bytes));
  throw new Refusal('This is not an STL or GLB file, or it is cut short.');
}
