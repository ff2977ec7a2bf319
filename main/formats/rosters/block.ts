import type { Stat } from '../../../shared/scene.ts';
import type { Font, Pdf } from '../pdf.ts';

export interface Style {
  font: Font;
  size: number;
  colour: string;
}

interface Span {
  left?: number;
  right?: number;
  align?: 'left' | 'center' | 'right';
}

export const INK = '#1d1b18';
export const SOFT_INK = '#5a554c';
export const RULE = '#b5afa3';
export const WASH = '#f0ede6';

/** With a height of its own, pdfkit never starts a page in the middle of some text. */
const ENDLESS = 1e7;
const STAT_LABEL: Style = { font: 'body', size: 6, colour: SOFT_INK };
const STAT_PADDING = 5;

/** Text and rules that are measured first, so that they can be placed whole and drawn later. */
export class Block {
  height = 0;
  readonly width: number;
  readonly #pdf: Pdf;
  readonly #strokes: (() => void)[] = [];

  constructor(pdf: Pdf, width: number) {
    this.#pdf = pdf;
    this.width = width;
  }

  widthOf(text: string, style: Style): number {
    return this.#use(style).widthOfString(text);
  }

  /** Sets text at a height without moving down, and returns where it ends. */
  put(text: string, style: Style, top: number, { left = 0, right = 0, align }: Span = {}): number {
    const options = { width: this.width - left - right, align, height: ENDLESS };
    this.#strokes.push(() => {
      this.#use(style).fillColor(style.colour).text(text, left, top, options);
    });
    return top + this.#use(style).heightOfString(text, options);
  }

  text(text: string | undefined, style: Style, span?: Span): void {
    if (text) this.height = this.put(text, style, this.height, span) + 1;
  }

  /** A strip of labelled values, on as many rows as it needs. */
  stats(stats: Stat[], value: Style, { left = 0, right = 0 }: Span = {}): void {
    const room = this.width - left - right;
    const rows: { stat: Stat; width: number }[][] = [];
    const used = (row: { width: number }[]): number =>
      row.reduce((sum, { width }) => sum + width, 0);
    for (const stat of stats) {
      const needed = Math.max(
        this.widthOf(stat.label, STAT_LABEL),
        this.widthOf(stat.value, value),
      );
      const cell = { stat, width: Math.min(room, needed + STAT_PADDING) };
      const row = rows.at(-1);
      if (row && used(row) + cell.width <= room) row.push(cell);
      else rows.push([cell]);
    }
    for (const row of rows) {
      const top = this.height;
      const spare = (room - used(row)) / row.length;
      let bottom = top;
      let from = left;
      this.paint((pdf) => pdf.roundedRect(left, top, room, bottom - top, 2).fill(WASH));
      for (const { stat, width } of row) {
        const span = {
          left: from,
          right: this.width - from - width - spare,
          align: 'center',
        } as const;
        const under = this.put(stat.label, STAT_LABEL, top + 1.5, span);
        bottom = Math.max(bottom, this.put(stat.value, value, under, span) + 1.5);
        from += width + spare;
      }
      this.height = bottom + 2;
    }
  }

  /** Draws in the block's own coordinates, when the block is drawn. */
  paint(stroke: (pdf: Pdf) => unknown): void {
    this.#strokes.push(() => {
      stroke(this.#pdf);
    });
  }

  draw(x: number, y: number, scale = 1): void {
    this.#pdf.save().translate(x, y).scale(scale);
    for (const stroke of this.#strokes) stroke();
    this.#pdf.restore();
  }

  #use({ font, size }: Style): Pdf {
    return this.#pdf.font(font).fontSize(size);
  }
}
