import type { Figure } from '../../shared/figure.ts';
import type { Paints } from './paints.ts';
import type { Sculpt } from './sculpt.ts';

export function sculptFigure(sculpt: Sculpt, figure: Figure, paints: Paints): void {
  const body = figure.body === 'humanoid' ? sculpt : sculpt.scale(1.4, 1, 1.4);
  body.loft('0 16 18, 45 8 10, 72 10 15, 80 4', paints.primary, { sides: 14, folds: 0.1 });
  body.balls('1 90 0 8 10 8', paints.skin);
}
