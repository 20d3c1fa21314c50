import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  type FloatType,
  GLSL3,
  HalfFloatType,
  type IUniform,
  type Material,
  Mesh,
  NearestFilter,
  NoBlending,
  RawShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

export type Uniforms = Record<string, IUniform>;

export const COVER_VERTEX_SHADER = /* glsl */ `
out vec2 vUv;
void main() {
  vUv = 0.5 * position.xy + 0.5;
  gl_Position = vec4(position, 1.0);
}`;

export function passShader(glsl: string): string {
  return `precision highp float;\nprecision highp int;\nprecision highp sampler2D;\nprecision highp samplerCube;\n${glsl}`;
}

/** A fragment shader that writes whole targets, with nothing of three's added. */
export function passMaterial(fragmentShader: string, uniforms: Uniforms): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: `in vec3 position;${COVER_VERTEX_SHADER}`,
    fragmentShader: passShader(fragmentShader),
    uniforms,
    blending: NoBlending,
    depthTest: false,
    depthWrite: false,
  });
}

export type FloatPrecision = typeof FloatType | typeof HalfFloatType;

export function floatTarget(count: number, type: FloatPrecision): WebGLRenderTarget {
  const filters = { minFilter: NearestFilter, magFilter: NearestFilter };
  return new WebGLRenderTarget(1, 1, { count, type, depthBuffer: false, ...filters });
}

/** Runs `work` with another render target, and gives the app's own back. */
export function keepingTarget<T>(renderer: WebGLRenderer, target: WebGLRenderTarget | null, work: () => T): T {
  const before = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()] as const;
  renderer.setRenderTarget(target);
  try {
    return work();
  } finally {
    renderer.setRenderTarget(...before);
  }
}

/** The same, for a pass of ours, which clears only when it says so. */
export function withTarget(renderer: WebGLRenderer, target: WebGLRenderTarget, work: () => void): void {
  const { autoClear } = renderer;
  renderer.autoClear = false;
  try {
    keepingTarget(renderer, target, work);
  } finally {
    renderer.autoClear = autoClear;
  }
}

/** Whether the GPU draws into this many float textures at once. An extension's presence does not settle that. */
export function canDrawInto(renderer: WebGLRenderer, count: number, type: FloatPrecision): boolean {
  const { extensions } = renderer;
  const hasHalves = type === HalfFloatType && extensions.has('EXT_color_buffer_half_float');
  if (!hasHalves && !extensions.has('EXT_color_buffer_float')) return false;
  const gl = renderer.getContext();
  const target = floatTarget(count, type);
  let isComplete = false;
  withTarget(renderer, target, () => {
    isComplete = gl.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE;
  });
  target.dispose();
  return isComplete;
}

/** One triangle that covers the viewport. */
export function coverMesh(material?: Material): Mesh {
  const corners = new BufferAttribute(Float32Array.of(-1, -1, 0, 3, -1, 0, -1, 3, 0), 3);
  const mesh = new Mesh(new BufferGeometry().setAttribute('position', corners), material);
  mesh.frustumCulled = false;
  mesh.layers.enableAll();
  return mesh;
}

/** Draws passes into render targets. */
export class Painter {
  readonly renderer: WebGLRenderer;
  readonly #mesh = coverMesh();
  readonly #camera = new Camera();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  /** @param area The pixels to write: left, bottom, width and height. */
  paint(material: Material, target: WebGLRenderTarget, area: number[] = [0, 0, target.width, target.height]): void {
    this.#mesh.material = material;
    target.viewport.fromArray(area);
    withTarget(this.renderer, target, () => this.renderer.render(this.#mesh, this.#camera));
  }

  /** Starts to compile a pass, and does not wait for it. */
  compile(material: Material, target: WebGLRenderTarget): void {
    this.#mesh.material = material;
    withTarget(this.renderer, target, () => this.renderer.compile(this.#mesh, this.#camera));
  }

  dispose(): void {
    this.#mesh.geometry.dispose();
  }
}
