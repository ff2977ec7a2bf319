import type { Font, Pdf } from '../pdf.ts';
import { INK } from './inks.ts';

export interface Paragraph {
  text: string;
  size?: number;
  font?: Font;
  colour?: string;
  /** Points of space above it. */
  gap?: number;
  /** A member's colour, shown before the text. */
  dot?: string;
}

const BODY_SIZE = 8.5;
const MARGINS = { top: 44, bottom: 50, left: 44, right: 44 };

/** Sets things one below another, and turns the page when the next would not fit. */
export class Flow {
  readonly pdf: Pdf;
  readonly left = MARGINS.left;
  readonly width: number;
  y = MARGINS.top;

  constructor(pdf: Pdf) {
    this.pdf = pdf;
    this.width = pdf.page.width - MARGINS.left - MARGINS.right;
    pdf.options.margin = undefined;
    pdf.options.margins = MARGINS;
    pdf.page.margins = { ...MARGINS };
  }

  /** Something taller than a page starts where it is, and runs on. */
  makeRoom(height: number): void {
    const bottom = this.pdf.page.height - MARGINS.bottom;
    if (this.y + height <= bottom || height > bottom - MARGINS.top) return;
    this.pdf.addPage();
    this.y = MARGINS.top;
  }

  heightOf(paragraphs: Paragraph[], width = this.width): number {
    const heights = paragraphs.map((paragraph) => {
      const options = { width: width - this.#use(paragraph) };
      return (paragraph.gap ?? 0) + this.pdf.heightOfString(paragraph.text, options);
    });
    return heights.reduce((sum, height) => sum + height, 0);
  }

  write(paragraphs: Paragraph[], left = this.left, width = this.width): void {
    for (const paragraph of paragraphs) {
      const { text, dot, gap = 0, size = BODY_SIZE } = paragraph;
      this.makeRoom(gap + size * 1.3);
      this.y += gap;
      if (dot) this.pdf.circle(left + size * 0.33, this.y + size * 0.58, size * 0.33).fill(dot);
      const indent = this.#use(paragraph);
      this.y = this.pdf.text(text, left + indent, this.y, { width: width - indent }).y;
    }
  }

  /** Columns that start level, on one page. `edges` are their left sides and widths. */
  row(columns: Paragraph[][], edges: { left: number; width: number }[]): void {
    const heights = columns.map((column, index) => this.heightOf(column, edges[index]?.width));
    this.makeRoom(Math.max(...heights));
    let top = this.y;
    let bottom = top;
    for (const [index, column] of columns.entries()) {
      const { page } = this.pdf;
      this.y = top;
      this.write(column, edges[index]?.left, edges[index]?.width);
      // A column that ran over the page leaves the next to start below it.
      if (this.pdf.page !== page) top = bottom = this.y;
      bottom = Math.max(bottom, this.y);
    }
    this.y = bottom;
  }

  /** So many equal columns across the page. */
  columns(count: number, gutter: number): { left: number; width: number }[] {
    const width = (this.width - gutter * (count - 1)) / count;
    return Array.from({ length: count }, (_, index) => ({
      left: this.left + index * (width + gutter),
      width,
    }));
  }

  rule(gap: number): void {
    const { pdf, left, width } = this;
    const y = this.y + gap;
    pdf
      .moveTo(left, y)
      .lineTo(left + width, y)
      .lineWidth(0.6)
      .stroke(INK.rule);
    this.y = y + gap;
  }

  numberPages(): void {
    const { pdf } = this;
    const { count } = pdf.bufferedPageRange();
    for (let page = 0; page < count; page++) {
      pdf.switchToPage(page);
      const text = `Made with Sightline · ${page + 1} of ${count}`;
      this.#use({ text, size: 7, colour: INK.muted });
      pdf.text(text, this.left, pdf.page.height - MARGINS.bottom + 18, { lineBreak: false });
    }
  }

  /** Selects a paragraph's type, and returns its indent. */
  #use({ font = 'body', size = BODY_SIZE, colour = INK.text, dot }: Paragraph): number {
    this.pdf.font(font).fontSize(size).fillColor(colour);
    return dot ? size : 0;
  }
}
