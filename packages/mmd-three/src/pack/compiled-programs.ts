// A trick that leans on the inside of three.js.
//
// three.js keeps every program that a material has had until the material is disposed, so each edit of a pack would leave
// one behind. A real `dispose` would tell the app's listeners too, so only the renderers' own are called.
import type { Material, WebGLRenderer } from 'three';

type Listener = (event: { type: 'dispose'; target: Material }) => void;

/** Each renderer has one for all materials. */
const listeners = /* @__PURE__ */ new WeakMap<WebGLRenderer, Listener | undefined>();

/** The programs that renderers hold for one material. */
export class CompiledPrograms {
  readonly #material: Material & { _listeners?: { dispose: Listener[] } };
  readonly #renderers = new Set<WebGLRenderer>();

  constructor(material: Material) {
    this.#material = material;
  }

  /** Call it before a draw, and from `onBeforeCompile`: a renderer begins to listen just before the first program. */
  note(renderer: WebGLRenderer): void {
    this.#renderers.add(renderer);
    if (listeners.has(renderer)) return;
    const { programs } = renderer.properties.get(this.#material) as { programs?: Map<string, unknown> };
    if (programs?.size === 0) listeners.set(renderer, this.#material._listeners?.dispose.at(-1));
  }

  free(): void {
    for (const renderer of this.#renderers) listeners.get(renderer)?.({ type: 'dispose', target: this.#material });
    this.#renderers.clear();
  }
}
