import type { ReactNode, Ref } from 'react';
import type { Board } from '../../shared/board.ts';
import type { BattleEvent } from '../../shared/events.ts';
import type { Point, Square } from '../../shared/geometry.ts';
import type { Preview } from '../../shared/preview.ts';
import type { Area, Scene } from '../../shared/scene.ts';

export type Quality = 'low' | 'high';

/** A place in the window, in the pixels that pointer events use. */
export interface ClientPoint {
  x: number;
  y: number;
}

/** What lies under the pointer. */
export interface Hit {
  /** On the true surface: a hill, a platform, an upper floor. Over a piece, its base's middle. */
  at: Point;
  square?: Square;
  /** The id of a piece, a marker or a door. */
  target?: string;
  /** The id of the terrain under the pointer, on a measured table. */
  terrain?: string;
  client: ClientPoint;
}

export interface Gesture {
  /** 0 is the main button and 2 the other one. */
  button: number;
  shift: boolean;
  /** Set by pressing on a place and dragging away from it while `turning` is on. */
  facing?: number;
}

/** The part of a scene that stands on the board. */
export type TableScene = Pick<Scene, 'pieces' | 'markers' | 'areas' | 'doors' | 'dark'>;

export interface TabletopHandle {
  /** Plays one event. `speed` 1 is normal; 0 or Infinity shows the outcome at once. */
  play(event: BattleEvent, speed: number): Promise<void>;
  /** Finishes whatever is playing. */
  skip(): void;
  focus(point: Point): void;
  /** Looks straight down, or back from there. */
  topDown(): void;
  resetView(): void;
  /** Looks through a model's eyes, until the view is next reset or focused. */
  eyeOf(pieceId: string): void;
  /** Hides the floors above this one. Null goes back to following the selection. */
  setFloor(level: number | null): void;
  /** A data URL: a JPEG of the given width, or a full-size PNG. Empty without WebGL. */
  snapshot(width?: number): string;
  project(point: Point): ClientPoint;
}

/** A drag with the main button, which then no longer moves the camera. */
export interface DragHandlers {
  /** Returns whether to take this drag. */
  start(hit: Hit, gesture: Gesture): boolean;
  move(hit: Hit): void;
  end(hit: Hit | null, cancelled: boolean): void;
}

export interface TabletopProps {
  /** Compared by content, so a fresh copy of the same board costs no rebuild. */
  board: Board;
  scene: TableScene;
  pictureUrl?: string;
  /** Drawn as well as the scene's own: reach bands, legal squares. */
  areas?: Area[];
  preview?: Preview | null;
  selected?: string | null;
  /** The pieces and markers that can be clicked now. */
  targets?: string[];
  quality: Quality;
  colourBlind?: boolean;
  /** Pressing on the ground and dragging sets a facing. */
  turning?: boolean;
  /** Dragging measures a distance. Holding M does the same. */
  ruler?: boolean;
  /** The camera moves to events that are played out of view. */
  follow?: boolean;
  /** The side whose edge of the board the camera starts from. */
  viewSide?: number;
  /** Pixels at each edge that panels cover: the board is fitted to the rest. */
  inset?: { top?: number; right?: number; bottom?: number; left?: number };
  onHover?: (hit: Hit | null) => void;
  onPick?: (hit: Hit, gesture: Gesture) => void;
  /** Shift and the wheel, while `turning` is on. */
  onTurn?: (deltaDegrees: number) => void;
  /** The facing that a drag points at so far, for the ghost. */
  onFacing?: (degrees: number) => void;
  drag?: DragHandlers;
  /** The floor that an editor is working on. Its empty squares and any terrain can be pointed at. */
  editing?: number;
  /** More react-three-fiber content. Board (x, y, z) is three.js (x, z, y). */
  children?: ReactNode;
  ref?: Ref<TabletopHandle>;
}
