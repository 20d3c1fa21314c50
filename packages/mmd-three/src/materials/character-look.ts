import { CHARACTER_LIGHT, type Finish, type MaterialDescription, mirrorVectors } from '@scope/mmd-core';
import type { FaceShape } from '@scope/mmd-core/parts';
import type { SphereMode } from '@scope/mmd-formats';
import type { Material, Texture } from 'three';
import { UNMORPHED } from '../model/part-state.ts';
import { HEAD_FRAME_LENGTH, writeHeadFrame } from '../pack/head-frame.ts';
import { recordOf } from './material-record.ts';
import { SPHERE_MODES, specularPower } from './toon-uniforms.ts';
import type { UniformReaders } from './uniforms.ts';

/** What a Standard or Physical material needs, beside its own properties, to show a character as MMD does. */
export interface CharacterLook extends Omit<Finish, 'values'> {
  /** At rest. */
  description: MaterialDescription;
  /** Both maps hold stored values. */
  sphereMap: Texture | null;
  sphereMode: SphereMode;
  toonMap: Texture | null;
  /** Its ramp is white or absent, which is how a modeller asks for no shade. */
  isFlat: boolean;
  /** Set if the part holds some of the face, which is then lit as a smooth ball. */
  face: FaceShape | null;
  /** Its sphere map is a picture of metal, which stands in for a reflection while the scene has no environment. */
  isPaintedMetal: boolean;
  /** Gives `WebGLRenderer`'s shaders the look. `extendMaterial` calls it. */
  patch?(material: Material, shader: { vertexShader: string; fragmentShader: string; uniforms: object }): void;
}

// A value is uploaded as soon as it is read, so all materials share these.
const values = /* @__PURE__ */ new Float32Array(16);
const faceCentre = /* @__PURE__ */ values.subarray(8, 11);
const head = /* @__PURE__ */ new Float32Array(HEAD_FRAME_LENGTH);

const lookOf = (material: Material): CharacterLook => recordOf(material).look as CharacterLook;

function readLight(material: Material): Float32Array {
  const { look, owner } = recordOf(material);
  const { isFlat, face, softness, highlightTint, isPaintedMetal } = look as CharacterLook;
  const { multiply, add } = owner.morph?.[1].toon ?? UNMORPHED;
  for (let channel = 0; channel < 3; channel++) {
    values[channel] = multiply[channel];
    values[4 + channel] = add[channel];
    values[8 + channel] = face?.centre[channel] ?? 0;
  }
  mirrorVectors(faceCentre);
  values[3] = isFlat ? CHARACTER_LIGHT.flatShadeLevel : CHARACTER_LIGHT.shadeLevel;
  values[7] = owner.model?.role === 'stage' ? 0 : 1;
  values[11] = face?.radius ?? 0;
  values[12] = face?.chin ?? 0;
  values[13] = softness;
  values[14] = highlightTint;
  values[15] = isPaintedMetal ? 1 : 0;
  return values;
}

function readSphere(material: Material): Float32Array {
  const { sphereMap, sphereMode, toonMap, isFlat, description } = lookOf(material);
  const { morph } = recordOf(material).owner;
  const { multiply, add } = morph?.[1].sphere ?? UNMORPHED;
  const { specular, specularPower: power } = morph?.[0] ?? description;
  values.fill(0).set(multiply);
  values.set(add, 4);
  values[8] = sphereMap ? SPHERE_MODES.indexOf(sphereMode) : 0;
  values[9] = toonMap ? 1 : 0;
  values[10] = isFlat ? 1 : CHARACTER_LIGHT.faceSmoothing;
  values.set(specular, 12);
  values[15] = specularPower(power);
  return values;
}

/**
 * A look as the shaders of both renderers read it, in the columns of three matrices.
 *
 * - `mmdLook`: what morphs multiply the ramp by, and the light's level in the shade; what they add, and 1 unless the
 *   model is a stage; the face's centre at rest and its radius, or 0; its chin, the softness, the highlight's tint, and 1 for
 *   painted metal.
 * - `mmdLookSphere`: what morphs multiply the sphere map by, and what they add; its mode as in `SPHERE_MODES`, 1 if
 *   there is a ramp, and how far the face is smoothed; MMD's specular colour and power.
 * - `mmdHead`: the head's frame in world space.
 */
export const LOOK_UNIFORMS: UniformReaders = {
  mmdLook: { read: readLight },
  mmdLookSphere: { read: readSphere },
  mmdHead: { read: (material) => writeHeadFrame(recordOf(material).owner.model ?? { head: undefined }, head) },
  mmdToonMap: { read: (material) => lookOf(material).toonMap },
  mmdSphereMap: { read: (material) => lookOf(material).sphereMap },
};
