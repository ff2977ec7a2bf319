import type { FILE_METHODS } from '../../../shared/contract/files.ts';
import type { Item } from '../../../shared/contract/library.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { safeFileName } from '../../formats/text.ts';
import type { Handlers, Services } from '../services.ts';
import { importFiles } from './importing.ts';
import { EXPORTERS } from './registry.ts';

function exportable({ store, games, contents }: Services): Omit<Item, 'updatedAt'>[] {
  const starters = games
    .flatMap((game) => game.recruitment.starters(contents.of(game)))
    .map((roster) => ({ ...roster, kind: 'roster' as const }));
  return [...store.items.list(), ...starters]
    .filter(({ kind }) => kind !== 'system')
    .map(({ kind, id, game, name }) => ({ kind, id, game, name }));
}

export const fileHandlers: Handlers<keyof typeof FILE_METHODS> = {
  'files.preview': (request, services) =>
    services.store.rehearse(() => importFiles(request, services)),

  'files.import': (request, services) =>
    services.store.transaction(() => {
      const { found, refused } = importFiles(request, services);
      if (refused[0] !== undefined && !request.skipRefused) throw new Refusal(refused[0]);
      return found;
    }),

  'files.list': (_, services) => exportable(services),

  'files.formats': ({ kind }) =>
    EXPORTERS.filter((exporter) => exporter.kind === kind).map(
      ({ format, label, hint, paged, illustrated }) => ({
        format,
        label,
        hint,
        paged,
        illustrated,
      }),
    ),

  async 'files.export'(request, services) {
    const item = exportable(services).find(({ id }) => id === request.id);
    if (!item) throw new Refusal(`There is nothing with the id "${request.id}".`);
    const offered = EXPORTERS.filter(({ kind }) => kind === item.kind);
    const exporter = offered.find(({ format }) => format === request.format);
    if (!exporter) {
      const formats = offered.map(({ format }) => format).join(', ');
      throw new Refusal(`A ${item.kind} has no ${request.format} format. It has: ${formats}.`);
    }
    const content = await exporter.write(request, services);
    return {
      name: safeFileName(item.name, exporter.extension),
      mediaType: exporter.mediaType,
      base64: Buffer.from(content).toString('base64'),
    };
  },
};
