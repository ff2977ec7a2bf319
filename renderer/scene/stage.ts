import type { PerspectiveCamera, Scene, Vector2, WebGLRenderer } from 'three';
import type { BattleEvent } from '../../shared/events.ts';
import type { Point } from '../../shared/geometry.ts';
import { Rig, type Shot } from './camera.ts';
import { Clock, easeInOut } from './clock.ts';
import type { ClientPoint, Hit, TabletopHandle, TabletopProps } from './contract.ts';
import { Diorama, isOpen, type Moment, stateOf } from './diorama.ts';
import { toWorld } from './landscape.ts';
import { drawRuler, type Measure } from './overlay/guides.ts';
import { annotate } from './overlay/overlay.ts';
import { Pen } from './overlay/pen.ts';
import { blankCanvas } from './paint/brush.ts';
import { pick } from './picking.ts';
import { Player } from './player.ts';
import { reportFrame } from './probe.ts';
import { playSound } from './sound.ts';
import { ROOM_COLOUR, THEME_LOOKS } from './themes.ts';
import { Viewpoint } from './viewpoint.ts';

export interface Theatre {
  gl: WebGLRenderer;
  scene: Scene;
  camera: PerspectiveCamera;
  overlay: CanvasRenderingContext2D;
  /** Asks for a call to `frame`. */
  invalidate: () => void;
}

const DOOR_TIME = 320;
const FOLLOW_TIME = 300;

/** What the solid picture depends on. A change to anything else redraws only the overlay. */
function solidSignature(props: TabletopProps): string {
  const { scene, areas, preview, selected, targets, colourBlind } = props;
  const { pieces, markers, doors, dark } = scene;
  const previewed = [preview?.areas, preview?.ghosts, preview?.marks];
  const shown = [pieces, markers, doors, dark, scene.areas, areas];
  return JSON.stringify([shown, previewed, selected, targets, colourBlind, props.editing]);
}

/** One board on one canvas: takes props, plays events, and draws a frame only when one is due. */
export class Stage implements TabletopHandle {
  props: TabletopProps;
  readonly rig: Rig;
  readonly viewpoint: Viewpoint;
  readonly clock: Clock;
  floor: number | null = null;
  private measure?: Measure;
  private hovered?: string;
  private signature = '';
  private stale = true;
  private readonly ajar = new Map<string, number>();
  private readonly theatre: Theatre;
  private readonly diorama: Diorama;
  private readonly player: Player;
  private readonly pen: Pen;

  constructor(theatre: Theatre, props: TabletopProps) {
    const fine = props.quality === 'high';
    const redraw = (): void => this.redraw();
    this.theatre = theatre;
    this.props = props;
    this.clock = new Clock(theatre.invalidate);
    this.rig = new Rig(props.board, theatre.camera);
    this.viewpoint = new Viewpoint(this.rig, this.clock, fine, redraw);
    this.player = new Player(this.clock, redraw);
    this.pen = new Pen(theatre.overlay, this.rig);
    this.diorama = new Diorama(props.board, fine, redraw);
    theatre.scene.add(this.diorama);
    this.player.setPieces(props.scene.pieces);
    this.update(props);
  }

  get floors(): number {
    return this.diorama.land.floors.length;
  }

  update(props: TabletopProps): void {
    const before = this.props.scene;
    this.props = props;
    if (props.scene !== before) {
      this.player.setPieces(props.scene.pieces);
      for (const [id, state] of Object.entries({ ...before.doors, ...props.scene.doors })) {
        const open = id in props.scene.doors && isOpen(state);
        if (open !== isOpen(before.doors[id])) this.swing(id, open);
      }
    }
    if (props.editing !== undefined && props.board.kind === 'grid') this.floor = props.editing;
    const signature = solidSignature(props);
    if (signature !== this.signature) this.diorama.dress(props, this.floor);
    if (signature !== this.signature || props.scene !== before || props.children) this.redraw();
    this.signature = signature;
    this.theatre.invalidate();
  }

  resize(width: number, height: number, inset: TabletopProps['inset']): void {
    this.rig.resize(width, height, inset);
    this.viewpoint.refit();
    this.redraw();
  }

  /** Starts from where the camera was on an earlier stage, or else from the usual view. */
  open(shot: Shot | undefined): void {
    if (shot) this.viewpoint.steer((rig) => rig.set(shot));
    else this.viewpoint.open(this.props);
  }

  setPicture(picture: HTMLImageElement | undefined): void {
    this.diorama.model.paint(picture);
    this.redraw();
  }

  frame(): void {
    this.clock.tick();
    const moment = this.moment();
    if (this.stale || this.props.children) this.render(moment);
    const { pen, diorama } = this;
    pen.clear();
    annotate(pen, diorama.land, this.props, moment);
    if (this.measure) drawRuler(pen, this.measure, this.props.board.kind === 'grid');
    for (const [effect, share] of this.player.effects) {
      effect(pen, share);
      pen.context.globalAlpha = 1;
    }
    reportFrame({ info: this.theatre.gl.info, project: (point) => this.project(point) });
    if (this.clock.running) this.theatre.invalidate();
  }

  hitAt(pixel: Vector2): Hit | null {
    const { land, faded, model } = this.diorama;
    const { scene, areas = [], targets = [] } = this.props;
    const doorways = model.doorways.filter(
      (door) =>
        this.props.editing !== undefined ||
        targets.includes(door.id ?? '') ||
        !isOpen(stateOf(door, this.props)),
    );
    const { pieces } = this.moment();
    const ceiling = land.ceilingOver(this.floor);
    const table = { land, pieces, doorways, targets, faded, ceiling };
    const hit = pick(this.rig.rayThrough(pixel), {
      ...table,
      markers: scene.markers,
      editing: this.props.editing,
      offered: areas,
    });
    return hit && { ...hit, client: this.toClient(pixel) };
  }

  setHovered(id: string | undefined): void {
    if (id === this.hovered) return;
    const ringed = this.props.targets?.some((target) => target === id || target === this.hovered);
    this.hovered = id;
    if (ringed) this.redraw();
    else this.theatre.invalidate();
  }

  setMeasure(measure: Measure | undefined): void {
    if (measure === this.measure) return;
    this.measure = measure;
    this.theatre.invalidate();
  }

  play(event: BattleEvent, speed: number): Promise<void> {
    this.player.setSpeed(speed);
    const place = this.player.placeOf(event);
    if (place && this.props.follow) this.viewpoint.follow(place, this.player.timeFor(FOLLOW_TIME));
    return this.player.play(event);
  }

  skip(): void {
    this.clock.skip();
  }

  focus(point: Point): void {
    this.viewpoint.focus(point);
  }

  topDown(): void {
    this.viewpoint.topDown(this.props.board);
  }

  resetView(): void {
    this.viewpoint.reset(this.props);
  }

  eyeOf(pieceId: string): void {
    const piece = this.player.pieces.find(({ id }) => id === pieceId);
    if (piece) this.viewpoint.lookFrom(piece);
  }

  setFloor(level: number | null): void {
    this.floor = level;
    this.diorama.dress(this.props, level);
    this.redraw();
  }

  snapshot(width?: number): string {
    // The drawing buffer is only readable in the task that drew it.
    this.render(this.moment());
    const { domElement: canvas } = this.theatre.gl;
    if (width === undefined) return canvas.toDataURL('image/png');
    const small = blankCanvas(width, (width * canvas.height) / canvas.width);
    small.imageSmoothingQuality = 'high';
    small.drawImage(canvas, 0, 0, small.canvas.width, small.canvas.height);
    return small.canvas.toDataURL('image/jpeg', 0.85);
  }

  project(point: Point): ClientPoint {
    return this.toClient(this.rig.toPixels(toWorld(point)));
  }

  release(): void {
    this.clock.skip();
    this.diorama.release();
  }

  private redraw(): void {
    this.stale = true;
    this.theatre.invalidate();
  }

  private render(moment: Moment): void {
    const { gl, scene, camera } = this.theatre;
    this.diorama.arrange(this.props, moment);
    const { backdrop } = THEME_LOOKS[this.props.board.theme];
    gl.setClearColor(this.rig.throughEyes ? backdrop : ROOM_COLOUR);
    gl.render(scene, camera);
    this.stale = false;
  }

  private moment(): Moment {
    const { throughEyes, camera } = this.rig;
    const ceiling = this.diorama.land.ceilingOver(this.floor);
    const viewer = throughEyes ? this.viewpoint.eyesOf : undefined;
    return {
      pieces: this.player.pieces.filter(({ id, at }) => at.z <= ceiling && id !== viewer),
      hovered: this.hovered,
      ajar: this.ajar,
      floor: this.floor,
      eye: throughEyes ? undefined : camera.position,
    };
  }

  private swing(id: string, open: boolean): void {
    const time = this.player.timeFor(DOOR_TIME);
    if (time > 0) playSound('door');
    this.clock.start(time, (share) => {
      if (share < 1) this.ajar.set(id, easeInOut(open ? share : 1 - share));
      else this.ajar.delete(id);
      this.redraw();
    });
  }

  private toClient({ x, y }: Vector2): ClientPoint {
    const { left, top, width, height } = this.theatre.gl.domElement.getBoundingClientRect();
    return { x: left + (x * width) / this.rig.size.x, y: top + (y * height) / this.rig.size.y };
  }
}
