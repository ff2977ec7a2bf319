/** `door-3`: the first such id that nothing has, or has as the start of its own. */
export function freshId(stem: string, things: { id?: string }[]): string {
  for (let number = 1; ; number++) {
    const fresh = `${stem}-${number}`;
    if (!things.some(({ id }) => id === fresh || id?.startsWith(`${fresh}-`))) return fresh;
  }
}
