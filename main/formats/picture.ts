import { Refusal } from '../../shared/refusal.ts';
import { megabytes } from './limits.ts';

export interface Picture {
  bytes: Buffer;
  mediaType: string;
  width: number;
  height: number;
}

type Size = [width: number, height: number];

const MOST_BYTES = 40 * 1024 * 1024;
const LONGEST_SIDE = 16_384;
const MOST_MEGAPIXELS = 150;
const JPEG_NOT_FRAMES = [0xc4, 0xc8, 0xcc];

function jpegSize(bytes: Buffer): Size {
  for (let place = 2; ; place += 2 + bytes.readUInt16BE(place + 2)) {
    const marker = bytes.readUInt8(place + 1);
    if (marker >> 4 === 0xc && !JPEG_NOT_FRAMES.includes(marker)) {
      return [bytes.readUInt16BE(place + 7), bytes.readUInt16BE(place + 5)];
    }
  }
}

function webpSize(bytes: Buffer): Size {
  const chunk = bytes.toString('latin1', 12, 16);
  if (chunk === 'VP8X') return [bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1];
  if (chunk === 'VP8 ') return [bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff];
  const packed = bytes.readUInt32LE(21);
  return [(packed & 0x3fff) + 1, ((packed >> 14) & 0x3fff) + 1];
}

function headerOf(bytes: Buffer): [mediaType: string, size: Size] {
  const start = bytes.toString('latin1', 0, 12);
  if (start.startsWith('\x89PNG')) {
    return ['image/png', [bytes.readUInt32BE(16), bytes.readUInt32BE(20)]];
  }
  if (start.startsWith('\xff\xd8')) return ['image/jpeg', jpegSize(bytes)];
  if (start.startsWith('RIFF') && start.endsWith('WEBP')) return ['image/webp', webpSize(bytes)];
  throw new Refusal('Its picture is not a PNG, JPEG or WebP.');
}

/** Reads only the header, so that a picture too large to decode is refused at once. */
export function readPicture(bytes: Buffer): Picture {
  if (bytes.length > MOST_BYTES) {
    throw new Refusal(`Its picture is too large: the limit is ${megabytes(MOST_BYTES)}.`);
  }
  try {
    const [mediaType, [width, height]] = headerOf(bytes);
    if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_MEGAPIXELS * 1e6) {
      const limit = `${LONGEST_SIDE} a side and ${MOST_MEGAPIXELS} million in all`;
      throw new Refusal(`Its picture is ${width} by ${height} pixels: the limit is ${limit}.`);
    }
    return { bytes, mediaType, width, height };
  } catch (error) {
    throw error instanceof RangeError ? new Refusal('Its picture is cut short or damaged.') : error;
  }
}
