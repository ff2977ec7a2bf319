import type { Figure } from '../../shared/figure.ts';
import { sculptBeast, sculptRider } from './beast.ts';
import { sculptHorror } from './horror.ts';
import { sculptHumanoid } from './humanoid.ts';
import { sculptMachine } from './machine.ts';
import type { Paints } from './paints.ts';
import type { Sculpt } from './sculpt.ts';

const BODY_SCULPTORS = {
  humanoid: sculptHumanoid,
  brute: sculptHumanoid,
  beast: sculptBeast,
  rider: sculptRider,
  machine: sculptMachine,
  horror: sculptHorror,
};

export function sculptFigure(sculpt: Sculpt, figure: Figure, paints: Paints): void {
  BODY_SCULPTORS[figure.body](sculpt, figure, paints);
}
