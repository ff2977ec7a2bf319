import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import type { Paper } from '../../shared/contract/files.ts';

export type Pdf = PDFKit.PDFDocument;

/** DejaVu, unlike PDF's built-in fonts, has accented Latin, Greek and Cyrillic letters. */
const FONT_FILES = {
  body: 'DejaVuSansCondensed',
  bold: 'DejaVuSansCondensed-Bold',
  italic: 'DejaVuSansCondensed-Oblique',
  display: 'DejaVuSerifCondensed-Bold',
};
export type Font = keyof typeof FONT_FILES;

const PAGE_MARGIN = 28;

function fontPath(file: string): string {
  return createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`);
}

/** A PDF with its first page open, and each `Font` registered under its name. */
export async function writePdf(
  title: string,
  paper: Paper,
  draw: (pdf: Pdf) => void,
): Promise<Buffer> {
  // Loading pdfkit takes longer than most commands do.
  const { default: PdfDocument } = await import('pdfkit');
  const pdf = new PdfDocument({
    size: paper,
    margin: PAGE_MARGIN,
    // pdfkit reads a font's file again at every use if it was first opened under another name.
    font: '',
    bufferPages: true,
    info: { Title: title, Creator: 'Sightline' },
  });
  for (const [font, file] of Object.entries(FONT_FILES)) pdf.registerFont(font, fontPath(file));
  draw(pdf.font('body'));
  pdf.end();
  return buffer(pdf);
}
