/** Colours for paper, where the app's are for a dark screen. */
export const INK = {
  text: '#26221c',
  muted: '#6b6357',
  rule: '#ddd5c5',
  paper: '#ffffff',
  tint: '#f6f1e6',
};

/** Okabe and Ito's, darkened where needed, and then four more. */
const MEMBER_COLOURS = [
  '#0072b2',
  '#d55e00',
  '#00875f',
  '#b2568f',
  '#a87800',
  '#5b4bb7',
  '#2f9bc9',
  '#7a4a2b',
  '#5c7a1e',
  '#b3243c',
];

export function memberColour(member: number | null | undefined): string {
  if (member === null || member === undefined) return INK.muted;
  return MEMBER_COLOURS[member % MEMBER_COLOURS.length] ?? INK.muted;
}
