import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Input, MethodName, Output, Reply } from '../../shared/contract/index.ts';
import { SOCKET_PATH } from '../../shared/wire.ts';

export interface Client {
  /** Rejects with the refusal's text. */
  call<M extends MethodName>(method: M, input: Input<M>): Promise<Output<M>>;
  /** Sends anything at all, and returns the reply as it came. */
  request(method: string, input: unknown): Promise<Reply<never>>;
}

/** Speaks the renderer's protocol over any channel. Give `receive` each incoming message. */
export function createClient(send: (text: string) => void) {
  const waiting = new Map<number, { resolve(reply: Reply<never>): void; reject(e: Error): void }>();
  // Negative, so that ids never clash with those of a page on the same channel.
  let lastId = 0;
  const request: Client['request'] = (method, input) =>
    new Promise((resolve, reject) => {
      waiting.set(--lastId, { resolve, reject });
      send(JSON.stringify({ id: lastId, method, input }));
    });
  const call: Client['call'] = async (method, input) => {
    const reply = await request(method, input);
    if (!reply.ok) throw new Error(reply.error);
    return reply.value;
  };
  return {
    call,
    request,
    receive(text: string) {
      const { id, reply } = JSON.parse(text);
      waiting.get(id)?.resolve(reply);
      waiting.delete(id);
    },
    disconnect() {
      for (const pending of waiting.values()) pending.reject(new Error('The connection closed'));
      waiting.clear();
    },
  };
}

export function socketAddress(pageUrl: string): string {
  const { host, search } = new URL(pageUrl);
  return `ws://${host}${SOCKET_PATH}${search}`;
}

export async function connect(pageUrl: string): Promise<Client> {
  const socket = new WebSocket(socketAddress(pageUrl), { origin: new URL(pageUrl).origin });
  const client = createClient((text) => socket.send(text, (error) => error && client.disconnect()));
  socket.on('message', (data: Buffer) => client.receive(data.toString()));
  socket.on('close', () => client.disconnect());
  socket.on('error', () => client.disconnect());
  await once(socket, 'open');
  return client;
}
