import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_REQUEST_BYTES } from '../../shared/wire.ts';
import build from '../harness/build.ts';
import { socketAddress } from '../harness/client.ts';
import { scratchFolders } from '../harness/folders.ts';
import { runCli, type Server, startServer } from '../harness/server.ts';
import { testContract } from './contract.ts';

const scratch = scratchFolders();
const MESSAGE_TOO_BIG = 1009;

describe('the built browser host', () => {
  let server: Server;
  let url: URL;

  beforeAll(async () => {
    await build();
    server = await startServer(scratch());
    url = new URL(server.url);
  });

  afterAll(async () => {
    await server.stop();
    expect(server.complaints()).toBe('');
  });

  /** `fetch` would tidy the path and refuse these headers. */
  async function status(path: string, headers = {}, method = 'GET') {
    const sent = request({ host: url.hostname, port: url.port, path, headers, method }).end();
    const [response] = await once(sent, 'response');
    response.resume();
    return response.statusCode;
  }

  async function openSocket(address = socketAddress(server.url), options?: object) {
    const socket = new WebSocket(address, options ?? { origin: url.origin });
    await once(socket, 'open');
    return socket;
  }

  testContract(() => ({ ...server, fetch: (path) => fetch(url.origin + path + url.search) }));

  test('listens on loopback, with a new token at each launch', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{48}$/);
    const second = await startServer(scratch());
    await second.stop();
    expect(new URL(second.url).search).not.toBe(url.search);
  });

  test.each(['', '?token=', `?token=${'0'.repeat(48)}`, `?token=${'%C3%A9'.repeat(48)}`])(
    'refuses the page and the socket with the query "%s"',
    async (query) => {
      expect(await status(`/${query}`)).toBe(403);
      await expect(openSocket(socketAddress(`${url.origin}/${query}`))).rejects.toThrow('403');
    },
  );

  test('refuses another Host, even with the token', async () => {
    const host = `other.invalid:${url.port}`;
    expect(await status(`/${url.search}`, { host })).toBe(403);
    expect(await status(`/${url.search}`, { host: `localhost:${url.port}` })).toBe(200);
    const options = { origin: `http://${host}`, headers: { host } };
    await expect(openSocket(undefined, options)).rejects.toThrow('403');
  });

  test('refuses another Origin, and a socket with none', async () => {
    for (const origin of ['http://other.invalid', 'http://127.0.0.1:1', 'null']) {
      expect(await status(`/${url.search}`, { origin })).toBe(403);
      await expect(openSocket(undefined, { origin })).rejects.toThrow('403');
    }
    await expect(openSocket(undefined, {})).rejects.toThrow('403');
  });

  test.each(['/../main/cli.js', '/assets/../../../package.json', '//', '/%', '/assets/%00'])(
    'finds nothing at the raw path %s',
    async (path) => {
      expect(await status(path + url.search)).toBe(404);
    },
  );

  test('only reads', async () => {
    expect(await status(`/${url.search}`, {}, 'POST')).toBe(405);
  });

  test('refuses a message that is not a request, and carries on', async () => {
    const socket = await openSocket();
    for (const message of ['', '{', 'null', '{"id":"1"}', Buffer.from([0, 255])]) {
      socket.send(message);
      const [answer] = await once(socket, 'message');
      expect(JSON.parse(answer).reply).toMatchObject({ ok: false });
    }
    socket.close();
  });

  test('closes a socket that passes the payload cap, and serves the others', async () => {
    const socket = await openSocket();
    socket.send(Buffer.alloc(MAX_REQUEST_BYTES + 1));
    const [code] = await once(socket, 'close');
    expect(code).toBe(MESSAGE_TOO_BIG);
    expect(await server.request('games.list', {})).toMatchObject({ ok: true });
  });

  test('says so when its port is taken', () => {
    expect(runCli('serve', '--port', url.port, '--data', scratch())).toEqual({
      status: 1,
      stdout: '',
      stderr: `Port ${url.port} is in use. Choose another.\n`,
    });
  });
});
