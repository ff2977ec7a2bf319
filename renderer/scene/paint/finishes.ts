import type { Texture } from 'three';
import type { NamedFinish } from '../kit/paints.ts';
import { Brush } from './brush.ts';

function weather(brush: Brush): void {
  brush.cloud('#6b3d1e', 0.14, 0.3);
  brush.cloud('#3a2a20', 0.3, 0.3, 0.12);
  brush.cloud('#5a3018', 0.025, 0.22);
}

/** Each is nearly white, and takes its colour from the paint. */
const PAINTERS: Partial<Record<NamedFinish, (brush: Brush) => void>> = {
  stone(brush) {
    brush.cloud('#4a4638', 0.16, 0.35);
    brush.cloud('#2e2c28', 0.04, 0.3);
    brush.cracks('#00000040', 5, 0.005, 0.04);
    brush.grain(0.2);
  },
  brick(brush) {
    brush.courses(1 / 4, 1 / 10, 0.009, 0.5, 0.28);
    brush.cloud('#2c2a20', 0.2, 0.3);
    brush.grain(0.2);
  },
  wood(brush) {
    brush.cloud('#3a2410', 0.012, 0.45, 22);
    brush.courses(1, 1 / 7, 0.006, 0.37, 0.2);
  },
  tabletop(brush) {
    brush.cloud('#2a180c', 0.05, 0.4, 14);
    brush.cloud('#2a180c', 0.004, 0.5, 40);
    for (let y = 0; y < 1; y += 1 / 4) brush.rect('#00000080', 0, y, 1, 0.003);
  },
  metal: weather,
  panel(brush) {
    brush.courses(1 / 2, 1 / 2, 0.009);
    brush.rivets(1 / 2, 0.05, 0.011);
    brush.cloud('#2a2622', 0.3, 0.25, 0.15);
    brush.cloud('#4a3422', 0.08, 0.16);
  },
  ribbed(brush) {
    for (let x = 0; x < 1; x += 1 / 12) {
      brush.rect('#00000058', x, 0, 0.022, 1);
      brush.rect('#00000020', x + 0.022, 0, 0.025, 1);
    }
    weather(brush);
  },
  grating(brush) {
    brush.each(1 / 10, (x, y) => brush.rect('#000000a8', x + 0.022, y + 0.022, 0.062, 0.062));
    brush.courses(1, 1, 0.012);
    weather(brush);
  },
  hazard(brush) {
    brush.fill('#e8b520');
    brush.stripes('#22201c', 1 / 2);
    brush.cloud('#4a3420', 0.07, 0.45);
  },
  leaf(brush) {
    brush.fill('#909890');
    for (let i = 0; i < 1100; i++) {
      const { x, y } = brush.anywhere();
      brush.dot('#00100040', x, y - 0.012, 0.022);
      brush.dot(brush.chance.pick(['#ffffe8', '#dfe8d0', '#bcc8b4']), x, y, 0.015);
    }
  },
  shingle(brush) {
    brush.courses(1 / 8, 1 / 8, 0.012, 0.5, 0.35);
    brush.cloud('#3c4420', 0.2, 0.35);
  },
};

export function finishTexture(finish: NamedFinish, fine: boolean): Texture | null {
  const painter = PAINTERS[finish];
  if (!painter) return null;
  const pixels = (fine ? 256 : 128) * (finish === 'tabletop' ? 3 : 1);
  const brush = new Brush(finish, 1, 1, pixels);
  brush.fill('#ffffff');
  painter(brush);
  return brush.texture(fine);
}

/** A round shadow, to lie under a base. */
export function blobTexture(): Texture {
  const brush = new Brush('blob', 2, 2, 32);
  brush.spot('#000000', { x: 1, y: 1 }, 1, 1);
  brush.spot('#000000', { x: 1, y: 1 }, 1, 1);
  return brush.texture(false);
}
