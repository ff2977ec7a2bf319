import { inflateSync } from 'node:zlib';

function streamOf(object: string): string {
  const bytes = /stream\n([\s\S]*)\nendstream/.exec(object)?.[1] ?? '';
  return inflateSync(Buffer.from(bytes, 'latin1')).toString('latin1');
}

/** A font's glyphs as text, by number, from its ToUnicode table. */
function lettersOf(table: string): string[] {
  const ranges = table.match(/\[.*\]/g)?.join() ?? '';
  return [...ranges.matchAll(/<([\da-f ]*)>/g)].map(([, units = '']) =>
    String.fromCharCode(...units.split(' ').map((unit) => Number.parseInt(unit, 16))),
  );
}

/** For tests: the text of a PDF from `writePdf`, as a reader would copy it, a line for each run. */
export function pdfText(pdf: Buffer): string {
  const source = pdf.toString('latin1');
  const found = [...source.matchAll(/^(\d+) 0 obj\n([\s\S]*?)\nendobj/gm)];
  const objects = new Map(found.map(([, number, body]) => [number, body]));
  const referred = (from: string, key: string): string =>
    objects.get(new RegExp(`/${key} (\\d+) 0 R`).exec(from)?.[1]) ?? '';
  const pages = [...objects.values()].filter((body) => body?.includes('/Type /Page\n'));
  const runs = pages.flatMap((page = '') => {
    const resources = referred(page, 'Resources');
    const blocks = streamOf(referred(page, 'Contents')).matchAll(/\/(F\d+) .* Tf\n([^E]*)ET/g);
    return [...blocks].map(([, font = '', shown = '']) => {
      const letters = lettersOf(streamOf(referred(referred(resources, font), 'ToUnicode')));
      const glyphs = shown.match(/<[\da-f]+>/g)?.flatMap((run) => run.match(/[\da-f]{4}/g) ?? []);
      return glyphs?.map((glyph) => letters[Number.parseInt(glyph, 16)]).join('');
    });
  });
  return runs.join('\n');
}
