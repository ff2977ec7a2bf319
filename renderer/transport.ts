import type { Input, MethodName, Output, Push, Reply } from '../shared/contract/index.ts';
import { Refusal } from '../shared/refusal.ts';
import {
  BRIDGE_NAME,
  type Bridge,
  MAX_REQUEST_BYTES,
  SOCKET_PATH,
  TOO_LARGE,
} from '../shared/wire.ts';

declare global {
  interface Window {
    [BRIDGE_NAME]?: Bridge;
  }
}

/** A reply's value has the type of whichever method was called, which only its caller knows. */
type Message = { id: number; reply: Reply<never> } | { push: Push };

const RETRY_MS = 1000;
const DISCONNECTED = 'Sightline is not running. Start it again: everything so far is saved.';

const waiting = new Map<number, (reply: Reply<never>) => void>();
const pushListeners = new Set<(push: Push) => void>();
const connectionListeners = new Set<(connected: boolean) => void>();
let connected = true;
let lastId = 0;
let send: Bridge['send'] | undefined;

function receive(text: string): void {
  const message: Message = JSON.parse(text);
  if ('push' in message) {
    for (const listener of pushListeners) listener(message.push);
    return;
  }
  waiting.get(message.id)?.(message.reply);
  waiting.delete(message.id);
}

function setConnected(now: boolean): void {
  if (!now) {
    for (const settle of waiting.values()) settle({ ok: false, error: DISCONNECTED });
    waiting.clear();
  }
  if (now === connected) return;
  connected = now;
  for (const listener of connectionListeners) listener(now);
}

function connectSocket(): Bridge['send'] {
  const address = `ws://${location.host}${SOCKET_PATH}${location.search}`;
  const unsent: string[] = [];
  const open = (): WebSocket => {
    const opening = new WebSocket(address);
    opening.addEventListener('message', (event) => receive(event.data));
    opening.addEventListener('open', () => {
      for (const request of unsent.splice(0)) opening.send(request);
      setConnected(true);
    });
    opening.addEventListener('close', () => {
      unsent.length = 0;
      setConnected(false);
      setTimeout(() => {
        socket = open();
      }, RETRY_MS);
    });
    return opening;
  };
  let socket = open();
  return (request) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(request);
    else unsent.push(request);
  };
}

function connect(): Bridge['send'] {
  const bridge = window[BRIDGE_NAME];
  if (!bridge) return connectSocket();
  bridge.onMessage(receive);
  return (request) => bridge.send(request);
}

/** Calls the main process. Rejects with a `Refusal` whose message is fit to show. */
export function call<M extends MethodName>(method: M, input: Input<M>): Promise<Output<M>> {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    const request = JSON.stringify({ id, method, input });
    if (!connected) throw new Refusal(DISCONNECTED);
    if (request.length > MAX_REQUEST_BYTES) throw new Refusal(TOO_LARGE);
    waiting.set(id, (reply) =>
      reply.ok ? resolve(reply.value) : reject(new Refusal(reply.error)),
    );
    send ??= connect();
    send(request);
  });
}

export function onPush(listener: (push: Push) => void): () => void {
  pushListeners.add(listener);
  return () => {
    pushListeners.delete(listener);
  };
}

/** Reports each loss and return of the main process. Pushes in between are missed: reload. */
export function onConnection(listener: (connected: boolean) => void): () => void {
  connectionListeners.add(listener);
  return () => {
    connectionListeners.delete(listener);
  };
}
