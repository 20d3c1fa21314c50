import {
  type Camera,
  ColorManagement,
  DepthStencilFormat,
  DepthTexture,
  HalfFloatType,
  NearestFilter,
  type Object3D,
  UnsignedByteType,
  UnsignedInt248Type,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { drawLikeCanvas } from './canvas-like-target.ts';
import type { MMDPassOptions } from './pass-options.ts';
import { PictureCopier } from './picture-copier.ts';

/** What a composer asks of a pass for one frame. */
export interface Frame {
  scene: Object3D;
  camera: Camera;
  /** The composer's buffer, which holds the picture so far and takes the new one. */
  buffer: WebGLRenderTarget;
  /** Whether the picture goes to the canvas instead. */
  toScreen: boolean;
  clear: boolean;
  /** Whether a `MaskPass` is in force. */
  masked: boolean;
  /** Whether materials tone-map and encode before they blend. */
  likeCanvas: boolean;
}

const viewport = /* @__PURE__ */ new Vector4();

/** A `MaskPass` locks its stencil test on. That would hide the whole scene, whose stencil buffer has no mask. */
function setMask(renderer: WebGLRenderer, isOn: boolean): void {
  const { stencil } = renderer.state.buffers;
  const { EQUAL, KEEP } = renderer.getContext();
  stencil.setLocked(false);
  stencil.setTest(isOn);
  stencil.setFunc(EQUAL, 1, 0xffffffff);
  stencil.setOp(KEEP, KEEP, KEEP);
  stencil.setLocked(isOn);
}

/** Where the passes of both WebGL composers draw the scene: multisampled, with stencil and depth. */
export class SceneBuffer {
  readonly #hdr: boolean;
  readonly #target: WebGLRenderTarget;
  readonly #copier = new PictureCopier();

  constructor({ samples, hdr }: Required<MMDPassOptions>) {
    this.#hdr = hdr;
    const depthTexture = Object.assign(new DepthTexture(1, 1, UnsignedInt248Type), { format: DepthStencilFormat });
    this.#target = new WebGLRenderTarget(1, 1, {
      samples,
      depthTexture,
      stencilBuffer: true,
      resolveStencilBuffer: false,
      minFilter: NearestFilter,
      magFilter: NearestFilter,
    });
  }

  /** Draws the scene, and hands on its linear light and its depth. */
  render(renderer: WebGLRenderer, { scene, camera, buffer, toScreen, clear, masked, likeCanvas }: Frame): void {
    // WebKit then gives `null` for a new framebuffer, on which three.js throws.
    if (renderer.getContext().isContextLost()) return;
    const target = this.#target;
    const destination = toScreen ? null : buffer;
    renderer.setRenderTarget(destination);
    this.#prepare(renderer, likeCanvas);

    renderer.setRenderTarget(target);
    if (masked) setMask(renderer, false);
    // Setting the clear colour again encodes it for this target.
    renderer.setClearAlpha(renderer.getClearAlpha());
    renderer.clear();
    if (!clear) this.#copier.copy(renderer, buffer, ColorManagement.workingColorSpace);
    try {
      renderer.render(scene, camera);
    } finally {
      renderer.setRenderTarget(destination);
      if (masked) setMask(renderer, true);
    }
    this.#copier.copy(renderer, target, target.texture.colorSpace);
    // A later pass that only clears must not find our encoded colour.
    renderer.setClearAlpha(renderer.getClearAlpha());
  }

  dispose(): void {
    this.#target.dispose();
    this.#copier.dispose();
  }

  /** Fits the target to the renderer's current one, and to what the GPU can draw into. */
  #prepare(renderer: WebGLRenderer, likeCanvas: boolean): void {
    const target = this.#target;
    const { extensions } = renderer;
    const hasFloats = extensions.has('EXT_color_buffer_float') || extensions.has('EXT_color_buffer_half_float');
    const type = hasFloats && (this.#hdr || !likeCanvas) ? HalfFloatType : UnsignedByteType;
    if (type !== target.texture.type) target.dispose();
    // Left to itself, three.js gives sRGB bytes a format that the GPU would encode a second time.
    Object.assign(target.texture, { type, internalFormat: type === HalfFloatType ? 'RGBA16F' : 'RGBA8' });
    drawLikeCanvas(target, likeCanvas ? renderer.outputColorSpace : null);
    const { width, height } = renderer.getCurrentViewport(viewport).floor();
    target.setSize(Math.max(width, 1), Math.max(height, 1));
  }
}
