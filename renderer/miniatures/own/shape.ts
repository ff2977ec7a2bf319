import { Refusal } from '../../../shared/refusal.ts';
import { TABLE_TRIANGLES } from './limits.ts';

/** An unpainted indexed mesh. */
export interface Shape {
  positions: Float32Array;
  indices: Uint32Array;
}

/** "SLM1": the format and its version. */
const MAGIC = 0x314d4c53;
const HEADER_BYTES = 8;
const STEPS_PER_UNIT = 16384;

/** Little-endian: the magic, two 16-bit counts, 16-bit fixed-point positions, 16-bit indices. */
export function encodeShape({ positions, indices }: Shape): Uint8Array<ArrayBuffer> {
  const view = new DataView(
    new ArrayBuffer(HEADER_BYTES + 2 * (positions.length + indices.length)),
  );
  view.setUint32(0, MAGIC, true);
  view.setUint16(4, positions.length / 3, true);
  view.setUint16(6, indices.length / 3, true);
  const words = [...positions.map((value) => Math.round(value * STEPS_PER_UNIT)), ...indices];
  for (const [at, word] of words.entries()) view.setInt16(HEADER_BYTES + 2 * at, word, true);
  return new Uint8Array(view.buffer);
}

/** Checks everything, since the bytes may come from somebody else's pack. */
export function decodeShape(bytes: Uint8Array): Shape {
  const damaged = new Refusal('This stored miniature is damaged. Import its file again.');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < HEADER_BYTES || view.getUint32(0, true) !== MAGIC) throw damaged;
  const [vertices, triangles] = [view.getUint16(4, true), view.getUint16(6, true)];
  if (triangles === 0 || triangles > TABLE_TRIANGLES) throw damaged;
  if (bytes.length !== HEADER_BYTES + 6 * (vertices + triangles)) throw damaged;
  const word = (at: number): number => view.getInt16(HEADER_BYTES + 2 * at, true);
  const positions = Float32Array.from({ length: vertices * 3 }, (_, at) => word(at));
  const indices = Uint32Array.from({ length: triangles * 3 }, (_, at) => word(vertices * 3 + at));
  if (indices.some((vertex) => vertex >= vertices)) throw damaged;
  return { positions: positions.map((value) => value / STEPS_PER_UNIT), indices };
}
