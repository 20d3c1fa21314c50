import { resolveTint, type TintOptions } from '@scope/mmd-core';
import { MMDError } from '@scope/mmd-formats';
import { type ColorRepresentation, type Material, type Mesh, type Object3D, RepeatWrapping, type Texture } from 'three';
import type { Backend } from '../backend.ts';
import { updateBlending } from '../materials/blending.ts';
import { cloneMaterial } from '../materials/clone-material.ts';
import { MMDModel } from '../model/model.ts';
import { MMDPart } from '../model/part.ts';
import { PosedMesh } from '../model/posed-mesh.ts';
import { type MaterialTint, setMaterialTint } from './material-tint.ts';
import { storedRgb } from './resolve-color.ts';

/** A model, a part, any mesh or object tree, or a list of them. */
export type TintTarget = MMDModel | MMDPart | Object3D | readonly (MMDModel | MMDPart | Object3D)[];

/** Colours are anything that `THREE.Color` accepts. A mask uses the UVs of the part's own texture. */
export type MMDTintOptions = TintOptions<ColorRepresentation, Texture>;

/** A plain mesh may share its material, so it wears a copy while it is tinted. This leads back from the copy. */
const copies = /* @__PURE__ */ new WeakMap<Material, { original: Material; owner: Mesh }>();

function collect(target: TintTarget, parts: Set<MMDPart>, meshes: Set<Mesh>): void {
  if (Array.isArray(target)) for (const item of target) collect(item, parts, meshes);
  else if (target instanceof MMDModel) collect(target.parts, parts, meshes);
  else if (target instanceof MMDPart) parts.add(target);
  else if ((target as Object3D | undefined)?.isObject3D) {
    (target as Object3D).traverse((object) => {
      if (object instanceof PosedMesh)
        collect(MMDModel.of(object)?.parts.filter(({ mesh }) => mesh === object) ?? [], parts, meshes);
      else if ((object as Mesh).isMesh) meshes.add(object as Mesh);
    });
  } else {
    throw new MMDError(
      'invalid-tint',
      `"${target}" cannot be tinted. Give a model, a part, a mesh, or a list of them.`,
    );
  }
}

/** three.js cannot turn an `ImageBitmap` over on upload. */
function isFlipped(texture: Texture | null | undefined): boolean {
  return !!texture?.flipY && !(typeof ImageBitmap !== 'undefined' && texture.image instanceof ImageBitmap);
}

function createTint(options: MMDTintOptions): Omit<MaterialTint, 'flipMask'> {
  const { colors, mode, mask } = resolveTint(options, (image) => image.isTexture === true);
  const rgb = new Float32Array(12);
  rgb.set(colors.flatMap(storedRgb));
  return { colors: rgb, count: colors.length, mode, mask };
}

/** @param upsideDown Whether the UVs expect flipped images, as three's own geometries do and MMD's do not. */
function dye(material: Material, tint: ReturnType<typeof createTint> | null, upsideDown: boolean): void {
  const mask = tint?.mask === 'alpha' ? null : tint?.mask;
  setMaterialTint(material, tint && { ...tint, flipMask: !!mask && isFlipped(mask) !== upsideDown });
  updateBlending(material);
}

/** MMD's textures repeat, and models rely on it, so a mask over their UVs must too. */
function repeat(mask: Texture): void {
  if (mask.wrapS === RepeatWrapping && mask.wrapT === RepeatWrapping) return;
  mask.wrapS = mask.wrapT = RepeatWrapping;
  if (mask.version > 0) mask.needsUpdate = true;
}

/** `setTint`, for the renderer whose `extendMaterial` is given. */
export function applyTint(target: TintTarget, options: MMDTintOptions | null, extend: Backend['extendMaterial']): void {
  const tint = options === null ? null : createTint(options ?? {});
  const parts = new Set<MMDPart>();
  const meshes = new Set<Mesh>();
  collect(target, parts, meshes);

  if (parts.size > 0 && tint?.mask && tint.mask !== 'alpha') repeat(tint.mask);
  for (const { material, mesh } of parts) {
    // The app may have put a material of its own on the part.
    extend(material, (MMDModel.of(mesh) as MMDModel).blueprint);
    dye(material, tint, false);
  }

  const wear = (mesh: Mesh, worn: Material): Material => {
    // A clone of a tinted mesh wears the other's copy.
    const { original = worn, owner } = copies.get(worn) ?? {};
    if (!tint) {
      if (owner === mesh) worn.dispose();
      return original;
    }
    const copy = owner === mesh ? worn : extend(cloneMaterial(worn), { sphericalSkinning: false });
    copies.set(copy, { original, owner: mesh });
    const { map } = copy as { map?: Texture | null };
    dye(copy, tint, isFlipped(map ?? (tint.mask === 'alpha' ? null : tint.mask)));
    return copy;
  };
  for (const mesh of meshes)
    mesh.material = Array.isArray(mesh.material)
      ? mesh.material.map((worn) => wear(mesh, worn))
      : wear(mesh, mesh.material);
}
