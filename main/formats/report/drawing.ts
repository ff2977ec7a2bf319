import type { Vec } from '../../../shared/geometry.ts';
import { html, type Markup } from '../html.ts';
import type { Pdf } from '../pdf.ts';

export interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
}

export interface Label {
  text: string;
  /** On the baseline. */
  at: Vec;
  size: number;
  colour: string;
  anchor: 'start' | 'middle' | 'end';
}

/** A picture that both reports can show: SVG paths in order, then labels. */
export interface Drawing {
  title: string;
  width: number;
  height: number;
  paths: (Paint & { path: string })[];
  labels: Label[];
}

const ANCHOR_SHARE = { start: 0, middle: 0.5, end: 1 };

function short(value: number): number {
  return Number(value.toFixed(2));
}

export function line(points: Vec[]): string {
  return points.map(({ x, y }, index) => `${index ? 'L' : 'M'}${short(x)} ${short(y)}`).join('');
}

export function polygon(points: Vec[]): string {
  return `${line(points)}Z`;
}

export function box({ x, y }: Vec, width: number, height: number): string {
  return `M${short(x)} ${short(y)}h${short(width)}v${short(height)}h${short(-width)}Z`;
}

export function circle({ x, y }: Vec, radius: number): string {
  const half = (across: number): string => `a${short(radius)} ${short(radius)} 0 1 0 ${across} 0`;
  const diameter = 2 * short(radius);
  return `M${short(x - radius)} ${short(y)}${half(diameter)}${half(-diameter)}Z`;
}

/** Adds shapes of one paint as a single path, which keeps a board of many squares small. */
export function paint(drawing: Drawing, shapes: string[], how: Paint): void {
  if (shapes.length > 0) drawing.paths.push({ path: shapes.join(''), ...how });
}

export function svgOf({ title, width, height, paths, labels }: Drawing): Markup {
  const shapes = paths.map(({ path, fill = 'none', stroke, width: weight, opacity }) => {
    const outline = stroke && html` stroke="${stroke}" stroke-width="${short(weight ?? 1)}"`;
    const faint = opacity !== undefined && html` opacity="${opacity}"`;
    return html`<path d="${path}" fill="${fill}"${outline}${faint}/>`;
  });
  const texts = labels.map(
    ({ text, at, size, colour, anchor }) =>
      html`<text x="${short(at.x)}" y="${short(at.y)}" font-size="${short(size)}" fill="${colour}" text-anchor="${anchor}">${text}</text>`,
  );
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${title}" stroke-linecap="round" stroke-linejoin="round">${shapes}${texts}</svg>`;
}

export function drawInPdf(pdf: Pdf, drawing: Drawing, corner: Vec, scale: number): void {
  pdf.save().translate(corner.x, corner.y).scale(scale).lineCap('round').lineJoin('round');
  for (const { path, fill, stroke, width = 1, opacity = 1 } of drawing.paths) {
    pdf.opacity(opacity).lineWidth(width).path(path);
    if (fill && stroke) pdf.fillAndStroke(fill, stroke);
    else if (fill) pdf.fill(fill);
    else pdf.stroke(stroke);
  }
  pdf.restore();
  for (const { text, at, size, colour, anchor } of drawing.labels) {
    pdf
      .font('body')
      .fontSize(size * scale)
      .fillColor(colour);
    const x = corner.x + at.x * scale - pdf.widthOfString(text) * ANCHOR_SHARE[anchor];
    pdf.text(text, x, corner.y + at.y * scale, { lineBreak: false, baseline: 'alphabetic' });
  }
}
