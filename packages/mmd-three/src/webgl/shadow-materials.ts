import { type Material, type Mesh, MeshDepthMaterial, MeshDistanceMaterial } from 'three';
import type { VertexFeatures } from '../backend.ts';
import { aroundChunk, extendMaterial } from './extend-material.ts';

/**
 * In MMD a shadow starts about 0.3 units behind its caster. Moving the caster, rather than biasing the light, keeps
 * models free of acne at any scale, under any light and builder.
 */
const recede = /* glsl */ `
vec3 mmdAway = isPerspectiveMatrix(projectionMatrix) ? normalize(mvPosition.xyz) : vec3(0, 0, -1);
gl_Position = projectionMatrix * vec4(mvPosition.xyz + mmdAway * .3 * length(modelMatrix[0].xyz), 1);
`;

function caster<M extends Material>(material: M, features: VertexFeatures): M {
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = aroundChunk(shader.vertexShader, 'project_vertex', '', recede);
  };
  // three.js copies these from the surface for each draw, but in MMD textures cut no holes in a shadow.
  const pinned = (value: unknown): PropertyDescriptor => ({ get: () => value, set() {} });
  Object.defineProperties(material, { map: pinned(null), alphaMap: pinned(null), alphaTest: pinned(0) });
  return extendMaterial(material, features);
}

export function prepareShadows(meshes: readonly Mesh[], features: VertexFeatures): Material[] {
  const customDepthMaterial = caster(new MeshDepthMaterial(), features);
  const customDistanceMaterial = caster(new MeshDistanceMaterial(), features);
  for (const mesh of meshes) Object.assign(mesh, { customDepthMaterial, customDistanceMaterial });
  return [customDepthMaterial, customDistanceMaterial];
}
