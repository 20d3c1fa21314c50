import {
  ColorManagement,
  Matrix3,
  NoBlending,
  ShaderMaterial,
  SRGBTransfer,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { withoutClearing } from './without-clearing.ts';

export const QUAD_VERTEX_SHADER = /* glsl */ `
varying vec2 vUv;

void main() {
  vUv = uv;
  gl_Position = vec4(position.xy, 0, 1);
}
`;

const fragmentShader = /* glsl */ `
uniform sampler2D colorMap;
uniform highp sampler2D depthMap;
uniform bool isEncoded;
uniform mat3 toWorkingPrimaries;
varying vec2 vUv;

void main() {
  // Blending in floats clamps nothing, where a canvas would.
  vec4 color = max(texture2D(colorMap, vUv), 0.);
  if (isEncoded) color = sRGBTransferEOTF(color);
  gl_FragColor = vec4(toWorkingPrimaries * color.rgb, min(color.a, 1.));
  gl_FragDepth = texture2D(depthMap, vUv).r;
  #include <colorspace_fragment>
}
`;

/** Copies the colour and depth of one render target to another, or to the canvas, in the encoding that each has. */
export class PictureCopier {
  readonly #material = new ShaderMaterial({
    name: 'MMDRenderPass',
    vertexShader: QUAD_VERTEX_SHADER,
    fragmentShader,
    uniforms: {
      colorMap: { value: null },
      depthMap: { value: null },
      isEncoded: { value: false },
      toWorkingPrimaries: { value: new Matrix3() },
    },
    blending: NoBlending,
    toneMapped: false,
  });
  readonly #quad = new FullScreenQuad(this.#material);

  /** Draws on the renderer's current target. `colorSpace` is that of the values which sampling `source` gives. */
  copy(renderer: WebGLRenderer, source: WebGLRenderTarget, colorSpace: string): void {
    const { uniforms } = this.#material;
    const { spaces, workingColorSpace } = ColorManagement;
    uniforms.colorMap.value = source.texture;
    uniforms.depthMap.value = source.depthTexture;
    uniforms.isEncoded.value = spaces[colorSpace].transfer === SRGBTransfer;
    uniforms.toWorkingPrimaries.value.multiplyMatrices(spaces[workingColorSpace].fromXYZ, spaces[colorSpace].toXYZ);
    this.#material.depthTest = source.depthTexture !== null;
    // Any depth passes the test against a cleared buffer. `AlwaysDepth` will not do: some releases reverse it to never.
    renderer.clearDepth();
    // The target's stencil may hold a `MaskPass`'s mask.
    withoutClearing(renderer, () => this.#quad.render(renderer));
  }

  dispose(): void {
    this.#material.dispose();
    this.#quad.dispose();
  }
}
