import type { Square, Vec } from '../../../shared/geometry.ts';
import type { Surface } from '../../../shared/looks.ts';
import type { Brush } from '../paint/brush.ts';
import { surfacePattern } from '../paint/surfaces.ts';
import { beside, STEPS, type Tile, type Tiles } from './tiles.ts';

function surfaceOf({ ground, surface }: Tile): Surface {
  return ground === 'water' || ground === 'chasm' ? ground : surface;
}

/** The line that a surface has where it meets another: a kerb, foam, a warning. */
function borderOf(own: Surface, other: Surface): { colour: string; width: number } | undefined {
  if (own === other) return undefined;
  if (own === 'water') return { colour: '#d6f0ee58', width: 0.16 };
  if (other === 'chasm') return { colour: '#d9ab2c', width: 0.09 };
  if (other === 'water') return { colour: '#2c2a26a0', width: 0.1 };
  if (other === 'street') return { colour: '#c4c0b4', width: 0.11 };
  return { colour: '#00000040', width: 0.035 };
}

function paintBorders(brush: Brush, tiles: Tiles, square: Square, own: Surface): void {
  for (const step of STEPS) {
    const other = tiles.at(beside(square, step));
    const border = other && borderOf(own, surfaceOf(other));
    if (!border) continue;
    const { colour, width } = border;
    const x = square.x + (step.x > 0 ? 1 - width : 0);
    const y = square.y + (step.y > 0 ? 1 - width : 0);
    brush.rect(colour, x, y, step.x === 0 ? 1 : width, step.y === 0 ? 1 : width);
  }
}

/** Puddles, and a dashed line down the middle of any stretch that is shaped like a road. */
function paintStreet(brush: Brush, tiles: Tiles, square: Square): void {
  const [east = 0, south = 0, west = 0, north = 0] = STEPS.map((step) => {
    let [count, next] = [0, beside(square, step)];
    for (; tiles.at(next)?.surface === 'street'; next = beside(next, step)) count++;
    return count;
  });
  const isMiddle = (before: number, after: number, along: number): boolean =>
    before + after >= 2 && before + after <= 6 && along > 8 && [0, 1].includes(before - after);
  const { x, y } = square;
  if (isMiddle(north, south, east + west)) {
    brush.rect('#dcc878b0', x + 0.22, y + (north === south ? 0.46 : -0.04), 0.56, 0.08);
  } else if (isMiddle(west, east, north + south)) {
    brush.rect('#dcc878b0', x + (west === east ? 0.46 : -0.04), y + 0.22, 0.08, 0.56);
  }
  if (Math.min(east, south, west, north) === 0 || !brush.chance.odds(0.22)) return;
  for (let dab = 0; dab < 5; dab++) {
    const at = { x: x + 0.5 + brush.chance.spread(0.5), y: y + 0.5 + brush.chance.spread(0.2) };
    brush.spot('#1a2330', at, 0.5, 0.5);
    brush.spot('#9db8d4', at, 0.3, 0.3);
  }
}

/** A stain or a few dropped papers, too faint to be taken for a marker. */
function paintLitter(brush: Brush, square: Square): void {
  const { chance } = brush;
  const near = (reach: number): Vec => ({
    x: square.x + 0.5 + chance.spread(reach),
    y: square.y + 0.5 + chance.spread(reach),
  });
  const stain = chance.pick(['#4a0f0c', '#15130f', undefined]);
  for (let dab = 0; dab < (stain ? 7 : 2); dab++) {
    const at = near(0.35);
    const end = { x: at.x + chance.spread(0.14), y: at.y + 0.1 };
    if (stain) brush.spot(stain, at, chance.between(0.04, 0.24), 0.6);
    else brush.line('#d8d2c070', 0.11, [at, end]);
  }
}

export function paintGridGround(brush: Brush, tiles: Tiles, floor: number): void {
  const squares = tiles.all.filter(({ square }) => square.floor === floor);
  brush.fill('#3a3a3a');
  for (const [surface, group] of Map.groupBy(squares, ({ tile }) => surfaceOf(tile))) {
    // Chequered tiles belong in a town: a station's are clinical.
    const clinical = surface === 'tiles' && tiles.board.theme === 'station';
    const pattern = surfacePattern(brush, clinical ? 'lab' : surface);
    for (const { square } of group) brush.rect(pattern, square.x, square.y, 1, 1);
  }
  for (const { square, tile } of squares) {
    paintBorders(brush, tiles, square, surfaceOf(tile));
    if (surfaceOf(tile) === 'street') paintStreet(brush, tiles, square);
    if (tile.ground === 'floor' && brush.chance.odds(0.07)) paintLitter(brush, square);
  }
  brush.cloud('#14120e', 2.3, 0.26);
}

/** Squares must be countable on any surface, a player's own picture included. */
export function paintGridLines(brush: Brush): void {
  const line = Math.max(0.022, 1 / brush.density);
  for (let x = 0; x <= brush.width; x++) {
    brush.rect('#00000050', x - line, 0, line, brush.height);
    brush.rect('#ffffff1c', x, 0, line, brush.height);
  }
  for (let y = 0; y <= brush.height; y++) {
    brush.rect('#00000050', 0, y - line, brush.width, line);
    brush.rect('#ffffff1c', 0, y, brush.width, line);
  }
}
