import type { Material } from 'three';
import { type CharacterLook, LOOK_UNIFORMS } from '../materials/character-look.ts';
import { recordOf } from '../materials/material-record.ts';
import { materialUniforms } from '../materials/uniforms.ts';
import { aroundChunk } from './extend-material.ts';
import { KEY_LIGHT_INDEX, noteRender } from './key-light-uniform.ts';
import {
  characterFragmentDeclarations,
  characterLight,
  characterSphere,
  characterSurface,
  characterVertex,
  characterVertexDeclarations,
} from './shaders/character.ts';

const patch: CharacterLook['patch'] = (material, shader) => {
  shader.vertexShader =
    characterVertexDeclarations + aroundChunk(shader.vertexShader, 'defaultnormal_vertex', '', characterVertex);
  const additions: [chunk: string, before: string, after: string][] = [
    ['lights_physical_pars_fragment', '', characterFragmentDeclarations],
    ['color_fragment', '', characterSphere],
    ['lights_physical_fragment', ...characterSurface],
    ['lights_fragment_end', '', characterLight],
  ];
  for (const addition of additions) shader.fragmentShader = aroundChunk(shader.fragmentShader, ...addition);
  Object.assign(
    shader.uniforms,
    materialUniforms(material, { ...LOOK_UNIFORMS, mmdKeyIndex: { read: KEY_LIGHT_INDEX.read } }),
  );
};

export function applyLook(material: Material, look: CharacterLook): void {
  look.patch = patch;
  material.onBeforeRender = recordOf(material).beforeRender = noteRender;
}
