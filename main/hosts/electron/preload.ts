import { contextBridge, ipcRenderer } from 'electron';
import { BRIDGE_NAME, type Bridge } from '../../../shared/wire.ts';

// The page gets text in and text out on one channel: never `ipcRenderer`, nor an IPC event.
const bridge: Bridge = {
  send: (request) => ipcRenderer.send(BRIDGE_NAME, request),
  onMessage: (listener) => {
    ipcRenderer.on(BRIDGE_NAME, (_event, message: string) => listener(message));
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
