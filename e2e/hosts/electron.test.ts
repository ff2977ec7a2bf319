import { once } from 'node:events';
import { createRequire, registerHooks } from 'node:module';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { BRIDGE_NAME } from '../../shared/wire.ts';
import build from '../harness/build.ts';
import { createClient } from '../harness/client.ts';
import { scratchFolders } from '../harness/folders.ts';
import { type Door, testContract } from './contract.ts';

const require = createRequire(import.meta.url);
const FAKE = new URL('./fake-electron.js', import.meta.url).href;
const scratch = scratchFolders();

describe('the built Electron host, against a fake electron module', () => {
  let electron: typeof import('./fake-electron.js');
  let window: InstanceType<typeof electron.BrowserWindow>;
  let door: Door;

  beforeAll(async () => {
    await build();
    vi.stubEnv('SIGHTLINE_DATA', scratch());
    const hooks = registerHooks({
      resolve: (name, context, next) =>
        name === 'electron' ? { url: FAKE, shortCircuit: true } : next(name, context),
    });
    electron = require('./fake-electron.js');
    // `require` refuses a module with a top-level await, which would deadlock Electron.
    require('../../out/main/electron.js');
    hooks.deregister();
    vi.unstubAllEnvs();
    await once(electron.lifecycle, 'loaded');

    [window] = electron.seen.windows;
    const bridge = window.globals[BRIDGE_NAME];
    const client = createClient(bridge.send);
    bridge.onMessage((message) => client.receive(message));
    const serve = electron.seen.handlers.get('app');
    door = { ...client, fetch: (path) => serve(new Request(`app://sightline${path}`)) };
  });

  afterAll(async () => {
    const exit = once(electron.lifecycle, 'exit');
    electron.app.emit('window-all-closed');
    expect(await exit).toEqual([0]);
  });

  testContract(() => door);

  test('opens one sandboxed window on a privileged scheme', () => {
    expect(electron.seen.windows).toHaveLength(1);
    expect(window.url).toBe('app://sightline/');
    expect(window.options.webPreferences).toMatchObject({
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    });
    expect(electron.seen.schemes).toEqual([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ]);
    expect(electron.seen.menu).toContainEqual({ role: 'editMenu' });
  });

  test('gives the page the bridge and nothing else', () => {
    expect(Object.keys(window.globals)).toEqual([BRIDGE_NAME]);
    expect(Object.keys(window.globals[BRIDGE_NAME])).toEqual(['send', 'onMessage']);
  });

  test('ignores requests from any other frame', async () => {
    const input = { values: { stranger: true } };
    const request = JSON.stringify({ id: 1, method: 'settings.set', input });
    for (const senderFrame of [null, { url: 'app://other/' }, { url: 'other://sightline/' }]) {
      electron.ipcMain.emit(BRIDGE_NAME, { senderFrame }, request);
    }
    expect(await door.call('settings.get', {})).not.toHaveProperty('stranger');
  });

  test('denies new windows and navigation, but allows a reload', () => {
    const isStopped = (url) => {
      const event = Object.assign(new Event('will-navigate', { cancelable: true }), { url });
      window.webContents.emit('will-navigate', event);
      return event.defaultPrevented;
    };
    expect(isStopped('file:///dropped.html')).toBe(true);
    expect(isStopped('app://sightline/')).toBe(false);
    expect(window.openWindow({ url: 'about:blank' })).toEqual({ action: 'deny' });
  });

  test.each([
    ['media', false],
    ['clipboard-read', false],
    ['clipboard-sanitized-write', true],
  ])('answers the permission %s with %s', (permission, allowed) => {
    const decide = vi.fn();
    electron.seen.session.request(window.webContents, permission, decide);
    expect(decide).toHaveBeenCalledWith(allowed);
    expect(electron.seen.session.check(window.webContents, permission)).toBe(allowed);
  });

  test('a second launch brings the first window forward', () => {
    expect(electron.seen.locked).toBe(true);
    electron.app.emit('second-instance');
    expect(window.focused).toBe(true);
  });
});
