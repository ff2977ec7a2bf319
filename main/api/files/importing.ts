import type { Imported, ImportPreview } from '../../../shared/contract/files.ts';
import type { Checked } from '../../../shared/contract/index.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { decodeFile, type IncomingFile, type RawFile, unpack } from '../../formats/incoming.ts';
import type { Store } from '../../store/store.ts';
import { Contents } from '../contents.ts';
import type { Services } from '../services.ts';
import type { Arrival, Reader, Target } from './kinds.ts';
import { READERS } from './registry.ts';

type Request = Checked<'files.preview'>;

interface Recognised {
  file: IncomingFile;
  reader: Reader;
  notes: string[];
}

/** Leaves room in a name or an id for the number of a copy. */
const LONGEST_STEM = 190;
const UNKNOWN =
  'This is not a roster, catalogue, map, pack, campaign or battle that Sightline reads.';

function recognise(raw: RawFile): Recognised | undefined {
  const file = decodeFile(raw);
  const reader = READERS.find((each) => each.recognises(file));
  return reader && { file, reader, notes: [] };
}

/** An archive may hold other things besides, such as a licence or an index. */
function recogniseAll(raw: RawFile): Recognised[] {
  const entries = unpack(raw) ?? [raw];
  const known: Recognised[] = [];
  const skipped: string[] = [];
  for (const { name, bytes } of entries) {
    const alone = entries.length === 1;
    const readable = alone || (bytes.length > 0 && !/\.(md|txt|ya?ml)$/i.test(name));
    const found = readable && recognise({ name: alone ? raw.name : `${raw.name}/${name}`, bytes });
    if (found) known.push(found);
    else skipped.push(name);
  }
  const last = known.at(-1);
  if (!last) throw new Refusal(UNKNOWN);
  if (skipped.length > 0) last.notes.push(`Left in the archive: ${skipped.join(', ')}.`);
  return known;
}

/** Copies of a thing have its id with `~2`, `~3` and so on. Those in the bin are left there. */
function placeFor(store: Store, arrival: Arrival): { free: Target; existing?: Target } {
  const { kind } = arrival;
  const live = store.items.list(kind === 'catalogue' || kind === 'map' ? 'pack' : kind);
  const copies: Target[] = [];
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? arrival.id : `${arrival.id.slice(0, LONGEST_STEM)}~${copy}`;
    const item = live.find((each) => each.id === id);
    if (item) copies.push(item);
    if (store.items.revision(id) > 0) continue;
    const numbered = `${arrival.name.slice(0, LONGEST_STEM)} (${copies.length + 1})`;
    const name = copies.length > 0 ? numbered : arrival.name;
    return { free: { id, name, revision: 0 }, existing: copies[0] };
  }
}

function admit(store: Store, arrival: Arrival, from: Recognised, request: Request): Imported {
  const { free, existing } = placeFor(store, arrival);
  const { replace } = request;
  const replacing =
    existing && (arrival.alwaysReplaces || replace === 'all' || replace.includes(existing.id));
  const target = replacing ? { ...existing, name: arrival.name } : free;
  if (replacing) store.items.clearJournals(target.id);
  arrival.save(target);
  const { kind, game, summary, facts = {}, manual = [], unmatched = [], options = [] } = arrival;
  return {
    kind,
    id: target.id,
    name: target.name,
    game,
    file: from.file.name,
    summary,
    facts,
    manual,
    unmatched,
    options,
    sketch: arrival.sketch,
    notes: [...(arrival.notes ?? []), ...from.notes],
    existing:
      existing && !arrival.alwaysReplaces ? { id: existing.id, name: existing.name } : undefined,
  };
}

/** Writes every file that can be read. The caller's transaction decides whether that stands. */
export function importFiles(request: Request, shared: Services): ImportPreview {
  const { store } = shared;
  const refused: string[] = [];
  function orRefused<T>(name: string, work: () => T[]): T[] {
    try {
      return store.transaction(work);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.push(`${name}: ${error.message}`);
      return [];
    }
  }
  const files = request.files
    .flatMap(({ name, base64 }) =>
      orRefused(name, () => recogniseAll({ name, bytes: Buffer.from(base64, 'base64') })),
    )
    .sort((a, b) => READERS.indexOf(a.reader) - READERS.indexOf(b.reader));
  const found = files.flatMap((each) => {
    // Content that is loaded here may be rolled back, so it stays out of the shared cache.
    const services = { ...shared, contents: new Contents(store) };
    return orRefused(each.file.name, () =>
      each.reader
        .read(each.file, services, request.options)
        .map((arrival) => admit(store, arrival, each, request)),
    );
  });
  return { found, refused };
}
