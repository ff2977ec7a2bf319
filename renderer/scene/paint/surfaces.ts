import type { Surface } from '../../../shared/looks.ts';
import { Brush } from './brush.ts';

/** Squares to one repeat of a surface. */
const SWATCH = 6;

function ripples(brush: Brush, colour: string, count: number): void {
  for (let i = 0; i < count; i++) {
    const { x, y } = brush.anywhere();
    const length = brush.chance.between(0.04, 0.12);
    const crest = [0, 1, 2, 3, 4].map((n) => ({ x: x + n * length, y: y + (n % 2) * 0.025 }));
    brush.line(colour, 0.022, crest);
  }
}

const PAINTERS: Record<Surface, (brush: Brush) => void> = {
  street(brush) {
    brush.fill('#4b4f56');
    brush.cloud('#23272f', 0.9, 0.6);
    brush.cloud('#8497ad', 0.3, 0.26, 3);
    brush.cracks('#15171b90', 9, 0.02, 0.16);
    brush.grain(0.3);
  },
  pavement(brush) {
    brush.fill('#96928a');
    brush.courses(0.5, 0.5, 0.018, 0, 0.18);
    brush.cloud('#474a40', 0.6, 0.35);
    brush.cracks('#2a2a2870', 7, 0.014, 0.08);
    brush.grain(0.16);
  },
  grass(brush) {
    brush.fill('#617f38');
    brush.cloud('#3c5c28', 0.5, 0.45);
    brush.cloud('#9aa64c', 0.2, 0.4);
    for (let i = 0; i < 3600; i++) {
      const root = brush.anywhere();
      const tip = { x: root.x + brush.chance.spread(0.06), y: root.y + brush.chance.spread(0.09) };
      brush.line(brush.chance.pick(['#a9bb5c70', '#2c481c70', '#7fa04490']), 0.025, [root, tip]);
    }
    brush.grain(0.22);
  },
  boards(brush) {
    brush.fill('#a67848');
    brush.cloud('#4e3018', 0.03, 0.45, 25);
    brush.courses(1.5, 0.25, 0.014, 0.37, 0.22);
  },
  tiles(brush) {
    brush.fill('#cfcab8');
    brush.each(0.5, (x, y) => {
      brush.rect('#7f9590', x, y, 0.25, 0.25);
      brush.rect('#7f9590', x + 0.25, y + 0.25, 0.25, 0.25);
    });
    brush.cloud('#4e4630', 0.5, 0.35);
  },
  carpet(brush) {
    brush.fill('#7d4440');
    brush.each(0.5, (x, y) => brush.dot('#c2955e55', x + 0.25, y + 0.25, 0.06));
    brush.cloud('#2e1a1a', 0.6, 0.35);
    brush.grain(0.3);
  },
  concrete(brush) {
    brush.fill('#8a867d');
    brush.courses(3, 3, 0.03, 0, 0.16);
    brush.cloud('#4a463e', 0.8, 0.35);
    brush.cloud('#3a3630', 0.15, 0.2);
    brush.cracks('#26241f80', 7, 0.018, 0.15);
    brush.grain(0.2);
  },
  dock(brush) {
    brush.fill('#8a7458');
    brush.cloud('#2e261c', 0.6, 0.5, 0.06);
    brush.courses(1 / 3, 6, 0.03, 0, 0.3);
    brush.rivets(1, 0.16, 0.016);
    brush.cloud('#39482e', 0.8, 0.3);
  },
  water(brush) {
    brush.fill('#1f5a6e');
    brush.cloud('#0e3348', 0.9, 0.6, 2);
    brush.cloud('#4d9aa6', 0.13, 0.42, 4);
    ripples(brush, '#cdeef04a', 80);
  },
  deck(brush) {
    brush.fill('#6d7884');
    brush.courses(1, 1, 0.028, 0, 0.2);
    brush.each(1, (x, y) => {
      brush.rect('#00000024', x + 0.18, y + 0.18, 0.66, 0.66);
      brush.rect('#ffffff16', x + 0.2, y + 0.2, 0.64, 0.64);
      if (!brush.chance.odds(0.14)) return;
      for (let slot = 0.28; slot < 0.75; slot += 0.1) {
        brush.rect('#10141a90', x + 0.28, y + slot, 0.46, 0.045);
      }
    });
    brush.rivets(1, 0.11, 0.022);
    brush.cloud('#252a30', 0.7, 0.3);
    brush.cracks('#ffffff1c', 16, 0.01, 0.06);
  },
  grating(brush) {
    brush.fill('#171c21');
    brush.cloud('#2f7f94', 1, 0.45);
    for (let bar = 0; bar < SWATCH; bar += 1 / 7) {
      brush.rect('#59636c', bar, 0, 0.035, SWATCH);
      brush.rect('#77828c', 0, bar, SWATCH, 0.045);
    }
    for (let seam = 0; seam <= SWATCH; seam++) {
      brush.rect('#606a74', seam - 0.07, 0, 0.14, SWATCH);
      brush.rect('#606a74', 0, seam - 0.07, SWATCH, 0.14);
    }
    brush.courses(1, 1, 0.02);
  },
  lab(brush) {
    brush.fill('#9fb2ba');
    brush.courses(1, 1, 0.02, 0, 0.1);
    brush.each(1, (x, y) => brush.rect('#3f97ad80', x - 0.08, y - 0.08, 0.18, 0.18));
    brush.cloud('#53666a', 0.7, 0.25);
  },
  hazard(brush) {
    brush.fill('#c79d26');
    brush.stripes('#2a2824', 0.5);
    brush.courses(1, 1, 0.025);
    brush.cloud('#54504a', 0.18, 0.55);
  },
  reactor(brush) {
    brush.fill('#39444c');
    brush.courses(1, 1, 0.03, 0, 0.2);
    brush.each(1, (x, y) => {
      brush.spot('#3fe0b8', { x: x + 0.5, y: y + 0.5 }, 0.5, 0.4);
      brush.dot('#6af0cc', x + 0.5, y + 0.5, 0.2);
      brush.dot('#27353a', x + 0.5, y + 0.5, 0.17);
    });
    brush.rivets(1, 0.12, 0.022);
  },
  track(brush) {
    brush.fill('#3b3936');
    brush.cloud('#8a8378', 0.06, 0.5);
    brush.courses(0.5, 0.5, 0.04, 0, 0.25);
  },
  growth(brush) {
    brush.fill('#5a3550');
    brush.cloud('#24121f', 0.35, 0.7);
    brush.cracks('#a85a7890', 70, 0.035, 0.13);
    for (let i = 0; i < 60; i++) brush.spot('#b6f06a', brush.anywhere(), 0.08, 0.8);
  },
  chasm(brush) {
    brush.fill('#050608');
    brush.cloud('#16222e', 1.2, 0.6);
  },
};

/** A surface as a fill for `brush`. */
export function surfacePattern(brush: Brush, surface: Surface): CanvasPattern {
  const swatch = new Brush(surface, SWATCH, SWATCH, brush.density);
  PAINTERS[surface](swatch);
  return brush.pattern(swatch.context.canvas, SWATCH / swatch.context.canvas.width);
}
