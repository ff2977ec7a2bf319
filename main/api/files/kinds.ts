import type { ExportFormat, Imported } from '../../../shared/contract/files.ts';
import type { Checked } from '../../../shared/contract/index.ts';
import type { ItemKind } from '../../../shared/contract/library.ts';
import type { OptionValue } from '../../../shared/game-info.ts';
import type { IncomingFile } from '../../formats/incoming.ts';
import type { Services } from '../services.ts';

/** Where an arrival is to be written. Any journals under this id have been emptied. */
export interface Target {
  id: string;
  name: string;
  /** For `items.save`: 0, unless it replaces an earlier import. */
  revision: number;
}

type Remarks = Partial<
  Pick<Imported, 'facts' | 'manual' | 'unmatched' | 'notes' | 'options' | 'sketch'>
>;

/** Something found in a file. Its `id` is the same whenever the same thing is imported. */
export interface Arrival
  extends Remarks,
    Pick<Imported, 'kind' | 'id' | 'name' | 'game' | 'summary'> {
  /** There is no sense in keeping two of these. */
  alwaysReplaces?: boolean;
  /** Writes it. A preview does so too, and rolls back, so this may touch only the store. */
  save(target: Target): void;
}

export interface Reader {
  /** By content, never by name. */
  recognises(file: IncomingFile): boolean;
  /** Throws a `Refusal` of one sentence, to which the file's name is added. */
  read(file: IncomingFile, services: Services, options: Record<string, OptionValue>): Arrival[];
}

export interface Exporter extends ExportFormat {
  kind: ItemKind;
  extension: string;
  mediaType: string;
  write(
    request: Checked<'files.export'>,
    services: Services,
  ): string | Uint8Array | Promise<string | Uint8Array>;
}
