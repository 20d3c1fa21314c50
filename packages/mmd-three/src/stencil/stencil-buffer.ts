/** What either of three's renderers says of its buffers. */
export interface BufferOwner {
  /** `WebGPURenderer`'s. */
  stencil?: boolean;
  /** `WebGLRenderer`'s. */
  getContextAttributes?(): { stencil?: boolean } | null;
  getRenderTarget(): { stencilBuffer: boolean } | null;
}

const canvases = /* @__PURE__ */ new WeakMap<BufferOwner, boolean>();
const warned = /* @__PURE__ */ new WeakSet<BufferOwner>();

function canvasHasStencil(renderer: BufferOwner): boolean {
  if (!canvases.has(renderer))
    canvases.set(renderer, !!(renderer.stencil ?? renderer.getContextAttributes?.()?.stencil));
  return canvases.get(renderer) as boolean;
}

/** Whether a renderer draws with a stencil buffer now. The first time that it does not, the console is told. */
export function checkStencilBuffer(renderer: BufferOwner): boolean {
  const target = renderer.getRenderTarget();
  if (target ? target.stencilBuffer : canvasHasStencil(renderer)) return true;
  if (warned.has(renderer)) return false;
  warned.add(renderer);
  // A renderer may draw to a target of its own, which takes after its canvas.
  const cures = [
    target && "the render target, or EffectComposer's, with { stencilBuffer: true }",
    !canvasHasStencil(renderer) && 'the renderer with { stencil: true }',
  ];
  console.warn(
    `A stencil helper has no effect without a stencil buffer. Make ${cures.filter(Boolean).join(', and ')}.`,
  );
  return false;
}
