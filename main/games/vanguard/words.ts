export function inches(length: number): string {
  return `${Number(length.toFixed(1))}"`;
}
