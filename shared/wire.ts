/**
 * What the two hosts carry between the renderer and the main process. Both send the same JSON
 * text, so nothing can work over one transport and fail over the other.
 *
 * A request is `{ id, method, input }`. The main process sends `{ id, reply }` or `{ push }`.
 */
export interface Bridge {
  send(request: string): void;
  onMessage(listener: (message: string) => void): void;
}

/** The name under which Electron's preload puts its bridge on `window`, and its IPC channel. */
export const BRIDGE_NAME = 'sightline';

export const SOCKET_PATH = '/socket';

/** Room for a 70 MB file, which grows by a third as base64. */
export const MAX_REQUEST_BYTES = 96 * 1024 * 1024;

export const TOO_LARGE = 'That is too large to open: the limit is about 70 MB.';
