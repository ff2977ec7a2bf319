import { MathUtils } from 'three';

/** Seeded variety for scenery, so that a board looks the same each time it is opened. */
export class Chance {
  private seed: number;

  constructor(name: string) {
    this.seed = 0;
    for (const letter of name) this.seed = (Math.imul(this.seed, 31) + letter.charCodeAt(0)) | 0;
  }

  between(low: number, high: number): number {
    this.seed = (this.seed + 0x9e3779b9) | 0;
    return low + MathUtils.seededRandom(this.seed) * (high - low);
  }

  /** Up to `reach` either side of zero. */
  spread(reach: number): number {
    return this.between(-reach, reach);
  }

  odds(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(choices: readonly [T, ...T[]]): T {
    return choices[Math.floor(this.between(0, choices.length))] ?? choices[0];
  }
}
