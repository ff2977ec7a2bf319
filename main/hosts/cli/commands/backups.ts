import { Refusal } from '../../../../shared/refusal.ts';
import { type Command, columns, withRecovery } from '../command.ts';

export const backups: Command = {
  name: 'backups',
  usage: ['[--new]'],
  summary: 'List the backups, newest first. With --new, make one first.',
  options: [],
  switches: ['new'],
  run: (flags, locations) =>
    withRecovery(flags, locations, async (api) => {
      const status = await api.ask(flags.has('new') ? 'saves.backUp' : 'saves.status', {});
      const rows = status.backups.map(({ id, bytes }) => [id, `${Math.ceil(bytes / 1024)} kB`]);
      const text = rows.length > 0 ? columns(rows) : `There are no backups in ${status.folder}.`;
      return { json: status.backups, text };
    }),
};

export const restore: Command = {
  name: 'restore',
  usage: ['[ID]'],
  summary: 'Go back to a backup, the newest unless named. What it replaces is backed up first.',
  options: [],
  maxPositionals: 1,
  run: (flags, locations) =>
    withRecovery(flags, locations, async (api) => {
      const status = await api.ask('saves.status', {});
      const id = flags.positionals[0] ?? status.backups[0]?.id;
      if (id === undefined) throw new Refusal(`There are no backups in ${status.folder}.`);
      await api.ask('saves.restore', { id });
      return { json: { id }, text: `Restored ${id}.` };
    }),
};
