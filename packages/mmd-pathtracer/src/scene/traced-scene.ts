import type { PackContents, ShaderPack } from '@scope/mmd-core/packs';
import { type Diagnostic, MMDError } from '@scope/mmd-three';
import { packChoiceOf } from '@scope/mmd-three/tracing';
import type { Camera, Scene } from 'three';
import type { Painter, Uniforms } from '../passes/draw.ts';
import type { TraceSettings } from '../settings.ts';
import { Atlas } from './atlas.ts';
import { Lighting } from './lighting.ts';
import { imagesOf, MATERIAL_TEXELS, writeMaterial } from './material-record.ts';
import { RecordTexture, recordCapacity } from './record-texture.ts';
import { Signature } from './signature.ts';
import { collectSurfaces, type Surface } from './surfaces.ts';
import { NODE_TEXELS, Tree } from './tree.ts';
import { VERTEX_TEXELS, WorldGeometry } from './world-geometry.ts';

/** What the scene's last change cost the CPU, for benchmarks and status lines. */
export interface SceneStats {
  triangles: number;
  /** Milliseconds to pose the vertices and build the BVH, when that was last needed. */
  buildTime: number;
  /** Milliseconds to pose the vertices and refit the BVH, when that was last needed. */
  refitTime: number;
}

/** Gives the version of a pack that can be traced, or `null`. */
export type ChoosePack = (pack: ShaderPack) => PackContents | null;

/** The most texels that a triangle can take: three vertices of its own, or its node and a branch. */
const TRIANGLE_TEXELS = /* @__PURE__ */ Math.max(3 * VERTEX_TEXELS, 2 * NODE_TEXELS);

/** A three.js scene as textures that rays can walk. It follows the scene by itself. */
export class TracedScene {
  readonly lighting: Lighting = new Lighting();
  readonly stats: SceneStats = { triangles: 0, buildTime: 0, refitTime: 0 };
  surfaces: readonly Surface[] = [];
  /** The one pack that rays run. */
  pack: { owner: ShaderPack; contents: PackContents } | null = null;

  readonly #painter: Painter;
  readonly #report: (diagnostic: Diagnostic) => void;
  readonly #geometry = new WorldGeometry();
  readonly #tree = new Tree();
  readonly #atlas = new Atlas();
  readonly #materials = new RecordTexture();
  readonly #materialSignature = new Signature();
  #records = new Float32Array();

  /** The uniforms that `glsl/rays.ts` declares. */
  readonly uniforms: Uniforms = {
    traceNodes: this.#tree.nodes,
    traceSpan: this.#tree.span,
    traceVertices: this.#geometry.vertices,
    traceMaterials: this.#materials,
    traceAtlas: this.#atlas,
  };

  constructor(painter: Painter, report: (diagnostic: Diagnostic) => void) {
    this.#painter = painter;
    this.#report = report;
  }

  /** Catches up with the scene, and tells whether anything that rays see has changed. */
  update(scene: Scene, camera: Camera, settings: TraceSettings, choosePack: ChoosePack): boolean {
    this.surfaces = collectSurfaces(scene, camera, this.#report);
    this.#checkSize();
    this.#choosePack(choosePack);
    const images = this.surfaces.flatMap(({ material }) => imagesOf(material));
    return [
      this.#updateGeometry(),
      this.#atlas.update(images, this.#painter, this.#report),
      this.#updateMaterials(settings),
      this.lighting.updateLights(scene, camera),
    ].includes(true);
  }

  dispose(): void {
    for (const part of [this.#tree.nodes, this.#geometry.vertices, this.#materials, this.#atlas, this.lighting])
      part.dispose();
  }

  #checkSize(): void {
    const triangles = this.surfaces.reduce((sum, { count, matrices }) => sum + (count / 3) * matrices.length, 0);
    const most = Math.floor(recordCapacity(this.#painter.renderer.capabilities.maxTextureSize) / TRIANGLE_TEXELS);
    this.stats.triangles = triangles;
    if (triangles <= most) return;
    throw new MMDError(
      'scene-too-large',
      `The scene has ${triangles} triangles, and ${most} can be traced here. Hide some.`,
    );
  }

  #choosePack(choose: ChoosePack): void {
    this.pack = null;
    for (const owner of new Set(this.surfaces.map(({ model, part }) => packChoiceOf(model, part)?.pack))) {
      const contents = owner && choose(owner);
      if (!owner || !contents) continue;
      this.pack ??= { owner, contents };
      if (owner === this.pack.owner) continue;
      const cause = `One pack is traced at a time, and "${this.pack.owner.manifest.id}" comes first in the scene.`;
      this.#report({
        code: 'several-packs',
        message: `${cause} Models with "${owner.manifest.id}" get default shading.`,
      });
    }
  }

  #updateGeometry(): boolean {
    const start = performance.now();
    const change = this.#geometry.update(this.surfaces);
    if (!change) return false;
    if (change === 'layout') this.#tree.build(this.#geometry);
    else this.#tree.refit(this.#geometry);
    this.stats[change === 'layout' ? 'buildTime' : 'refitTime'] = performance.now() - start;
    return true;
  }

  #updateMaterials({ twoSided }: TraceSettings): boolean {
    const length = MATERIAL_TEXELS * 4;
    if (this.#records.length === this.surfaces.length * length) this.#records.fill(0);
    else this.#records = new Float32Array(this.surfaces.length * length);
    for (const [i, surface] of this.surfaces.entries()) {
      const choice = packChoiceOf(surface.model, surface.part);
      const pack = choice && choice.pack === this.pack?.owner ? { choice, contents: this.pack.contents } : null;
      writeMaterial(
        surface,
        { pack, twoSided, atlas: this.#atlas },
        this.#records.subarray(i * length, (i + 1) * length),
      );
    }
    if (!this.#materialSignature.addAll(this.#records).add(this.pack?.contents).changed()) return false;
    this.#materials.edit(this.#records.length / 4).set(this.#records);
    return true;
  }
}
