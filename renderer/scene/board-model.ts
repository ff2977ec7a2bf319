import type { Texture } from 'three';
import { STOREY } from '../../shared/geometry.ts';
import type { Doorway } from './doors.ts';
import { Kit } from './kit/kit.ts';
import type { Landscape } from './landscape.ts';
import type { Materials } from './materials.ts';
import { Brush } from './paint/brush.ts';
import { bakeLight, bakeShade } from './paint/shade.ts';
import { Scenery } from './scenery.ts';
import { modelSurround } from './surround.ts';
import { groundHeight, modelTable } from './terrain/table-board.ts';
import { paintTableGround } from './terrain/table-ground.ts';
import { THEME_LOOKS } from './themes.ts';
import { modelGrid } from './tiles/grid-board.ts';
import { paintGridGround, paintGridLines } from './tiles/grid-ground.ts';

/** The side of a square with as many pixels as the ground is painted in. */
const GROUND_PIXELS = { fine: 2048, coarse: 1150 };
const LONGEST_TEXTURE = 4096;

/** Everything about a board that never moves. */
export class BoardModel {
  readonly scenery: Scenery;
  readonly doorways: Doorway[];
  private readonly kit: Kit;
  private readonly land: Landscape;
  private readonly materials: Materials;

  constructor(land: Landscape, materials: Materials) {
    const { board, tiles } = land;
    this.land = land;
    this.materials = materials;
    this.kit = new Kit(board.theme, materials.fine);
    modelSurround(this.kit, board);
    this.doorways = [
      ...(board.kind === 'table' ? modelTable(this.kit, board) : []),
      ...(tiles ? modelGrid(this.kit, tiles) : []),
    ];
    this.paint();
    this.scenery = new Scenery(this.kit, materials, THEME_LOOKS[board.theme]);
  }

  /** Paints the ground of every floor, the lowest with a picture if there is one. */
  paint(picture?: HTMLImageElement): void {
    const floors = this.land.tiles ? this.land.floors : [0];
    for (const floor of floors.keys()) {
      this.materials.setGround(floor, this.paintFloor(floor, floor === 0 ? picture : undefined));
    }
  }

  private paintFloor(floor: number, picture?: HTMLImageElement): Texture {
    const { board, tiles } = this.land;
    const { kit } = this;
    const { width, height } = board;
    const budget =
      (kit.fine ? GROUND_PIXELS.fine : GROUND_PIXELS.coarse) / Math.sqrt(width * height);
    const density = Math.min(96, budget, LONGEST_TEXTURE / Math.max(width, height));
    const brush = new Brush(`floor ${floor}`, width, height, Math.floor(density));
    if (picture) brush.context.drawImage(picture, 0, 0, width, height);
    else if (board.kind === 'table') paintTableGround(brush, board);
    else if (tiles) paintGridGround(brush, tiles, floor);

    const level = floor * STOREY;
    if (board.kind === 'table') {
      bakeShade(brush, kit, (x, y) => groundHeight(board, { x, y }), Infinity);
    } else {
      paintGridLines(brush);
      bakeShade(brush, kit, () => level, STOREY - 0.2);
    }
    bakeLight(brush, kit, level, level + STOREY);

    const texture = brush.texture(kit.fine);
    texture.flipY = false;
    texture.repeat.set(1 / width, 1 / height);

    return texture;
  }
}
