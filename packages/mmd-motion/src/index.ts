export { appendBoneMorphs } from './morphs/append-morphs.ts';
export { morphBones } from './morphs/bone-morphs.ts';
export { type ImageFactors, MaterialMorpher, type MorphedMaterial } from './morphs/material-morphs.ts';
export { MorphMixer } from './morphs/morph-mixer.ts';
export { type MorphTarget, VertexMorpher } from './morphs/vertex-morphs.ts';
export { type Skin, sdefCentres, skinMatrix, skinVertices } from './skinning.ts';
