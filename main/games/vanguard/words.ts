export function inches(length: number): string {
  return `${Number(length.toFixed(1))}"`;
}

/** `1 wound`, `2 wounds` */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
