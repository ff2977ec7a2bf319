import { Refusal } from '../../../shared/refusal.ts';

const MAX_MEGABYTES = 150;
const MAX_TRIANGLES = 3_000_000;
/** What a mesh is simplified to: twice a busy recipe, since it has no painted detail. */
export const TABLE_TRIANGLES = 6000;

export function checkFileSize(bytes: number): void {
  const megabytes = Math.ceil(bytes / 1e6);
  if (megabytes <= MAX_MEGABYTES) return;
  throw new Refusal(`This file is ${megabytes} MB. The limit is ${MAX_MEGABYTES} MB.`);
}

export function checkTriangles(count: number): void {
  if (count <= MAX_TRIANGLES) return;
  const [found, limit] = [Math.ceil(count), MAX_TRIANGLES].map((n) => n.toLocaleString('en'));
  throw new Refusal(`This mesh has ${found} triangles. The limit is ${limit}.`);
}
