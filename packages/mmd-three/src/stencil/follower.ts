import type { Material, MaterialParameters, ShaderMaterial } from 'three';
import { cloneMaterial } from '../materials/clone-material.ts';
import { materialTint, setMaterialTint } from '../tint/material-tint.ts';

export type MaterialState = MaterialParameters & { transmission?: number };

const OWN_KEYS = ['uuid', 'version', '_listeners', 'uniforms'];

/** A copy of a material that keeps up with it, in all but the state that a pass gives it. */
export class Follower {
  readonly source: Material;
  readonly material: Material;

  #version = -1;
  // A model that is disposed frees its helpers' programs too.
  readonly #free = (): void => this.material.dispose();

  constructor(source: Material) {
    this.source = source;
    this.material = cloneMaterial(source);
    const { uniforms } = this.material as ShaderMaterial;
    for (const [name, uniform] of Object.entries((source as ShaderMaterial).uniforms ?? {})) {
      // A uniform with a getter reads the properties of the material that it was made for.
      if (Object.getOwnPropertyDescriptor(uniform, 'value')?.writable) uniforms[name] = uniform;
    }
    source.addEventListener('dispose', this.#free);
  }

  update(state: MaterialState): void {
    const { source, material } = this;
    for (const key of Object.getOwnPropertyNames(source)) {
      // three.js keeps some properties behind setters, which recompile when they are switched on or off.
      const name = key[0] === '_' ? key.slice(1) : key;
      if (!(name in state) && !OWN_KEYS.includes(key)) Reflect.set(material, key, source[key as keyof Material]);
    }
    Object.assign(material, state);
    setMaterialTint(material, materialTint(source));
    material.needsUpdate = this.#version !== source.version;
    this.#version = source.version;
  }

  dispose(): void {
    this.source.removeEventListener('dispose', this.#free);
    this.#free();
  }
}
