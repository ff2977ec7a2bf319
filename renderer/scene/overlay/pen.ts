import { Box2, Vector2, type Vector3 } from 'three';
import type { Rig } from '../camera.ts';

export const INK = '#14110e';
export const PAPER = '#f6efdf';
const FONT = '"Inter Variable", system-ui, sans-serif';
const LABEL_HEIGHT = 21;

/** Draws over the table in pixels, so that lines and words are sharp on every quality level. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly rig: Rig;
  private labels: Box2[] = [];

  constructor(context: CanvasRenderingContext2D, rig: Rig) {
    this.context = context;
    this.rig = rig;
  }

  clear(): void {
    const { context } = this;
    const { canvas } = context;
    const { x: width, y: height } = this.rig.size.clone().multiplyScalar(devicePixelRatio).round();
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.lineJoin = 'round';
    context.lineCap = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    this.labels = [];
  }

  /** Where a point is on the canvas, unless it is behind the camera. */
  find(point: Vector3): Vector2 | undefined {
    return this.rig.scaleAt(point) > 0 ? this.rig.toPixels(point) : undefined;
  }

  findAll(points: Vector3[]): Vector2[] {
    return points.flatMap((point) => this.find(point) ?? []);
  }

  stroke(pixels: Vector2[], colour: string, width: number, dash: number[] = []): void {
    const { context } = this;
    this.trace(pixels);
    context.setLineDash(dash);
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
    context.setLineDash([]);
  }

  /** A line with a dark edge, which reads on any ground. */
  line(pixels: Vector2[], colour: string, width: number, dash: number[] = []): void {
    this.stroke(pixels, `${INK}90`, width + 2.5, dash);
    this.stroke(pixels, colour, width, dash);
  }

  polygon(pixels: Vector2[], colour: string): void {
    this.trace(pixels);
    this.context.closePath();
    this.paint(colour);
  }

  disc({ x, y }: Vector2, radius: number, colour: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, Math.PI * 2);
    this.paint(colour);
  }

  /** A soft light of a six-digit colour. */
  glow({ x, y }: Vector2, radius: number, colour: string, core = colour): void {
    if (radius <= 0) return;
    const fade = this.context.createRadialGradient(x, y, 0, x, y, radius);
    fade.addColorStop(0, core);
    fade.addColorStop(0.45, `${colour}c0`);
    fade.addColorStop(1, `${colour}00`);
    this.context.fillStyle = fade;
    this.context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  }

  text(words: string, { x, y }: Vector2, size: number, colour: string, outlined = false): void {
    const { context } = this;
    context.font = `700 ${size}px ${FONT}`;
    if (outlined) {
      context.strokeStyle = INK;
      context.lineWidth = size / 4;
      context.strokeText(words, x, y);
    }
    context.fillStyle = colour;
    context.fillText(words, x, y + 0.5);
  }

  /** Words on a dark tab above a pixel, moved up if another label is there. */
  label(words: string, anchor: Vector2, colour: string): void {
    const { context } = this;
    context.font = `600 12px ${FONT}`;
    const size = new Vector2(context.measureText(words).width + 16, LABEL_HEIGHT);
    const half = size.clone().multiplyScalar(0.5);
    const middle = anchor.clone().setY(anchor.y - LABEL_HEIGHT * 0.9);
    const box = new Box2().setFromCenterAndSize(middle, size);
    if (!new Box2(new Vector2(), this.rig.size).containsPoint(anchor)) return;
    box.setFromCenterAndSize(middle.clamp(half, this.rig.size.clone().sub(half)), size);
    while (this.labels.some((other) => other.intersectsBox(box))) box.translate(new Vector2(0, -4));
    this.labels.push(box);
    context.beginPath();
    context.roundRect(box.min.x, box.min.y, size.x, size.y, 6);
    context.fillStyle = `${INK}e0`;
    context.fill();
    context.strokeStyle = colour;
    context.lineWidth = 1;
    context.stroke();
    context.fillStyle = PAPER;
    context.fillText(words, box.min.x + half.x, box.min.y + half.y + 0.5);
  }

  private trace(pixels: Vector2[]): void {
    this.context.beginPath();
    for (const { x, y } of pixels) this.context.lineTo(x, y);
  }

  private paint(colour: string): void {
    const { context } = this;
    context.strokeStyle = INK;
    context.lineWidth = 2.5;
    context.stroke();
    context.fillStyle = colour;
    context.fill();
  }
}

export function offset({ x, y }: Vector2, right: number, down: number): Vector2 {
  return new Vector2(x + right, y + down);
}

export function raised(point: Vector3, by: number): Vector3 {
  return point.clone().setY(point.y + by);
}
