import type { Tone } from '../../shared/scene.ts';

export interface Colours {
  sides: string[];
  tones: Record<Tone, string>;
}

const STANDARD: Colours = {
  sides: ['#3f8cff', '#e5483c', '#e8b92e', '#a569e0'],
  tones: { neutral: '#f1ead8', good: '#5fe08a', warn: '#ffc23d', bad: '#ff5a4d', info: '#62c4ff' },
};

/** From Okabe and Ito's set, which stays distinct under the common colour blindnesses. */
const COLOUR_BLIND: Colours = {
  sides: ['#2b8fd6', '#e69f00', '#f5f5f5', '#cc79a7'],
  tones: { neutral: '#f1ead8', good: '#56b4e9', warn: '#f0e442', bad: '#e8690b', info: '#cc9be0' },
};

const NEUTRAL_SIDE = '#9b968a';

export function coloursFor(colourBlind: boolean): Colours {
  return colourBlind ? COLOUR_BLIND : STANDARD;
}

export function sideColour(colours: Colours, side: number | null | undefined): string {
  if (side === null || side === undefined) return NEUTRAL_SIDE;
  return colours.sides[side % colours.sides.length] ?? NEUTRAL_SIDE;
}
