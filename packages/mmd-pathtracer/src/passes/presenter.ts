import { type Camera, Scene, ShaderMaterial, type Texture, type WebGLRenderer } from 'three';
import type { Accumulator } from './accumulator.ts';
import { COVER_VERTEX_SHADER, coverMesh } from './draw.ts';

/** Outlines are laid on after tone mapping, which they do not take in raster either. */
const PRESENT = /* glsl */ `
uniform sampler2D meanLight, meanAlbedo, meanSharp, denoised, outlines;
uniform bool isDenoised, hasOutlines;
uniform float samples;
in vec2 vUv;
void main() {
  vec4 light = texture(meanLight, vUv);
  gl_FragColor = vec4(isDenoised ? texture(denoised, vUv).rgb * texture(meanAlbedo, vUv).rgb : light.rgb, 1.0);
  gl_FragColor.rgb += texture(meanSharp, vUv).rgb;
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor *= light.a / samples;
  vec4 line = hasOutlines ? texture(outlines, vUv) : vec4(0.0);
  gl_FragColor = mix(gl_FragColor, linearToOutputTexel(vec4(line.rgb / max(line.a, 1e-4), 1.0)), line.a);
}`;

/** Draws the traced picture into the renderer's target, over the scene's background as three.js draws it. */
export class Presenter {
  readonly #material = new ShaderMaterial({
    vertexShader: COVER_VERTEX_SHADER,
    fragmentShader: PRESENT,
    uniforms: Object.fromEntries(
      ['meanLight', 'meanAlbedo', 'meanSharp', 'denoised', 'outlines', 'isDenoised', 'hasOutlines', 'samples'].map(
        (name) => [name, { value: null }],
      ),
    ),
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
    depthWrite: false,
  });
  readonly #mesh = coverMesh(this.#material);
  readonly #scene = new Scene().add(this.#mesh);

  draw(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    picture: Accumulator,
    denoised: Texture | null,
    outlines: Texture | null,
  ): void {
    const [meanLight, meanAlbedo, , meanSharp] = picture.means.textures;
    const values = {
      meanLight,
      meanAlbedo,
      meanSharp,
      denoised,
      outlines,
      isDenoised: !!denoised,
      hasOutlines: !!outlines,
      samples: picture.samples,
    };
    for (const [name, value] of Object.entries(values)) this.#material.uniforms[name].value = value;
    const { background, backgroundBlurriness, backgroundIntensity, backgroundRotation } = scene;
    Object.assign(this.#scene, { background, backgroundBlurriness, backgroundIntensity, backgroundRotation });
    renderer.render(this.#scene, camera);
  }

  dispose(): void {
    this.#material.dispose();
    this.#mesh.geometry.dispose();
  }
}
