import type { Board } from '../../shared/board.ts';
import type { Kit } from './kit/kit.ts';
import { divided, grown, rectangle } from './kit/outline.ts';
import { metal, plain } from './kit/paints.ts';
import { BOARD_THICKNESS, THEME_LOOKS } from './themes.ts';

/** The width of the frame around the playing surface. */
export const FRAME = 0.55;
const LIP = 0.08;

/** The frame that the board sits in, and the table under it, which fades into the dark room. */
export function modelSurround(kit: Kit, board: Board): void {
  const theme = THEME_LOOKS[board.theme];
  const { width, height } = board;
  const edge = rectangle(width, height, { x: width / 2, y: height / 2 });
  const table = -BOARD_THICKNESS;
  const open = { cap: null };
  kit.footing = table;
  const moulding = [
    { outline: grown(edge, FRAME + 0.1), height: table },
    { outline: grown(edge, FRAME), height: LIP - 0.1 },
    { outline: grown(edge, FRAME - 0.1), height: LIP, tone: 1.5 },
    { outline: grown(edge, 0.14), height: LIP },
  ];
  kit.loft(theme.frame, moulding, open);
  const inlay = [
    { outline: grown(edge, 0.14), height: LIP },
    { outline: grown(edge, 0.02), height: LIP },
    { outline: grown(edge, 0.01), height: table, tone: 0.3 },
  ];
  kit.loft(metal(theme.trim), inlay, open);
  if (board.kind === 'grid') kit.slab(plain('#16171a'), edge, table);

  const size = Math.max(width, height);
  const around = divided(edge, size / 2);
  const pool = [
    { margin: size * 0.5, tone: 0 },
    { margin: size * 0.24, tone: 0.25 },
    { margin: size * 0.06, tone: 1 },
    { margin: FRAME, tone: 0.35 },
  ].map(({ margin, tone }) => ({ outline: grown(around, margin), height: table, tone }));
  kit.loft({ finish: 'tabletop', colour: '#54402f' }, pool, open);
  kit.footing = 0;
}
