import { Color } from 'three';
import type { Palette } from '../../shared/figure.ts';

/** A pot of paint. The finish decides how it takes light and shade. */
export interface Paint {
  colour: Color;
  finish: 'matt' | 'metal' | 'glow';
}

function pot(colour: string, finish: Paint['finish'] = 'matt'): Paint {
  return { colour: new Color(colour), finish };
}

export function tone(paint: Paint, brightness: number): Paint {
  return { ...paint, colour: paint.colour.clone().multiplyScalar(brightness) };
}

export function blend(from: Paint, to: Paint, amount: number): Paint {
  return { ...from, colour: from.colour.clone().lerp(to.colour, amount) };
}

/** The paints that every figure shares, whatever its palette. */
export const LEATHER = pot('#6b4428');
export const BOOT = pot('#3d2d24');
export const WOOD = pot('#8a5e36');
export const BONE = pot('#e6d9b8');
export const GOLD = pot('#d2a23c', 'metal');
export const STEEL = pot('#b4bcc6', 'metal');
export const IRON = pot('#474c55', 'metal');
export const BLACK = pot('#17151a');
export const GORE = pot('#7c1a1c');
export const FLAME = pot('#ff6a1a', 'glow');
export const EMBER = pot('#ffd75e', 'glow');

export type Paints = Record<keyof Palette, Paint>;

export function mixPaints(palette: Palette): Paints {
  return {
    primary: pot(palette.primary),
    secondary: pot(palette.secondary),
    metal: pot(palette.metal, 'metal'),
    skin: pot(palette.skin),
    hair: pot(palette.hair),
    glow: pot(palette.glow, 'glow'),
  };
}
