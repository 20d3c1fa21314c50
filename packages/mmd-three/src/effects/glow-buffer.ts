import {
  type Camera,
  CustomBlending,
  HalfFloatType,
  NoBlending,
  type Object3D,
  OneFactor,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { MMDToonMaterial } from '../webgl/toon-material.ts';
import { BLUR_LEVELS, BLUR_TAPS, bloomGain, blurLevels, sizeLevels } from './glow.ts';
import { GlowScene } from './glow-scene.ts';
import { QUAD_VERTEX_SHADER } from './picture-copier.ts';
import { withoutClearing } from './without-clearing.ts';

const blurFunction = (): string => /* glsl */ `
uniform sampler2D glowMap;
uniform vec2 texel;
varying vec2 vUv;

vec3 blurred() {
  return ${BLUR_TAPS.map(([x, y, weight]) => `texture2D(glowMap, vUv + texel * vec2(${x}, ${y})).rgb * ${weight}`).join(' + ')};
}`;

const BLUR = 'void main() { gl_FragColor = vec4(blurred(), 1); }';

const COMBINE = /* glsl */ `
uniform sampler2D colorMap;
uniform float gain;

void main() {
  vec3 bloom = blurred() * gain;
  gl_FragColor = texture2D(colorMap, vUv);
  gl_FragColor += vec4(bloom, (1. - gl_FragColor.a) * min(max(bloom.r, max(bloom.g, bloom.b)), 1.));
  #include <colorspace_fragment>
}`;

function quadMaterial(main: string): ShaderMaterial {
  return new ShaderMaterial({
    name: 'MMDGlowPass',
    vertexShader: QUAD_VERTEX_SHADER,
    fragmentShader: `${blurFunction()}\n${main}`,
    uniforms: {
      glowMap: { value: null },
      texel: { value: new Vector2() },
      colorMap: { value: null },
      gain: { value: 0 },
    },
    blending: NoBlending,
    blendSrc: OneFactor,
    blendDst: OneFactor,
    depthTest: false,
    depthWrite: false,
    toneMapped: false,
  });
}

/** Draws and blurs the glow for the passes of both WebGL composers. */
export class GlowBuffer {
  readonly #scene = new GlowScene(() => new MMDToonMaterial());
  readonly #levels = Array.from(
    { length: BLUR_LEVELS + 1 },
    (_, i) => new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: i === 0, samples: i === 0 ? 4 : 0 }),
  );
  readonly #blur = quadMaterial(BLUR);
  readonly #combine = quadMaterial(COMBINE);
  readonly #quad = new FullScreenQuad();

  /** Writes `input` with the bloom added. A `null` output is the canvas. */
  render(
    renderer: WebGLRenderer,
    scene: Object3D,
    camera: Camera,
    strength: number,
    input: WebGLRenderTarget,
    output: WebGLRenderTarget | null,
  ): void {
    if (renderer.getContext().isContextLost()) return;
    const levels = this.#levels;
    const glows = strength > 0 && this.#scene.update(scene, camera);
    withoutClearing(renderer, () => {
      if (glows) {
        sizeLevels(levels, input.width, input.height);
        renderer.setRenderTarget(levels[0]);
        renderer.clearDepth();
        renderer.render(this.#scene.scene, camera);
        blurLevels(levels, (from, to, adds) => {
          this.#blur.blending = adds ? CustomBlending : NoBlending;
          this.#draw(renderer, this.#blur, from, to);
        });
      }
      this.#combine.uniforms.colorMap.value = input.texture;
      this.#combine.uniforms.gain.value = glows ? bloomGain(strength) : 0;
      this.#draw(renderer, this.#combine, levels[1], output);
    });
    renderer.setRenderTarget(output);
    // The glow's black background must not become the app's clear colour.
    renderer.setClearAlpha(renderer.getClearAlpha());
  }

  dispose(): void {
    for (const resource of [this.#scene, ...this.#levels, this.#blur, this.#combine, this.#quad]) resource.dispose();
  }

  #draw(
    renderer: WebGLRenderer,
    material: ShaderMaterial,
    from: WebGLRenderTarget,
    to: WebGLRenderTarget | null,
  ): void {
    material.uniforms.glowMap.value = from.texture;
    material.uniforms.texel.value.set(1 / from.width, 1 / from.height);
    this.#quad.material = material;
    renderer.setRenderTarget(to);
    this.#quad.render(renderer);
  }
}
