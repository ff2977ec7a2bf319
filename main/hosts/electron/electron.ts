import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { app, BrowserWindow, dialog, ipcMain, Menu, protocol, session } from 'electron';
import { BRIDGE_NAME } from '../../../shared/wire.ts';
import { type Api, createApi } from '../../api/api.ts';
import { readBundle } from '../bundle.ts';
import { dataFolder } from '../data-folder.ts';
import { answerRequest, forwardPushes } from '../requests.ts';

const SCHEME = 'app';
const HOST = 'sightline';
const ALLOWED_PERMISSION = 'clipboard-sanitized-write';

const workerUrl = new URL('./worker.js', import.meta.url);
const preload = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url));
const rendererDir = fileURLToPath(new URL('../renderer', import.meta.url));

/** Compares the parts, since the origin of a URL with a custom scheme is "null" under Node. */
function isOwnPage(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

async function serveBundle(request: Request): Promise<Response> {
  if (!isOwnPage(request.url)) return new Response(null, { status: 404 });
  const { status, headers, body } = await readBundle(rendererDir, new URL(request.url).pathname);
  return new Response(body, { status, headers });
}

function denyPermissions(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, permission, decide) =>
    decide(permission === ALLOWED_PERMISSION),
  );
  defaultSession.setPermissionCheckHandler(
    (_contents, permission) => permission === ALLOWED_PERMISSION,
  );
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
}

function setMenu(): void {
  const menu = Menu.buildFromTemplate([
    { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
    { role: 'editMenu' },
    { role: 'viewMenu' },
    { role: 'windowMenu' },
  ]);
  Menu.setApplicationMenu(menu);
}

async function openWindow(api: Api): Promise<void> {
  const window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: '#121214',
    autoHideMenuBar: true,
    webPreferences: {
      preload,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const contents = window.webContents;
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-navigate', (event) => {
    // A reload counts as navigation.
    if (!isOwnPage(event.url)) event.preventDefault();
  });

  const send = (message: string): void => {
    if (!contents.isDestroyed()) contents.send(BRIDGE_NAME, message);
  };
  window.on('closed', forwardPushes(api, send));
  ipcMain.on(BRIDGE_NAME, (event, request: unknown) => {
    if (isOwnPage(event.senderFrame?.url)) answerRequest(api, request).then(send, console.error);
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  await window.loadURL(`${SCHEME}://${HOST}/`);
}

function chosenDataFolder(): string {
  // Not strict: Chromium's own switches arrive in the same list.
  const { data } = parseArgs({
    args: process.argv.slice(1),
    options: { data: { type: 'string' } },
    strict: false,
  }).values;
  return dataFolder(typeof data === 'string' ? data : undefined);
}

async function start(): Promise<void> {
  const dataDir = chosenDataFolder();
  // The single-instance lock lives in this folder, which gives one window for each data folder.
  const windowDir = join(dataDir, 'window');
  mkdirSync(windowDir, { recursive: true });
  app.setPath('userData', windowDir);
  if (!app.requestSingleInstanceLock()) return app.quit();
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);

  await app.whenReady();
  const api = createApi({ dataDir, workerUrl });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    api.close().then(() => app.exit(0), fail);
  });
  protocol.handle(SCHEME, serveBundle);
  denyPermissions();
  setMenu();
  await openWindow(api);
}

function fail(error: unknown): void {
  dialog.showErrorBox('Sightline', error instanceof Error ? error.message : String(error));
  app.exit(1);
}

// Not awaited: `ready` comes only once this module has finished loading.
start().catch(fail);
