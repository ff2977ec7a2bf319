import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import PDFDocument from 'pdfkit';
import { figureMesh } from '../../renderer/miniatures/figure-geometry.ts';
import { bestTurn, closeUp, onPlinth } from '../../renderer/miniatures/studio.ts';
import { encodePng } from './png.ts';
import { type Entry, factionSheets, partSheets } from './sheets.ts';

const CELL = 240;
const LABEL = 18;
const HEADING = 36;
const COLUMNS = 7;

const { values } = parseArgs({
  options: {
    out: { type: 'string', default: 'contact-sheet.pdf' },
    assets: { type: 'string', default: join(import.meta.dirname, '../../assets') },
    only: { type: 'string', default: '' },
    turn: { type: 'string' },
    portraits: { type: 'boolean', default: false },
  },
});

function addSheet(pdf: PDFKit.PDFDocument, title: string, entries: Entry[]): void {
  const width = COLUMNS * CELL;
  const height = HEADING + Math.ceil(entries.length / COLUMNS) * (CELL + LABEL);
  pdf.addPage({ size: [width, height], margin: 0 });
  pdf.rect(0, 0, width, height).fill('#3a3835');
  pdf.fill('#f0e8d8').fontSize(20).text(title, 12, 10).fontSize(13);
  const triangles = entries.map(({ name, figure }, index) => {
    const x = (index % COLUMNS) * CELL;
    const y = HEADING + Math.floor(index / COLUMNS) * (CELL + LABEL);
    const mesh = figureMesh(figure);
    const turn = Number(values.turn ?? bestTurn(figure));
    const pixels = values.portraits ? closeUp(mesh, turn, CELL) : onPlinth(mesh)(turn, CELL);
    pdf.image(encodePng(pixels, CELL), x, y);
    pdf.text(name, x, y + CELL, { width: CELL, height: LABEL, align: 'center' });
    return mesh.indices.length / 3;
  });
  const range = `${Math.min(...triangles)} to ${Math.max(...triangles)} triangles`;
  console.log(`${title}: ${entries.length} figures, ${range}`);
}

const pdf = new PDFDocument({ autoFirstPage: false });
pdf.pipe(createWriteStream(values.out));
for (const [title, entries] of [...factionSheets(values.assets), ...partSheets()]) {
  if (title.includes(values.only)) addSheet(pdf, title, entries);
}
pdf.end();
