import { resolveTint, type TintOptions } from '@scope/mmd-core';
import { MMDError } from '@scope/mmd-formats';
import { type ColorRepresentation, type Material, type Mesh, RepeatWrapping, type Texture } from 'three';
import type { Backend } from '../backend.ts';
import { updateBlending } from '../materials/blending.ts';
import { cloneMaterial } from '../materials/clone-material.ts';
import { isDyedByAlpha, type MaterialTint, recordOf } from '../materials/material-record.ts';
import { MMDModel } from '../model/model.ts';
import { type MMDTarget, surfacesIn, TARGET_CURE } from '../model/targets.ts';
import { isFlipped } from '../textures/is-flipped.ts';
import { recolorer, type Tinted } from './recoloring.ts';
import { storedRgb } from './resolve-color.ts';

/** Colours are anything that `THREE.Color` accepts. A mask uses the UVs of the part's own texture. */
export type MMDTintOptions = TintOptions<ColorRepresentation, Texture>;

/** A tint dyes a colour, which a `ShaderMaterial` or a `MeshNormalMaterial` does not have. */
function takesTint(material: Material): boolean {
  return 'color' in material;
}

function refuse(item: unknown): MMDError {
  return new MMDError('invalid-tint', `"${item}" cannot be tinted. ${TARGET_CURE}`);
}

function createTint(options: MMDTintOptions): Omit<MaterialTint, 'flipMask'> {
  const { colors, mode, mask } = resolveTint(options, (image) => image.isTexture === true);
  const rgb = new Float32Array(12);
  rgb.set(colors.flatMap(storedRgb));
  return { colors: rgb, count: colors.length, mode, mask };
}

/** @param upsideDown Whether the UVs expect flipped images, as three's own geometries do and MMD's do not. */
function dye(
  material: Material,
  tint: ReturnType<typeof createTint> | null,
  tinted: Tinted,
  upsideDown: boolean,
): void {
  const mask = tint?.mask === 'alpha' ? null : tint?.mask;
  const recoloringOf = tint?.mode === 'recolor' ? recolorer(tinted, tint) : undefined;
  recordOf(material).owner.tint = tint && { ...tint, recoloringOf, flipMask: !!mask && isFlipped(mask) !== upsideDown };
}

/** MMD's textures repeat, and models rely on it, so a mask over their UVs must too. */
function repeat(mask: Texture): void {
  if (mask.wrapS === RepeatWrapping && mask.wrapT === RepeatWrapping) return;
  mask.wrapS = mask.wrapT = RepeatWrapping;
  if (mask.version > 0) mask.needsUpdate = true;
}

/** `setTint`, for the renderer whose `extendMaterial` is given. */
export function applyTint(target: MMDTarget, options: MMDTintOptions | null, extend: Backend['extendMaterial']): void {
  const tint = options === null ? null : createTint(options ?? {});
  const { parts, meshes } = surfacesIn(target, refuse);
  const plain = [...meshes].flatMap(({ material }) => material);
  if (tint && parts.size === 0 && plain.length > 0 && !plain.some(takesTint)) {
    throw new MMDError('invalid-tint', `A ${plain[0].type} has no colour to tint. Use a material with a \`color\`.`);
  }

  if (parts.size > 0 && tint?.mask && tint.mask !== 'alpha') repeat(tint.mask);
  for (const { material, mesh, state, description } of parts) {
    // The app may have put a material of its own on the part.
    const { blueprint, data } = MMDModel.of(mesh) as MMDModel;
    extend(material, blueprint);
    recordOf(material).owner = state;
    const wasDyedByAlpha = isDyedByAlpha(material);
    dye(material, tint, { data, description }, false);
    if (wasDyedByAlpha || isDyedByAlpha(material)) updateBlending(material);
  }

  const tinted = (mesh: Mesh, current: Material): Material => {
    if (!takesTint(current)) return current;
    // A clone of a tinted mesh has the other's copy.
    const { original = current, mesh: owner } = recordOf(current).copyOf ?? {};
    if (!tint) {
      if (owner === mesh) current.dispose();
      return original;
    }
    const copy = owner === mesh ? current : extend(cloneMaterial(current), { sphericalSkinning: false });
    recordOf(copy).copyOf = { original, mesh };
    const { map } = copy as { map?: Texture | null };
    const wasDyedByAlpha = isDyedByAlpha(copy);
    dye(copy, tint, mesh, isFlipped(map ?? (tint.mask === 'alpha' ? null : tint.mask)));
    // Under the mask 'alpha', a texture's alpha neither blends nor cuts. The rest stays as the app set it.
    if (!wasDyedByAlpha && !isDyedByAlpha(copy)) return copy;
    if (original.transparent) updateBlending(copy);
    else copy.alphaTest = tint.mask === 'alpha' ? 0 : original.alphaTest;
    return copy;
  };
  for (const mesh of meshes)
    mesh.material = Array.isArray(mesh.material)
      ? mesh.material.map((current) => tinted(mesh, current))
      : tinted(mesh, mesh.material);
}
