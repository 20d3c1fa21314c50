import type { PackCode, PackContents } from '@scope/mmd-core/packs';
import type { ShaderMaterial, WebGLRenderer } from 'three';
import { MMDModel } from '../model/model.ts';
import type { MMDPart } from '../model/part.ts';
import { CompiledPrograms } from './compiled-programs.ts';
import { type PartClass, packChoiceOf, packClassOf } from './pack-choice.ts';
import { PackProgram } from './pack-program.ts';
import { createPackUniforms, writePackUniforms } from './pack-uniforms.ts';

/** Keeps one material of a part on the shader code that the part's pack calls for. */
export class PartProgram {
  part: MMDPart | undefined;
  readonly compiled: CompiledPrograms;

  readonly #material: ShaderMaterial;
  readonly #program: PackProgram;
  readonly #setShaders: (code: PackCode | null) => void;
  #model: MMDModel | undefined;
  #class: PartClass | undefined;
  /** A pack's light is tone-mapped, whatever this was. */
  #toneMappedWithoutPack = false;

  /** @param setShaders Gives the material a pack's shaders, or with `null` its default ones. */
  constructor(material: ShaderMaterial, stage: 'surface' | 'edge', setShaders: (code: PackCode | null) => void) {
    this.#material = material;
    this.compiled = new CompiledPrograms(material);
    this.#program = new PackProgram(stage);
    this.#setShaders = setShaders;
    Object.assign(material.uniforms, createPackUniforms(), this.#program.uniforms);
  }

  get runsPack(): boolean {
    return this.#program.contents !== null;
  }

  /** Before a render. The switch is made here, so that `renderer.compile` sees it too. */
  follow(part: MMDPart): void {
    this.part = part;
    this.#model = MMDModel.of(part.mesh);
    const contents = this.#program.expect(packChoiceOf(this.#model, part)?.pack ?? null);
    if (contents === this.#program.contents) return;
    this.compiled.free();
    this.use(contents);
  }

  /** Before a draw. A version that turns out not to compile gives way to the last that did. */
  prepare(renderer: WebGLRenderer): void {
    this.compiled.note(renderer);
    const choice = packChoiceOf(this.#model, this.part);
    const contents = this.#program.choose(choice?.pack ?? null, renderer);
    if (contents !== this.#program.contents) this.use(contents);
    if (!contents || !choice || !this.#model || !this.part) return;
    if (!this.#class || this.#class.isPending) this.#class = packClassOf(contents, this.#model, this.part);
    const { uniforms } = this.#material;
    uniforms.packClass.value = this.#class.value;
    uniforms.packFace.value = this.#class.face;
    writePackUniforms(uniforms, contents, choice, this.#model, this.part);
  }

  /** For a material that has just copied another, with whatever that one's pack had set on it. */
  resetAfterCopy(source: PartProgram | undefined): void {
    this.use(null);
    if (source?.runsPack) this.#material.toneMapped = source.#toneMappedWithoutPack;
  }

  use(contents: PackContents | null): void {
    if (!this.runsPack) this.#toneMappedWithoutPack = this.#material.toneMapped;
    if (this.runsPack !== (contents !== null))
      this.#material.toneMapped = contents !== null || this.#toneMappedWithoutPack;
    this.#program.use(contents);
    this.#setShaders(this.#program.code);
    this.#material.needsUpdate = true;
    this.#class = undefined;
  }
}
