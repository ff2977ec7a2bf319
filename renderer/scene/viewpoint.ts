import { MathUtils } from 'three';
import type { Board } from '../../shared/board.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Piece } from '../../shared/scene.ts';
import {
  between,
  eyeShot,
  GRID_PITCH,
  OVERHEAD,
  type Rig,
  type Shot,
  USUAL_PITCH,
} from './camera.ts';
import { type Clock, easeInOut } from './clock.ts';
import { pointsIn } from './contour.ts';
import type { TabletopProps } from './contract.ts';
import { toWorld } from './landscape.ts';
import { raised } from './overlay/pen.ts';
import { statureOf } from './pieces.ts';

const GLIDE = 380;
const FOCUS_DISTANCE = 34;
const QUARTER = Math.PI / 2;

/** The long side lies across the screen, and on a table the player sits behind their own models. */
function seatFor(board: Board, { scene, viewSide }: TabletopProps): number {
  const upright = board.height > board.width * 1.25;
  const usual = upright ? QUARTER : 0;
  if (board.kind === 'grid' || viewSide === undefined) return usual;
  const own = [
    ...scene.pieces.filter(({ side }) => side === viewSide).map(({ at }) => at),
    ...scene.areas
      .filter(({ side }) => side === viewSide)
      .flatMap(({ shape }) => pointsIn(shape, 3)),
  ];
  const nearness = (yaw: number): number =>
    own.reduce(
      (sum, { x, y }) =>
        sum + (x - board.width / 2) * Math.sin(yaw) + (y - board.height / 2) * Math.cos(yaw),
      0,
    );
  const turns = board.width === board.height ? [0, 1, 2, 3] : [0, 2];
  const seats = turns.map((turn) => usual + turn * QUARTER);
  return seats.reduce((best, yaw) => (nearness(yaw) > nearness(best) ? yaw : best));
}

/** The camera's moves that are asked for by name. */
export class Viewpoint {
  /** The piece whose eyes the camera is. */
  eyesOf?: string;
  /** Whether the whole board is in view, and should stay so when the window changes. */
  fitting = true;
  private glides = 0;
  private pitch = USUAL_PITCH;
  private readonly rig: Rig;
  private readonly clock: Clock;
  private readonly smooth: boolean;
  private readonly moved: () => void;

  constructor(rig: Rig, clock: Clock, smooth: boolean, moved: () => void) {
    this.rig = rig;
    this.clock = clock;
    this.smooth = smooth && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.moved = moved;
  }

  /** Moves the camera by hand, which ends any glide. */
  steer(move: (rig: Rig) => void): void {
    this.glides++;
    this.fitting = false;
    move(this.rig);
    this.moved();
  }

  refit(): void {
    if (this.fitting) this.glide(this.rig.fitted(this.rig.shot.yaw, this.rig.shot.pitch), 0);
  }

  reset(props: TabletopProps, time?: number): void {
    this.fitting = true;
    this.pitch = props.board.kind === 'grid' ? GRID_PITCH : USUAL_PITCH;
    this.glide(this.rig.fitted(seatFor(props.board, props), this.pitch), time);
  }

  topDown(): void {
    const { yaw, pitch } = this.rig.shot;
    const overhead = pitch > OVERHEAD - MathUtils.degToRad(1);
    this.fitting = true;
    const square = Math.round(yaw / QUARTER) * QUARTER;
    this.glide(this.rig.fitted(square, overhead ? this.pitch : OVERHEAD));
  }

  focus(point: Point): void {
    this.fitting = false;
    this.glide(this.rig.lookingAt(toWorld(point), FOCUS_DISTANCE));
  }

  /** Slides across to a place that is out of view. */
  follow(point: Point, time: number): void {
    if (this.rig.throughEyes || this.fitting || this.rig.sees(toWorld(point))) return;
    this.glide(this.rig.lookingAt(toWorld(point)), time);
  }

  lookFrom(piece: Piece): void {
    this.fitting = false;
    this.eyesOf = piece.id;
    this.glide(eyeShot(raised(toWorld(piece.at), statureOf(piece) * 0.92), piece.facing));
  }

  private glide(to: Shot, time = this.smooth ? GLIDE : 0): void {
    const from = this.rig.shot;
    const glide = ++this.glides;
    this.clock.start(time, (share) => {
      if (glide !== this.glides) return;
      this.rig.set(share < 1 ? between(from, to, easeInOut(share)) : to);
      this.moved();
    });
  }
}
