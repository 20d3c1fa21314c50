import { describeMaterial, type MaterialDescription, mirrorVectors, type Source } from '@scope/mmd-core';
import type { ModelData } from '@scope/mmd-formats';
import { type Skin, sdefCentres } from '@scope/mmd-motion';
import type { Backend, VertexFeatures } from '../backend.ts';
import { assignOutlineSlots, type OutlineSlots } from '../materials/outline-table.ts';
import { weakCache } from '../weak-cache.ts';
import { createAttributes, createIndex, sphericalSkinningOf } from './attributes.ts';
import { RestBounds } from './bone-boxes.ts';
import { ModelGeometry } from './model-geometry.ts';
import { checkBoneDepth } from './skeleton.ts';

/** One mesh for each material, or one mesh with a group for each. */
export type MeshLayout = 'parts' | 'single';

/** What never changes about a loaded model, and so is shared by its clones. */
export class Blueprint {
  readonly data: ModelData;
  readonly source: Source;
  readonly backend: Backend;
  readonly layout: MeshLayout;
  readonly descriptions: readonly MaterialDescription[];
  /** For each mesh, the materials that it draws. */
  readonly meshes: readonly (readonly MaterialDescription[])[];
  readonly skin: Skin;
  readonly sphericalSkinning: VertexFeatures['sphericalSkinning'];
  readonly restBounds: RestBounds;
  readonly outlineSlots: OutlineSlots;

  constructor(data: ModelData, source: Source, backend: Backend, layout: MeshLayout) {
    checkBoneDepth(data);
    this.data = data;
    this.source = source;
    this.backend = backend;
    this.layout = layout;
    this.descriptions = data.materials.map((_, index) => describeMaterial(data, index));
    const isSingle = layout === 'single' && this.descriptions.length > 0;
    this.meshes = isSingle ? [this.descriptions] : this.descriptions.map((description) => [description]);
    const { count, skinKinds, boneIndices, boneWeights } = data.vertices;
    const centres = weakCache(() => mirrorVectors(sdefCentres(data.vertices) ?? new Float32Array(count * 9)));
    this.skin = {
      skinKinds,
      boneIndices,
      boneWeights,
      get centres() {
        return centres();
      },
    };
    this.sphericalSkinning = sphericalSkinningOf(this.skin);
    this.restBounds = new RestBounds(data);
    this.outlineSlots = assignOutlineSlots(data);
  }

  createGeometry(): ModelGeometry {
    const { data, meshes, skin, layout } = this;
    const attributes = createAttributes(data, skin, this.outlineSlots.ofVertex);
    this.backend.prepareAttributes?.(attributes);
    return new ModelGeometry(data, meshes, createIndex(data), attributes, layout === 'single');
  }
}
