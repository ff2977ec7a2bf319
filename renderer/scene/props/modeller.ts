import type { Kit } from '../kit/kit.ts';
import type { ThemeLook } from '../themes.ts';

/** Models a prop about the origin, facing east, `length` along its facing and `width` across. */
export type PropModeller = (kit: Kit, length: number, width: number, theme: ThemeLook) => void;

/** The four corners of a rectangle about the origin, as east and south. */
export function cornersOf(length: number, width: number): [number, number][] {
  return [
    [-length / 2, -width / 2],
    [length / 2, -width / 2],
    [length / 2, width / 2],
    [-length / 2, width / 2],
  ];
}

/** For props with a long side: builds with east along it, whichever way they face. */
export function lengthwise(model: PropModeller): PropModeller {
  return (kit, length, width, theme) => {
    if (length >= width) model(kit, length, width, theme);
    else kit.within({ turn: Math.PI / 2 }, () => model(kit, width, length, theme));
  };
}
