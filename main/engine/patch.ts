/** A change to a JSON value: what now stands at a path. With no value, it is deleted. */
export type Change = [path: string[], value?: unknown];

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/**
 * A copy of `live` as JSON would carry it. Whatever equals the same part of an earlier copy is
 * shared with it, which saves the copying and lets `diff` pass it by.
 */
export function copySharing<T>(live: T, earlier: T | undefined): T;
export function copySharing(live: unknown, earlier: unknown): unknown {
  if (!isContainer(live)) return typeof live === 'number' && !Number.isFinite(live) ? null : live;
  if (Array.isArray(live)) {
    const old: unknown[] = Array.isArray(earlier) ? earlier : [];
    const copy = live.map((entry, index): unknown => copySharing(entry, old[index]) ?? null);
    const same = copy.length === old.length && copy.every((entry, index) => entry === old[index]);
    return same ? old : copy;
  }
  const old = isContainer(earlier) && !Array.isArray(earlier) ? earlier : {};
  const copy: Record<string, unknown> = {};
  let [same, size] = [true, 0];
  for (const key of Object.keys(live)) {
    if (live[key] === undefined) continue;
    const before = old[key];
    const entry = copySharing(live[key], before);
    copy[key] = entry;
    same &&= entry === before;
    size++;
  }
  return same && size === Object.keys(old).length ? old : copy;
}

/** The changes that turn one JSON value into another. */
export function diff(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (before === after) return [];
  if (after === undefined) return [[path]];
  if (
    !isContainer(before) ||
    !isContainer(after) ||
    Array.isArray(before) !== Array.isArray(after)
  ) {
    return [[path, after]];
  }
  const changes: Change[] = [];
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (before[key] !== after[key]) changes.push(...diff(before[key], after[key], [...path, key]));
  }
  if (Array.isArray(before) && Array.isArray(after) && after.length < before.length) {
    changes.push([[...path, 'length'], after.length]);
  }
  return changes;
}

/** Changes the value in place. Paths may come from a file, so they follow own properties only. */
export function patch(value: unknown, changes: Change[]): void {
  for (const [path, next] of changes) {
    let parent = value;
    for (const key of path.slice(0, -1)) {
      parent = isContainer(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
    }
    const key = path.at(-1);
    if (!isContainer(parent) || key === undefined || key === '__proto__') continue;
    // A list grows by one entry at a time, so that no file can ask for a vast one.
    if (Array.isArray(parent) && !(Number(key === 'length' ? next : key) <= parent.length))
      continue;
    if (next === undefined) delete parent[key];
    else parent[key] = structuredClone(next);
  }
}
