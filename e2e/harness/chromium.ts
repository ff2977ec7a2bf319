import { findChromium } from '../../scripts/launcher/browsers.js';

const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--no-first-run',
];

export const CHROMIUM = { executablePath: findChromium(), args: CHROMIUM_FLAGS };
