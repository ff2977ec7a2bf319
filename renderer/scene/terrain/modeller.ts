import type { Terrain } from '../../../shared/board.ts';
import type { Kit } from '../kit/kit.ts';
import type { Strip } from '../kit/outline.ts';
import type { ThemeLook } from '../themes.ts';

/** Models one look. It fills the prism's outline and stops at its top: the rules see the same. */
export type Modeller = (kit: Kit, terrain: Terrain, theme: ThemeLook) => void;

/** Builds once for each strip, with east along it and the origin at its middle on `base`. */
export function along(
  kit: Kit,
  strips: Strip[],
  base: number,
  build: (length: number, width: number) => void,
): void {
  for (const { middle, turn, length, width } of strips) {
    kit.within({ at: [middle.x, base, middle.y], turn }, () => build(length, width));
  }
}

export function heightOf({ base, top }: Terrain): number {
  return Math.max(0.05, top - base);
}

/** Whether models walk through it rather than round or over it. */
export function isArea({ kind }: Terrain): boolean {
  return kind === 'difficult' || kind === 'dangerous';
}

export function isStoodOn({ kind }: Terrain): boolean {
  return kind === 'block' || kind === 'platform' || kind === 'hill';
}
