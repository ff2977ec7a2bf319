import { readFileSync, writeFileSync } from 'node:fs';
import { Refusal } from '../../../../shared/refusal.ts';
import { type Command, columns, type Printout, withRecovery } from '../command.ts';
import { withFile } from './files.ts';

export const backups: Command = {
  name: 'backups',
  usage: ['[--new] [--out FILE]'],
  summary: 'List the backups, newest first. --new makes one first; --out writes one to a file.',
  options: ['out'],
  switches: ['new'],
  run: (flags, locations) =>
    withRecovery<Printout>(flags, locations, async (api) => {
      const out = flags.optional('out');
      if (out !== undefined) {
        const { base64 } = await api.ask('saves.toFile', {});
        withFile(out, () => writeFileSync(out, base64, 'base64'));
        return { json: { out }, text: `Wrote ${out}.` };
      }
      const status = await api.ask(flags.has('new') ? 'saves.backUp' : 'saves.status', {});
      const rows = status.backups.map(({ id, bytes }) => [id, `${Math.ceil(bytes / 1024)} kB`]);
      const text = rows.length > 0 ? columns(rows) : `There are no backups in ${status.folder}.`;
      return { json: status.backups, text };
    }),
};

export const restore: Command = {
  name: 'restore',
  usage: ['[ID | --file FILE]'],
  summary: 'Go back to a backup, the newest unless named. What it replaces is backed up first.',
  options: ['file'],
  maxPositionals: 1,
  run: (flags, locations) =>
    withRecovery<Printout>(flags, locations, async (api) => {
      const file = flags.optional('file');
      if (file !== undefined) {
        const base64 = withFile(file, () => readFileSync(file, 'base64'));
        await api.ask('saves.fromFile', { base64 }).catch((error: unknown) => {
          throw error instanceof Refusal ? new Refusal(`${file}: ${error.message}`) : error;
        });
        return { json: { file }, text: `Restored ${file}.` };
      }
      const status = await api.ask('saves.status', {});
      const id = flags.positionals[0] ?? status.backups[0]?.id;
      if (id === undefined) throw new Refusal(`There are no backups in ${status.folder}.`);
      await api.ask('saves.restore', { id });
      return { json: { id }, text: `Restored ${id}.` };
    }),
};
