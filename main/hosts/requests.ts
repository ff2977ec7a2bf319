import { z } from 'zod';
import { MAX_REQUEST_BYTES, TOO_LARGE } from '../../shared/wire.ts';
import type { Api } from '../api/api.ts';

const requestSchema = z.object({
  id: z.number(),
  method: z.string(),
  input: z.unknown().optional(),
});

function readRequest(text: string): z.infer<typeof requestSchema> | undefined {
  try {
    return requestSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function refusal(error: string): string {
  return JSON.stringify({ id: null, reply: { ok: false, error } });
}

/** Turns one message from the renderer into its reply. Never rejects. */
export async function answerRequest(api: Api, text: unknown): Promise<string> {
  if (typeof text !== 'string') return refusal('A request must be text.');
  if (text.length > MAX_REQUEST_BYTES) return refusal(TOO_LARGE);
  const request = readRequest(text);
  if (!request) return refusal('A request must be JSON with an id and a method.');
  return JSON.stringify({ id: request.id, reply: await api.call(request.method, request.input) });
}

export function forwardPushes(api: Api, send: (message: string) => void): () => void {
  return api.onPush((push) => send(JSON.stringify({ push })));
}
