import type { WebGLRenderer } from 'three';

export type Draw = WebGLRenderer['renderBufferDirect'];

/**
 * Runs `work` while each of the renderer's draw calls goes through `hook`. That way one render can treat materials
 * differently, with no change to the app's scene that another render could see.
 */
export function withDrawHook(renderer: WebGLRenderer, hook: (draw: Draw) => Draw, work: () => void): void {
  const { renderBufferDirect } = renderer;
  renderer.renderBufferDirect = hook(renderBufferDirect.bind(renderer));
  try {
    work();
  } finally {
    renderer.renderBufferDirect = renderBufferDirect;
  }
}
