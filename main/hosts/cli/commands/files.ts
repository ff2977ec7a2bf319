import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { type Imported, MAX_FILES, PAPERS } from '../../../../shared/contract/files.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { checkFileSize } from '../../../formats/limits.ts';
import { type Command, columns, withApi } from '../command.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  ENOSPC: 'The disk is full.',
};

export function withFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const cause = 'code' in error ? CAUSES[String(error.code)] : undefined;
    throw new Refusal(`${path}: ${cause ?? error.message}`);
  }
}

function load(name: string): { name: string; base64: string } {
  return withFile(name, () => {
    checkFileSize(statSync(name).size);
    return { name, base64: readFileSync(name, 'base64') };
  });
}

function report({ kind, id, name, summary, manual, unmatched, notes }: Imported): string {
  const remarks = [
    ...(unmatched.length > 0 ? [`Not matched: ${unmatched.join(', ')}`] : []),
    ...(manual.length > 0 ? [`Not automated: ${manual.join(', ')}`] : []),
    ...notes,
  ];
  return [`${name} (${kind} ${id}): ${summary}`, ...remarks].join('\n  ');
}

export const importFiles: Command = {
  name: 'import',
  usage: ['FILE... [--replace] [--dry-run] [--game G]'],
  summary: 'Import rosters, catalogues, maps, packs, campaigns and battles: all of them, or none.',
  options: ['game'],
  switches: ['replace', 'dry-run'],
  maxPositionals: MAX_FILES,
  run(flags, locations) {
    if (flags.positionals.length === 0) throw new Refusal('Name at least one file to import.');
    const game = flags.optional('game');
    const request = {
      files: flags.positionals.map(load),
      replace: flags.has('replace') ? ('all' as const) : [],
      options: Object.fromEntries(game === undefined ? [] : [['game', game]]),
    };
    return withApi(flags, locations, async (api) => {
      const { found, refused } = flags.has('dry-run')
        ? await api.ask('files.preview', request)
        : { found: await api.ask('files.import', request), refused: [] };
      if (refused[0] !== undefined) throw new Refusal(refused[0]);
      // A system file is only the means to read its catalogues.
      const results = found.filter(({ kind }) => kind !== 'system');
      const json = (results.length > 0 ? results : found).map(
        ({ facts, options: _, sketch: __, ...rest }) => ({
          ...rest,
          ...facts,
        }),
      );
      return { json, text: found.map(report).join('\n') };
    });
  },
};

export const list: Command = {
  name: 'list',
  usage: [''],
  summary: 'List the rosters, packs, campaigns and battles, with their ids.',
  options: [],
  run: (flags, locations) =>
    withApi(flags, locations, async (api) => {
      const items = await api.ask('files.list', {});
      const rows = items.map(({ kind, id, game, name }) => [kind, id, game, name]);
      return { json: items, text: columns(rows) };
    }),
};

export const exportItem: Command = {
  name: 'export',
  usage: ['ID --format json|csv|html|pdf|battles-csv|sheet|text --out FILE [--paper a4|letter]'],
  summary: 'Write a roster, pack, campaign or battle to a file.',
  options: ['format', 'out', 'paper'],
  maxPositionals: 1,
  run(flags, locations) {
    const [id] = flags.positionals;
    if (id === undefined) throw new Refusal('Give the id of what to export. "list" shows them.');
    const format = flags.text('format').toLowerCase();
    const out = flags.text('out');
    const wanted = flags.optional('paper') ?? 'a4';
    const paper = PAPERS.find((each) => each === wanted.toUpperCase());
    if (!paper) throw new Refusal('--paper must be a4 or letter.');
    return withApi(flags, locations, async (api) => {
      const { base64 } = await api.ask('files.export', { id, format, paper });
      const bytes = Buffer.from(base64, 'base64');
      withFile(out, () => writeFileSync(out, bytes));
      return { json: { id, format, out, bytes: bytes.length }, text: `Wrote ${out}.` };
    });
  },
};
