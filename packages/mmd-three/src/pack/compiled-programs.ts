// A trick that leans on the inside of three.js.
//
// three.js keeps every program that a material has had until the material is disposed, so each edit of a pack would leave
// one behind. A real `dispose` would tell the app's listeners too, so only the renderers' own are called.
import type { Material, WebGLRenderer } from 'three';

type Listener = (event: { type: 'dispose'; target: Material }) => void;

/** The programs that renderers hold for one material. */
export class CompiledPrograms {
  readonly #material: Material & { _listeners?: { dispose: Listener[] } };
  readonly #listeners: Listener[] = [];

  constructor(material: Material) {
    this.#material = material;
  }

  /** Call it from `onBeforeCompile`. A renderer begins to listen just before a material's first program. */
  note({ properties }: WebGLRenderer): void {
    const { programs } = properties.get(this.#material) as { programs?: Map<string, unknown> };
    if (programs?.size === 0) this.#listeners.push(...(this.#material._listeners?.dispose.slice(-1) ?? []));
  }

  free(): void {
    for (const listener of this.#listeners.splice(0)) listener({ type: 'dispose', target: this.#material });
  }
}
