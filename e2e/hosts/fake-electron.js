// Stands in for the `electron` module, and throws where Electron's documentation says it would.
import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';

/** What the host has asked of Electron, for the tests to look at. */
export const seen = { schemes: [], handlers: new Map(), windows: [], session: {} };
export const lifecycle = new EventEmitter();

let ready = false;
const whenReady = new Promise((resolve) => {
  setImmediate(() => {
    ready = true;
    resolve();
  });
});

function needReady(what, wanted = true) {
  if (ready !== wanted) throw new Error(`${what} is only for ${wanted ? 'after' : 'before'} ready`);
}

export const app = Object.assign(new EventEmitter(), {
  whenReady: () => whenReady,
  requestSingleInstanceLock() {
    seen.locked = true;
    return true;
  },
  setPath(name, path) {
    if (!existsSync(path)) throw new Error(`The folder for ${name} does not exist`);
  },
  quit() {
    const event = new Event('will-quit', { cancelable: true });
    app.emit('will-quit', event);
    if (!event.defaultPrevented) app.exit(0);
  },
  exit: (code) => lifecycle.emit('exit', code),
});

export const protocol = {
  registerSchemesAsPrivileged(schemes) {
    needReady('registerSchemesAsPrivileged', false);
    seen.schemes.push(...schemes);
  },
  handle(scheme, handler) {
    needReady('protocol.handle');
    seen.handlers.set(scheme, handler);
  },
};

export const session = {
  get defaultSession() {
    needReady('defaultSession');
    return {
      setPermissionRequestHandler: (request) => Object.assign(seen.session, { request }),
      setPermissionCheckHandler: (check) => Object.assign(seen.session, { check }),
      setSpellCheckerEnabled: (spelling) => Object.assign(seen.session, { spelling }),
    };
  },
};

export const ipcMain = new EventEmitter();
export const dialog = { showErrorBox: (_title, text) => lifecycle.emit('error', new Error(text)) };
export const Menu = {
  buildFromTemplate: (template) => template,
  setApplicationMenu: (menu) => Object.assign(seen, { menu }),
};

export class BrowserWindow extends EventEmitter {
  /** The page's `window`, as far as the preload has filled it. */
  globals = {};
  focused = false;
  #renderer = new EventEmitter();

  constructor(options) {
    super();
    needReady('BrowserWindow');
    this.options = options;
    this.webContents = Object.assign(new EventEmitter(), {
      isDestroyed: () => false,
      setWindowOpenHandler: (openWindow) => Object.assign(this, { openWindow }),
      send: (channel, value) => this.#renderer.emit(channel, {}, structuredClone(value)),
    });
    seen.windows.push(this);
  }

  isMinimized() {
    return false;
  }

  focus() {
    this.focused = true;
  }

  async loadURL(url) {
    this.url = url;
    this.#runPreload();
    lifecycle.emit('loaded');
  }

  /** A sandboxed preload is a plain script whose `require` knows little but `electron`. */
  #runPreload() {
    const event = { senderFrame: { url: this.url } };
    const electron = {
      contextBridge: {
        exposeInMainWorld: (name, value) => Object.assign(this.globals, { [name]: value }),
      },
      ipcRenderer: {
        send: (channel, value) => ipcMain.emit(channel, event, structuredClone(value)),
        on: (channel, listener) => this.#renderer.on(channel, listener),
      },
    };
    const require = (name) => {
      if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`);
      return electron;
    };
    runInNewContext(readFileSync(this.options.webPreferences.preload, 'utf8'), { require });
  }
}
