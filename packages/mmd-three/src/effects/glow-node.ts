import { passTexture, texture, uniform, uv, vec2, vec4 } from 'three/tsl';
import {
  type Camera,
  CustomBlending,
  HalfFloatType,
  NoBlending,
  Node,
  type NodeFrame,
  NodeMaterial,
  NodeUpdateType,
  type Object3D,
  OneFactor,
  QuadMesh,
  type Renderer,
  RenderTarget,
  type TextureNode,
  Vector2,
} from 'three/webgpu';
import { checkCamera } from '../check-camera.ts';
import { checkWebGPURelease } from '../three-releases.ts';
import { MMDToonMaterial } from '../webgpu/toon-material.ts';
import {
  BLUR_LEVELS,
  BLUR_TAPS,
  bloomGain,
  blurLevels,
  checkStrength,
  type MMDGlowOptions,
  sizeLevels,
  strengthOf,
} from './glow.ts';
import { GlowScene } from './glow-scene.ts';
import { checkScene } from './pass-options.ts';
import { withoutClearing } from './without-clearing.ts';

const size = /* @__PURE__ */ new Vector2();

function blurred(map: TextureNode, texel: Node<'vec2'>): Node<'vec3'> {
  return BLUR_TAPS.map(([x, y, weight]) => map.sample(uv().add(texel.mul(vec2(x, y)))).rgb.mul(weight)).reduce(
    (sum, tap) => sum.add(tap),
  );
}

/**
 * The bloom of glowing materials, and of nothing else, for a `RenderPipeline`. Add it to the scene's colour:
 * `mmdPass(scene, camera).add(new MMDGlowPass(scene, camera))`.
 */
export class MMDGlowPass extends Node<'vec4'> {
  readonly scene: Object3D;
  readonly camera: Camera;

  readonly #glow: GlowScene;
  readonly #levels = Array.from(
    { length: BLUR_LEVELS + 1 },
    (_, i) => new RenderTarget(1, 1, { type: HalfFloatType, depthBuffer: i === 0, samples: i === 0 ? 4 : 0 }),
  );
  readonly #source = texture(this.#levels[0].texture);
  readonly #texel = uniform(new Vector2());
  readonly #lastTexel = uniform(new Vector2());
  readonly #gain = uniform(0);
  readonly #quads: QuadMesh[];
  #strength: number;

  constructor(scene: Object3D, camera: Camera, options: MMDGlowOptions = {}) {
    checkWebGPURelease();
    checkScene(scene, 'MMDGlowPass');
    checkCamera(camera, 'MMDGlowPass');
    super('vec4');
    this.scene = scene;
    this.camera = camera;
    this.updateBeforeType = NodeUpdateType.FRAME;
    this.#strength = strengthOf(options, 'MMDGlowPass');
    this.#glow = new GlowScene(() => new MMDToonMaterial());
    const state = {
      name: 'MMDGlowPass',
      fragmentNode: vec4(blurred(this.#source, this.#texel), 1),
      blendSrc: OneFactor,
      blendDst: OneFactor,
    };
    this.#quads = [NoBlending, CustomBlending].map(
      (blending) => new QuadMesh(Object.assign(new NodeMaterial(), state, { blending })),
    );
  }

  /** Multiplies the bloom. */
  get strength(): number {
    return this.#strength;
  }

  set strength(strength: number) {
    this.#strength = checkStrength(strength);
  }

  override setup(): Node {
    return vec4(blurred(passTexture(this as never, this.#levels[1].texture), this.#lastTexel).mul(this.#gain), 0);
  }

  override updateBefore(frame: NodeFrame): undefined {
    const renderer = frame.renderer as Renderer;
    const levels = this.#levels;
    // This node may come before the scene's own pass, which would otherwise be the first to pose it.
    if (this.scene.matrixWorldAutoUpdate) this.scene.updateMatrixWorld();
    const glows = this.#strength > 0 && this.#glow.update(this.scene, this.camera);
    this.#gain.value = glows ? bloomGain(this.#strength) : 0;
    if (!glows) return;

    renderer.getDrawingBufferSize(size);
    sizeLevels(levels, size.x, size.y);
    this.#lastTexel.value.set(1 / levels[1].width, 1 / levels[1].height);
    withoutClearing(renderer, () => {
      renderer.setRenderTarget(levels[0]);
      renderer.autoClear = true;
      renderer.render(this.#glow.scene, this.camera);
      renderer.autoClear = false;
      blurLevels(levels, (from, to, adds) => {
        this.#source.value = from.texture;
        this.#texel.value.set(1 / from.width, 1 / from.height);
        renderer.setRenderTarget(to);
        this.#quads[Number(adds)].render(renderer);
      });
    });
  }

  override dispose(): void {
    super.dispose();
    for (const resource of [
      this.#glow,
      ...this.#levels,
      ...this.#quads.map(({ material }) => material as NodeMaterial),
    ])
      resource.dispose();
  }
}
