/** What either of three's renderers lets a pass change. Only `WebGPURenderer` has an MRT. */
interface Renderer<Target, Outputs> {
  autoClear: boolean;
  getRenderTarget(): Target;
  setRenderTarget(target: Target): void;
  getMRT?(): Outputs;
  setMRT?(outputs: Outputs): unknown;
}

/** Draws with `autoClear` off and no MRT, and gives the app's settings back, also if a draw throws. */
export function withoutClearing<Target, Outputs>(renderer: Renderer<Target, Outputs | null>, draw: () => void): void {
  const [{ autoClear }, target, outputs] = [renderer, renderer.getRenderTarget(), renderer.getMRT?.()];
  renderer.autoClear = false;
  renderer.setMRT?.(null);
  try {
    draw();
  } finally {
    renderer.autoClear = autoClear;
    renderer.setMRT?.(outputs ?? null);
    if (renderer.getRenderTarget() !== target) renderer.setRenderTarget(target);
  }
}
