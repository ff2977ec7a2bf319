import { findChromium } from '../../scripts/launcher/browsers.js';

const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--no-first-run',
  // The page itself is drawn far more cheaply by the processor than through a software GPU.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
];

export const CHROMIUM = { executablePath: findChromium(), args: CHROMIUM_FLAGS };
