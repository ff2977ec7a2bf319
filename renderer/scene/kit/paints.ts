/** Board units that one repeat of each finish's texture covers. */
export const FINISH_SPANS = {
  plain: 1,
  stone: 2.5,
  brick: 1.6,
  wood: 1.6,
  metal: 2,
  panel: 2,
  ribbed: 2,
  grating: 2,
  hazard: 0.9,
  leaf: 1.5,
  shingle: 2.4,
  tabletop: 26,
  glow: 1,
  haze: 1,
};
export type NamedFinish = keyof typeof FINISH_SPANS;

/** All that shares a finish is one draw call. A number is the painted ground of that floor. */
export type Finish = NamedFinish | number;

export interface Paint {
  finish: Finish;
  colour: string;
}

function paintsOf(finish: Finish): (colour: string) => Paint {
  return (colour) => ({ finish, colour });
}

export const plain = paintsOf('plain');
export const stone = paintsOf('stone');
export const brick = paintsOf('brick');
export const wood = paintsOf('wood');
export const metal = paintsOf('metal');
export const panel = paintsOf('panel');
export const ribbed = paintsOf('ribbed');
export const grating = paintsOf('grating');
export const leaf = paintsOf('leaf');
export const shingle = paintsOf('shingle');
/** Lit from within. */
export const glow = paintsOf('glow');
/** Seen through: glass, smoke, a force field. */
export const haze = paintsOf('haze');

export const HAZARD: Paint = { finish: 'hazard', colour: '#ffffff' };
export const IRON = metal('#4a4d52');
export const STEEL = metal('#9aa3ab');
export const RUBBER = plain('#1f2023');
export const TIMBER = wood('#6a4a2f');
export const PLANKS = wood('#b08652');

export function ground(floor: number, colour = '#ffffff'): Paint {
  return { finish: floor, colour };
}
