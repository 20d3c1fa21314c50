import type { PbrMap, PbrMaterial } from '@scope/mmd-core/pbr';
import {
  Color,
  DoubleSide,
  FrontSide,
  LinearSRGBColorSpace,
  Material,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Vector2,
} from 'three';
import type { MapTextures } from './map-textures.ts';

/** What three.js's mesh materials mean alike, beyond `Material`'s own properties. */
const SHARED_PROPERTIES = [
  ...['color', 'map', 'alphaMap', 'aoMap', 'aoMapIntensity', 'lightMap', 'lightMapIntensity'],
  ...['emissive', 'emissiveMap', 'emissiveIntensity', 'bumpMap', 'bumpScale'],
  ...['normalMap', 'normalMapType', 'normalScale', 'displacementMap', 'displacementScale', 'displacementBias'],
  ...['flatShading', 'wireframe', 'wireframeLinewidth', 'fog'],
];

/** Gives a material of one kind what it has in common with one of another. */
export function inherit<Target extends Material>(target: Target, source: Material): Target {
  Material.prototype.copy.call(target, source);
  for (const key of SHARED_PROPERTIES) {
    if (!(key in target && key in source)) continue;
    const value = Reflect.get(source, key);
    Reflect.set(target, key, value instanceof Color || value instanceof Vector2 ? value.clone() : value);
  }
  return target;
}

/**
 * Sets those of the changes that the material has a property for.
 * It returns a new material if `unlit` calls for another kind, and otherwise the same one.
 */
export function changeMaterial(original: Material, changes: Partial<PbrMaterial>, textures: MapTextures): Material {
  // Whether there are vertex colours to use depends on the mesh, so the caller decides that.
  const { unlit, doubleSided, vertexColors: _, ...sameNames } = changes;
  const keepsKind = unlit === undefined || unlit === original instanceof MeshBasicMaterial;
  const material = keepsKind
    ? original
    : inherit(unlit ? new MeshBasicMaterial() : new MeshStandardMaterial(), original);
  if (doubleSided !== undefined) material.side = doubleSided ? DoubleSide : FrontSide;

  for (const [key, value] of Object.entries(sameNames)) {
    if (!(key in material)) continue;
    const current = Reflect.get(material, key);
    if (current instanceof Color) current.setRGB(...(value as PbrMaterial['color']), LinearSRGBColorSpace);
    else if (current instanceof Vector2) current.setScalar(value as number);
    else if (typeof value !== 'object' || value === null) Reflect.set(material, key, value);
    else Reflect.set(material, key, textures.get(value as PbrMap, key === 'map' || key === 'emissiveMap'));
  }
  // glTF's unlit materials have no occlusion, though three.js's can.
  if (unlit && material instanceof MeshBasicMaterial) material.aoMap = null;
  material.needsUpdate = true;
  return material;
}
