/** Without a byte-order mark, UTF-16 shows itself by the zero beside a first ASCII letter. */
function wideEncoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(wideEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Windows programs save when they are not asked for Unicode.
    return new TextDecoder(wideEncoding(bytes) ?? 'windows-1252').decode(bytes);
  }
}

/** UTF-8, UTF-16 or Windows-1252, without its byte-order mark and with plain line ends. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replaceAll(/\r\n?/g, '\n');
}

const LONGEST_FILE_NAME = 60;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name that every file system takes, and that cannot lead to another folder. */
export function safeFileName(name: string, extension: string): string {
  const plain = name.replaceAll(/[\p{Cc}\p{Cf}\\/:*?"<>|\s]+/gu, ' ');
  const short = Array.from(plain).slice(0, LONGEST_FILE_NAME).join('');
  const stem = short.replaceAll(/^[. ]+|[. ]+$/g, '') || 'Untitled';
  return `${WINDOWS_DEVICES.test(stem) ? '_' : ''}${stem}.${extension}`;
}

/** A name as one line, without the padding and control characters that files leave in it. */
export function oneLine(text: string): string {
  return text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
}
