import { checkArgument } from '@scope/mmd-formats';
import {
  expression,
  Fn,
  mrt,
  output,
  premultiplyAlpha,
  sRGBTransferEOTF,
  sRGBTransferOETF,
  texture,
  toneMapping,
  toneMappingExposure,
  unpremultiplyAlpha,
  vec4,
} from 'three/tsl';
import {
  type Camera,
  Color,
  HalfFloatType,
  type Material,
  type MRTNode,
  NeutralToneMapping,
  NoBlending,
  type Node,
  type NodeBuilder,
  type NodeFrame,
  NodeMaterial,
  NoToneMapping,
  type Object3D,
  PassNode,
  QuadMesh,
  type Renderer,
  RenderTarget,
  type Scene,
  type Texture,
  type ToneMapping,
} from 'three/webgpu';
import { checkCamera } from '../check-camera.ts';
import { checkWebGPURelease } from '../three-releases.ts';
import { checkScene, type MMDPassOptions, resolvePassOptions } from './pass-options.ts';
import { withoutClearing } from './without-clearing.ts';

export interface MMDPassNodeOptions extends MMDPassOptions {
  /**
   * Tone-maps material by material, as `WebGLRenderer` does, so that toon materials keep their colours. Leave
   * `renderer.toneMapping` off then, since it applies to the whole picture.
   */
  toneMapping?: ToneMapping;
}

type Vec4 = Node<'vec4'>;

const encode = (color: Vec4): Vec4 => vec4(sRGBTransferOETF(color.rgb.max(0)) as Node<'vec3'>, color.a);
const decode = (color: Vec4): Vec4 => vec4(sRGBTransferEOTF(color.rgb.max(0)) as Node<'vec3'>, color.a);

const clearColor = /* @__PURE__ */ new Color();

/** Glass reads what is behind it from a copy of the target, and takes that for linear light. */
function decodeBackdrops(builder: NodeBuilder): void {
  const samplers = builder as unknown as Record<string, (source: Texture, ...rest: unknown[]) => unknown>;
  for (const name of ['generateTexture', 'generateTextureLevel', 'generateTextureLoad']) {
    const generate = samplers[name].bind(builder);
    samplers[name] = (source, ...rest) => {
      const code = generate(source, ...rest) as string;
      if (!('isFramebufferTexture' in source)) return code;
      return decode(expression(code, 'vec4') as unknown as Vec4).build(builder, 'vec4');
    };
  }
}

/** Draws encoded colours into its target, as on a canvas, and then decodes them in place. */
class MMDPassNode extends PassNode {
  readonly #hdr: boolean;
  readonly #toneMapping: ToneMapping;
  readonly #decoded = new RenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false });
  readonly #encoded = texture(this.renderTarget.texture);
  readonly #decoder = Object.assign(new NodeMaterial(), { name: 'mmdPass', blending: NoBlending });
  readonly #quad = new QuadMesh(this.#decoder);

  constructor(scene: Object3D, camera: Camera, { samples, hdr, toneMapping }: Required<MMDPassNodeOptions>) {
    super(PassNode.COLOR, scene, camera, { samples, type: HalfFloatType, stencilBuffer: true });
    this.#hdr = hdr;
    this.#toneMapping = toneMapping;
    const encoded = vec4(this.#encoded.rgb, this.#encoded.a.saturate());
    this.#decoder.fragmentNode = premultiplyAlpha(decode(unpremultiplyAlpha(encoded) as Vec4));
    this.setMRT(null);
  }

  /** The encoding is an output of this pass, so it does not reach the shadow maps and mirrors that are drawn within. */
  override setMRT(outputs: MRTNode | null): this {
    const color = (outputs?.get('output') ?? output) as Vec4;
    const encoding = mrt({ output: Fn((builder: NodeBuilder) => this.#encodeOutput(vec4(color), builder))() });
    return super.setMRT(
      outputs ? Object.assign(outputs.merge(encoding), { blendModes: outputs.blendModes }) : encoding,
    );
  }

  override updateBefore(frame: NodeFrame): undefined {
    const renderer = frame.renderer as Renderer;
    this.#encodeClearColor(renderer);
    super.updateBefore(frame);

    const { width, height, texture: picture } = this.renderTarget;
    this.#encoded.value = picture;
    this.#decoded.setSize(width, height);
    withoutClearing(renderer, () => {
      renderer.setRenderTarget(this.#decoded);
      this.#quad.render(renderer);
      renderer.copyTextureToTexture(this.#decoded.texture, picture);
    });
  }

  override dispose(): void {
    super.dispose();
    this.#decoded.dispose();
    this.#decoder.dispose();
  }

  #encodeOutput(color: Vec4, builder: NodeBuilder): Vec4 {
    decodeBackdrops(builder);
    const { premultipliedAlpha, toneMapped } = builder.material as Material;
    let result = premultipliedAlpha ? (unpremultiplyAlpha(color) as Vec4) : color;
    if (toneMapped && this.#toneMapping !== NoToneMapping) {
      result = toneMapping(this.#toneMapping, toneMappingExposure, result) as unknown as Vec4;
    }
    result = encode(this.#hdr ? result : result.saturate());
    return premultipliedAlpha ? (premultiplyAlpha(result) as Vec4) : result;
  }

  #encodeClearColor(renderer: Renderer): void {
    const { background } = this.scene as Scene;
    const isColor = background instanceof Color;
    const alpha = isColor ? 1 : renderer.getClearAlpha();
    clearColor.copyLinearToSRGB(isColor ? background : renderer.getClearColor(clearColor as never));
    this.getMRT()?.setClearColor('output', clearColor.multiplyScalar(alpha), alpha);
  }
}

/**
 * Takes the place of `pass` in a `RenderPipeline`. It blends as MMD does, with multisampling and a stencil buffer, and
 * hands on linear light and depth.
 */
export function mmdPass(scene: Object3D, camera: Camera, options: MMDPassNodeOptions = {}): PassNode {
  checkWebGPURelease();
  checkScene(scene, 'mmdPass');
  checkCamera(camera, 'mmdPass');
  const resolved = resolvePassOptions(options, 'mmdPass');
  const { toneMapping = NoToneMapping } = options;
  const isKnown = Number.isInteger(toneMapping) && toneMapping >= NoToneMapping && toneMapping <= NeutralToneMapping;
  checkArgument(isKnown, 'mmdPass: toneMapping', 'a constant such as ACESFilmicToneMapping');
  return new MMDPassNode(scene, camera, { ...resolved, toneMapping });
}
