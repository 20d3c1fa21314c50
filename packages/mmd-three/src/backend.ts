import type { BufferGeometry, Material, Mesh } from 'three';

/** What a model's vertices ask of the shaders that draw them. */
export interface VertexFeatures {
  /** The kinds of vertex that three.js cannot skin by itself: none, SDEF, or both SDEF and QDEF. */
  sphericalSkinning: false | 'sdef' | 'qdef';
  /** Set where the material draws points. */
  pointSize?: number;
}

/** All that a model needs from one kind of renderer. Everything else is shared between them. */
export interface Backend {
  /** Gives a material the model's skinning and tint, and returns it. Doing so again costs nothing. */
  extendMaterial(material: Material, features: VertexFeatures): Material;
  /** Makes meshes cast their shadows as MMD does. Returns the materials that it made, for disposal. */
  prepareShadows(meshes: readonly Mesh[], features: VertexFeatures): Material[];
  createGroundShadowMaterial(): Material;
  /** May change a new model's vertex attributes before any geometry holds them. */
  prepareAttributes?(attributes: BufferGeometry['attributes']): void;
}
