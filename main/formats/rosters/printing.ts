import type { Paper } from '../../../shared/contract/files.ts';
import type { RosterView } from '../../../shared/contract/rosters.ts';
import { type Pdf, writePdf } from '../pdf.ts';
import { Block, RULE } from './block.ts';
import {
  type Composer,
  fighterCard,
  fighterEntry,
  footnotes,
  glossary,
  heading,
} from './blocks.ts';

const GAP = 10;
const LINE_GAP = 2;
const SHRINK = 0.95;
const NARROWEST_COLUMN = 230;

interface Placed {
  block: Block;
  scale: number;
  height: number;
}

function printable({ page }: Pdf): { left: number; top: number; width: number; height: number } {
  const { left, top, right, bottom } = page.margins;
  return { left, top, width: page.width - left - right, height: page.height - top - bottom };
}

/** Sets a block at this width, in smaller type if it would otherwise be too tall. */
function fitted(pdf: Pdf, compose: Composer, width: number, tallest = Infinity): Placed {
  for (let scale = 1; ; scale *= SHRINK) {
    const block = new Block(pdf, width / scale);
    compose(block);
    if (block.height * scale <= tallest) return { block, scale, height: block.height * scale };
  }
}

/** Two cards to a row. A row that does not fit moves whole to the next page. */
export function rosterCardsPdf(
  view: RosterView,
  paper: Paper,
  portraits: Record<string, string>,
): Promise<Buffer> {
  return writePdf(view.name, paper, (pdf) => {
    const page = printable(pdf);
    let y = page.top;
    function rows(composers: Composer[], across: number, { framed = false } = {}): void {
      const width = (page.width - GAP * (across - 1)) / across;
      for (let first = 0; first < composers.length; first += across) {
        const row = composers
          .slice(first, first + across)
          .map((each) => fitted(pdf, each, width, page.height));
        const height = Math.max(...row.map((placed) => placed.height));
        if (y + height > page.top + page.height) {
          pdf.addPage();
          y = page.top;
        }
        for (const [column, { block, scale }] of row.entries()) {
          const x = page.left + column * (width + GAP);
          if (framed) pdf.roundedRect(x, y, width, height, 5).lineWidth(0.8).stroke(RULE);
          block.draw(x, y, scale);
        }
        y += height + (framed ? GAP : LINE_GAP);
      }
    }
    const cards = view.fighters.map((fighter): Composer => {
      const portrait = Object.hasOwn(portraits, fighter.id) ? portraits[fighter.id] : undefined;
      return (block) => fighterCard(block, fighter, portrait);
    });
    rows([(block) => heading(block, view)], 1);
    rows(cards, 2, { framed: true });
    rows(glossary(view), 3);
    rows(footnotes(view), 1);
  });
}

/** Fills columns from the top. Nothing, if the blocks do not all fit. */
function inColumns(
  blocks: Block[],
  columns: number,
  height: number,
): { column: number; y: number }[] | undefined {
  const even = blocks.reduce((sum, block) => sum + block.height + LINE_GAP, 0) / columns;
  let column = 0;
  let y = 0;
  const places = [];
  for (const block of blocks) {
    const balanced = y >= even && column < columns - 1;
    if (y > 0 && (balanced || y + block.height > height)) [column, y] = [column + 1, 0];
    if (column === columns || y + block.height > height) return undefined;
    places.push({ column, y });
    y += block.height + LINE_GAP;
  }
  return places;
}

/** Always one page: the type shrinks, and columns are added, until everything fits. */
export function rosterSheetPdf(view: RosterView, paper: Paper): Promise<Buffer> {
  return writePdf(view.name, paper, (pdf) => {
    const page = printable(pdf);
    const head = fitted(pdf, (block) => heading(block, view), page.width, page.height / 4);
    head.block.draw(page.left, page.top, head.scale);
    const entries = view.fighters.map(
      (fighter): Composer =>
        (block) =>
          fighterEntry(block, fighter),
    );
    const composers = [...entries, ...footnotes(view)];
    for (let scale = 1.15; ; scale *= SHRINK) {
      const columns = Math.floor(page.width / scale / NARROWEST_COLUMN);
      const pitch = (page.width / scale + GAP) / columns;
      const blocks = composers.map((compose) => fitted(pdf, compose, pitch - GAP).block);
      const places = inColumns(blocks, columns, (page.height - head.height) / scale);
      if (!places) continue;
      for (const [index, { column, y }] of places.entries()) {
        blocks[index]?.draw(
          page.left + column * pitch * scale,
          page.top + head.height + y * scale,
          scale,
        );
      }
      return;
    }
  });
}
