import { type Material, type Mesh, MeshDepthMaterial, MeshDistanceMaterial } from 'three';
import type { VertexFeatures } from '../backend.ts';
import { SHADOW_GAP } from '../light.ts';
import { aroundChunk, extendMaterial } from './extend-material.ts';

const recede = /* glsl */ `
vec3 mmdAway = isPerspectiveMatrix(projectionMatrix) ? normalize(mvPosition.xyz) : vec3(0, 0, -1);
gl_Position = projectionMatrix * vec4(mvPosition.xyz + mmdAway * ${SHADOW_GAP} * length(modelMatrix[0].xyz), 1);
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
