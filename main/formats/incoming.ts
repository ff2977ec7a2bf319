import { gunzipSync } from 'node:zlib';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { Refusal } from '../../shared/refusal.ts';
import { parseJson } from './json.ts';
import { checkFileSize, LIMITS, megabytes } from './limits.ts';
import { decodeText } from './text.ts';
import { parseXml, type XmlElement } from './xml.ts';

/** A file on its way in, decoded as far as its content allows. */
export interface IncomingFile {
  name: string;
  bytes: Uint8Array;
  text: string;
  /** Set if the text is JSON. */
  json?: unknown;
  /** The root element, if the text is XML. */
  xml?: XmlElement;
}

export interface RawFile {
  name: string;
  bytes: Uint8Array;
}

const ZIP = [0x50, 0x4b];
const GZIP = [0x1f, 0x8b];
const FIRST_PRINTABLE = 0x20;
const TOO_BIG = `It unzips to more than the limit of ${megabytes(LIMITS.unzippedBytes)}.`;
const DAMAGED = 'The archive is cut short or damaged.';

function startsWith(bytes: Uint8Array, signature: number[]): boolean {
  return signature.every((byte, place) => bytes[place] === byte);
}

/** Folders, and the hidden files that macOS and version control add. */
function isClutter(path: string): boolean {
  return path.endsWith('/') || /(^|\/)(\.[^./]|__MACOSX\/)/.test(path);
}

/** Each entry is inflated into the size that it declares, so a false size cannot pass the limit. */
function unzip(bytes: Uint8Array): RawFile[] {
  let entries = 0;
  let total = 0;
  const filter = ({ name, originalSize, size }: UnzipFileInfo): boolean => {
    if (++entries > LIMITS.zipEntries) {
      throw new Refusal(`It holds more than the limit of ${LIMITS.zipEntries} files.`);
    }
    total += Math.max(originalSize, size);
    if (total > LIMITS.unzippedBytes) throw new Refusal(TOO_BIG);
    return !isClutter(name);
  };
  // A first pass reads only the directory, so that too much is refused before any is inflated.
  const wanted = new Set<string>();
  unzipSync(bytes, { filter: (entry) => filter(entry) && !wanted.add(entry.name) });
  const files = unzipSync(bytes, { filter: ({ name }) => wanted.has(name) });
  return Object.entries(files).map(([name, content]) => ({ name, bytes: content }));
}

/** The files in a zip or gzip archive. Nothing, if it is not one. */
export function unpack({ name, bytes }: RawFile): RawFile[] | undefined {
  checkFileSize(bytes.length);
  try {
    if (startsWith(bytes, ZIP) && (bytes[2] ?? 0) < FIRST_PRINTABLE) return unzip(bytes);
    if (!startsWith(bytes, GZIP)) return undefined;
    return [{ name, bytes: gunzipSync(bytes, { maxOutputLength: LIMITS.unzippedBytes }) }];
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(error instanceof RangeError && bytes[0] === GZIP[0] ? TOO_BIG : DAMAGED);
  }
}

export function decodeFile({ name, bytes }: RawFile): IncomingFile {
  const text = decodeText(bytes);
  const first = /\S/.exec(text)?.[0];
  if (first === undefined) throw new Refusal('The file is empty.');
  if (first === '{' || first === '[') return { name, bytes, text, json: parseJson(text) };
  const isXml = first === '<' && !/^\s*<(!doctype\s+)?html/i.test(text);
  return { name, bytes, text, xml: isXml ? parseXml(text) : undefined };
}
