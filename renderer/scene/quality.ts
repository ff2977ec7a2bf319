import type { Quality } from './contract.ts';

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

let knownName: string | undefined;

/** The name of what draws WebGL here. A failure is not remembered, since it may pass. */
function rendererName(): string | undefined {
  if (knownName !== undefined) return knownName;
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return undefined;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  knownName = String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return knownName;
}

export function hasWebGl(): boolean {
  return rendererName() !== undefined;
}

/** The level to start on: low where the processor, not a graphics card, does the drawing. */
export function detectQuality(): Quality {
  const name = rendererName();
  return name === undefined || SOFTWARE.test(name) ? 'low' : 'high';
}
