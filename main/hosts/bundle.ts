import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

/**
 * The page may load only its own bundle. meshoptimizer needs WebAssembly, a GLB's pictures are
 * fetched as blobs, and Radix positions its popups with inline styles.
 */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

/** The build puts everything but the page in one flat folder, so no path needs resolving. */
const ASSET_PATH = /^\/assets\/\w[\w.-]*$/;

export interface BundleResponse {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

function respond(status: number, type: string, body: BundleResponse['body']): BundleResponse {
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    'Cross-Origin-Resource-Policy': 'same-origin',
  };
  return { status, headers, body };
}

export function plainResponse(status: number, text: string): BundleResponse {
  return respond(status, 'text/plain; charset=utf-8', text);
}

/** One file of the built renderer, with the headers that both hosts send. */
export async function readBundle(folder: string, urlPath: string): Promise<BundleResponse> {
  const notFound = plainResponse(404, 'Not found.');
  if (urlPath !== '/' && !ASSET_PATH.test(urlPath)) return notFound;
  const file = join(folder, urlPath === '/' ? 'index.html' : urlPath);
  try {
    const type = MEDIA_TYPES[extname(file)] ?? 'application/octet-stream';
    return respond(200, type, await readFile(file));
  } catch {
    return notFound;
  }
}
