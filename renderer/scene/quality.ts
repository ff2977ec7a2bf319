import type { Quality } from './contract.ts';

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** The level to start on: low where the processor, not a graphics card, does the drawing. */
export function detectQuality(): Quality {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return 'low';
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return SOFTWARE.test(name) ? 'low' : 'high';
}
