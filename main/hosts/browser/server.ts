import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { Refusal } from '../../../shared/refusal.ts';
import { MAX_REQUEST_BYTES, SOCKET_PATH } from '../../../shared/wire.ts';
import type { Api } from '../../api/api.ts';
import { type BundleResponse, plainResponse, readBundle } from '../bundle.ts';
import { answerRequest, forwardPushes } from '../requests.ts';

// An `import` would also load Node's whole HTTP client, which slows every launch.
const { createServer } = process.getBuiltinModule('node:http');

const LOOPBACK = '127.0.0.1';
/** Browsers remember zoom and download permission by port, so we keep to one while it is free. */
const USUAL_PORT = 41736;
const NEEDS_TOKEN = 'Open the address that Sightline printed when it started, token included.';

export interface BrowserHost {
  url: string;
  close(): Promise<void>;
}

/** The URL asked for, unless another site sent the request or points its own name at us. */
function ownUrl(request: IncomingMessage): URL | null {
  const { host, origin } = request.headers;
  const port = request.socket.localPort;
  if (host !== `${LOOPBACK}:${port}` && host !== `localhost:${port}`) return null;
  if (origin !== undefined && origin !== `http://${host}`) return null;
  return request.url?.startsWith('/') ? URL.parse(`http://${host}${request.url}`) : null;
}

function hasToken(url: URL, token: string): boolean {
  const given = Buffer.from(url.searchParams.get('token') ?? '');
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}

async function page(
  request: IncomingMessage,
  token: string,
  rendererDir: string,
): Promise<BundleResponse> {
  const url = ownUrl(request);
  if (!url) return plainResponse(403, 'Sightline answers only its own page.');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return plainResponse(405, 'Only GET is served.');
  }
  // Scripts and fonts are the same for everyone. Saves are reached only through the socket.
  if (url.pathname === '/' && !hasToken(url, token)) return plainResponse(403, NEEDS_TOKEN);
  return readBundle(rendererDir, url.pathname);
}

function serveSocket(api: Api, socket: WebSocket): void {
  const stopPushes = forwardPushes(api, (message) => socket.send(message));
  socket.on('close', stopPushes);
  // ws has already closed a socket that broke the protocol or the payload cap.
  socket.on('error', stopPushes);
  socket.on('message', (data, isBinary) => {
    const text = !isBinary && Buffer.isBuffer(data) ? data.toString() : undefined;
    answerRequest(api, text).then((reply) => socket.send(reply), console.error);
  });
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw new Refusal(`Port ${port} is ${inUse ? 'in use' : 'not allowed'}. Choose another.`);
  }
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('Expected a TCP address');
  return address.port;
}

export async function startBrowserHost(
  api: Api,
  rendererDir: string,
  port: number | undefined,
): Promise<BrowserHost> {
  const token = randomBytes(24).toString('hex');
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });
  const server = createServer((request, response) => {
    page(request, token, rendererDir).then(
      ({ status, headers, body }) => response.writeHead(status, headers).end(body),
      console.error,
    );
  });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => {
      stream.destroy();
    });
    const url = ownUrl(request);
    if (url?.pathname === SOCKET_PATH && request.headers.origin && hasToken(url, token)) {
      sockets.handleUpgrade(request, stream, head, (socket) => serveSocket(api, socket));
    } else {
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  return {
    url: `http://${LOOPBACK}:${await listen(server, port)}/?token=${token}`,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
