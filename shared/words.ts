/** `1 model`, `5,780 credits` */
export function counted(count: number, noun: string): string {
  const number = count < 1000 ? count : count.toLocaleString('en');
  return `${number} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** `71%`. A chance that is neither nil nor certain is never rounded to look so. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return '<1%';
  if (chance >= 0.995 && chance < 1 - 1e-7) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export function inches(length: number): string {
  return `${Number(length.toFixed(1))}"`;
}

/** Clockwise from east, as facings run. */
export const COMPASS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
];
