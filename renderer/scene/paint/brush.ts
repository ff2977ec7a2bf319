import { CanvasTexture, LinearMipmapNearestFilter, RepeatWrapping, SRGBColorSpace } from 'three';
import type { Vec } from '../../../shared/geometry.ts';
import { Chance } from '../kit/chance.ts';

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  // This keeps the canvas in memory, which is far quicker where the graphics card is emulated.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This display cannot paint textures.');
  return context;
}

const NOISE_LIMIT = 96;

/** Paints on a canvas in board units. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  readonly chance: Chance;
  readonly width: number;
  readonly height: number;
  /** Pixels to a unit. */
  readonly density: number;

  constructor(seed: string, width: number, height: number, density: number) {
    this.context = blankCanvas(width * density, height * density);
    this.context.scale(this.context.canvas.width / width, this.context.canvas.height / height);
    this.chance = new Chance(seed);
    this.width = width;
    this.height = height;
    this.density = density;
  }

  fill(style: string | CanvasPattern | CanvasGradient): void {
    this.rect(style, 0, 0, this.width, this.height);
  }

  rect(
    style: string | CanvasPattern | CanvasGradient,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void {
    this.context.fillStyle = style;
    this.context.fillRect(x, y, width, height);
  }

  dot(colour: string, x: number, y: number, radius: number): void {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, Math.PI * 2);
    this.context.fill();
  }

  /** A soft spot of a six-digit colour. */
  spot(colour: string, at: Vec, radius: number, strength: number): void {
    const fade = this.context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
    fade.addColorStop(0, colour);
    fade.addColorStop(0.45, `${colour}70`);
    fade.addColorStop(1, `${colour}00`);
    this.context.globalAlpha = strength;
    this.rect(fade, at.x - radius, at.y - radius, radius * 2, radius * 2);
    this.context.globalAlpha = 1;
  }

  line(colour: string, width: number, points: Vec[]): void {
    this.trace(points);
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }

  /** Fills an outline, feathered outwards. */
  patch(colour: string, outline: Vec[], feather: number): void {
    const { context } = this;
    this.trace(outline);
    context.closePath();
    context.lineJoin = 'round';
    context.strokeStyle = colour;
    context.fillStyle = colour;
    context.globalAlpha = 0.28;
    for (const share of [2, 1.4, 0.8, 0.3]) {
      context.lineWidth = feather * share;
      context.stroke();
    }
    context.globalAlpha = 1;
    context.fill();
  }

  inside(outline: Vec[], paint: () => void): void {
    this.context.save();
    this.trace(outline);
    this.context.clip();
    paint();
    this.context.restore();
  }

  /** Mottles everything with blotches about `size` across. A small canvas still tiles. */
  cloud(colour: string, size: number, strength: number, stretch = 1): void {
    const cells = (length: number): number => Math.max(2, Math.round(length / size));
    const [across, down] = [cells(this.width / stretch), cells(this.height)];
    const noise = blankCanvas(Math.min(across, NOISE_LIMIT), Math.min(down, NOISE_LIMIT));
    const pixels = noise.createImageData(noise.canvas.width, noise.canvas.height);
    for (let i = 3; i < pixels.data.length; i += 4) {
      pixels.data[i] = this.chance.between(0, 1) ** 2 * strength * 255;
    }
    noise.putImageData(pixels, 0, 0);
    noise.globalCompositeOperation = 'source-in';
    noise.fillStyle = colour;
    noise.fillRect(0, 0, NOISE_LIMIT, NOISE_LIMIT);
    this.fill(this.pattern(noise.canvas, this.width / across, this.height / down));
  }

  /** Light and dark specks, a pixel or two across. */
  grain(strength: number): void {
    this.cloud('#000000', 1.6 / this.density, strength);
    this.cloud('#ffffff', 1.3 / this.density, strength * 0.4);
  }

  /** Wandering hairlines: cracks, veins, scratches. */
  cracks(colour: string, count: number, width: number, step: number): void {
    for (let i = 0; i < count; i++) {
      let at = this.anywhere();
      let heading = this.chance.spread(Math.PI);
      const points = Array.from({ length: 7 }, () => {
        heading += this.chance.spread(0.8);
        at = { x: at.x + Math.cos(heading) * step, y: at.y + Math.sin(heading) * step };
        return at;
      });
      this.line(colour, width, points);
    }
  }

  /** Slabs, planks or plates, each a little different, with lit and shaded edges. */
  courses(width: number, height: number, joint: number, stagger = 0, variety = 0.12): void {
    for (let row = 0; row * height < this.height - 1e-6; row++) {
      const [y, shift] = [row * height, ((row * stagger) % 1) * width];
      for (let x = shift - width; x < this.width; x += width) {
        const shade = this.chance.spread(variety);
        const tint = shade > 0 ? `rgb(255 245 230 / ${shade / 2})` : `rgb(0 0 0 / ${-shade})`;
        this.rect(tint, x, y, width, height);
        this.rect('#ffffff22', x, y + joint, width, joint);
        this.rect('#ffffff18', x + joint, y, joint, height);
        this.rect('#00000070', x, y, width, joint);
        this.rect('#00000070', x, y, joint, height);
      }
    }
  }

  /** Calls back with the corner of each cell of a grid. */
  each(step: number, paint: (x: number, y: number) => void): void {
    for (let y = 0; y < this.height - 1e-6; y += step) {
      for (let x = 0; x < this.width - 1e-6; x += step) paint(x, y);
    }
  }

  rivets(step: number, inset: number, radius: number): void {
    this.each(step, (left, top) => {
      for (const x of [left + inset, left + step - inset]) {
        for (const y of [top + inset, top + step - inset]) {
          this.dot('#00000070', x + radius * 0.4, y + radius * 0.4, radius);
          this.dot('#ffffff60', x, y, radius * 0.75);
        }
      }
    });
  }

  stripes(colour: string, step: number): void {
    for (let x = -this.height - step; x < this.width + step; x += step) {
      this.line(colour, step * 0.354, [
        { x: x - step, y: -step },
        { x: x + this.height + step, y: this.height + step },
      ]);
    }
  }

  anywhere(): Vec {
    return { x: this.chance.between(0, this.width), y: this.chance.between(0, this.height) };
  }

  /** Repeats a canvas, each of whose pixels is the given size here. */
  pattern(source: HTMLCanvasElement, pixelWidth: number, pixelHeight = pixelWidth): CanvasPattern {
    const pattern = this.context.createPattern(source, 'repeat');
    if (!pattern) throw new Error('This display cannot paint textures.');
    pattern.setTransform(new DOMMatrix().scale(pixelWidth, pixelHeight));
    return pattern;
  }

  texture(fine: boolean): CanvasTexture {
    const texture = new CanvasTexture(this.context.canvas);
    texture.colorSpace = SRGBColorSpace;
    texture.wrapS = RepeatWrapping;
    texture.wrapT = RepeatWrapping;
    if (fine) texture.anisotropy = 8;
    else texture.minFilter = LinearMipmapNearestFilter;
    return texture;
  }

  private trace(points: Vec[]): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
  }
}
