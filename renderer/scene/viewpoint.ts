import { MathUtils, Vector3 } from 'three';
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

function pitchFor({ kind }: Board): number {
  return kind === 'grid' ? GRID_PITCH : USUAL_PITCH;
}

/** Every piece from below its base to its head, since some wait beside the board. */
function extentOf({ scene }: TabletopProps): Vector3[] {
  return scene.pieces.flatMap((piece) =>
    [-1.5, statureOf(piece)].map((by) => raised(toWorld(piece.at), by)),
  );
}

/** Where the viewer's models stand, or will be deployed. */
function ownPlaces({ scene, viewSide }: TabletopProps): Point[] {
  if (viewSide === undefined) return [];
  const places = scene.pieces.filter(({ side }) => side === viewSide).map(({ at }) => at);
  const zones = scene.areas.filter(({ side }) => side === viewSide);
  return places.length > 0 ? places : zones.flatMap(({ shape }) => pointsIn(shape, 3));
}

/** The long side lies across the screen, and on a table the player sits behind their own models. */
function seatFor(props: TabletopProps): number {
  const { board } = props;
  const upright = board.height > board.width * 1.25;
  const usual = upright ? QUARTER : 0;
  if (board.kind === 'grid') return usual;
  const own = ownPlaces(props);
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
  /** How to find the shot again when the window changes, until the player moves the camera. */
  private framing?: () => Shot;
  private first?: () => Shot;
  private glides = 0;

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

  /** Whether the camera is still as it opened. */
  get opening(): boolean {
    return this.framing !== undefined && this.framing === this.first;
  }

  /** Moves the camera by hand, which ends any glide. */
  steer(move: (rig: Rig) => void): void {
    this.glides++;
    this.framing = undefined;
    move(this.rig);
    this.moved();
  }

  refit(): void {
    if (this.framing) this.glide(this.framing(), 0);
  }

  /** The first view: the whole board, or the player's own end of a long one. */
  open(props: TabletopProps): void {
    const own = ownPlaces(props).map(toWorld);
    const middle = own.reduce((sum, at) => sum.addScaledVector(at, 1 / own.length), new Vector3());
    const yaw = seatFor(props);
    this.frame(() => {
      const whole = this.rig.fitted(yaw, pitchFor(props.board), extentOf(props));
      return own.length > 0 ? this.rig.filled(whole, middle) : whole;
    }, 0);
    this.first = this.framing;
  }

  reset(props: TabletopProps): void {
    const yaw = seatFor(props);
    this.frame(() => this.rig.fitted(yaw, pitchFor(props.board), extentOf(props)));
  }

  topDown(board: Board): void {
    const { yaw, pitch } = this.rig.shot;
    const overhead = pitch > OVERHEAD - MathUtils.degToRad(1);

    const square = Math.round(yaw / QUARTER) * QUARTER;
    this.frame(() => this.rig.fitted(square, overhead ? pitchFor(board) : OVERHEAD));
  }

  focus(point: Point): void {
    this.framing = undefined;
    this.glide(this.rig.lookingAt(toWorld(point), FOCUS_DISTANCE));
  }

  /** Slides across to a place that is out of view. */
  follow(point: Point, time: number): void {
    if (this.rig.throughEyes || this.rig.sees(toWorld(point))) return;
    this.framing = undefined;
    this.glide(this.rig.lookingAt(toWorld(point)), time);
  }

  lookFrom(piece: Piece): void {
    this.framing = undefined;
    this.eyesOf = piece.id;
    this.glide(eyeShot(raised(toWorld(piece.at), statureOf(piece) * 0.92), piece.facing));
  }

  private frame(framing: () => Shot, time?: number): void {
    this.framing = framing;
    this.glide(framing(), time);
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
