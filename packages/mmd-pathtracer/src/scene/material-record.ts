import { ACCESSORY_SHADING, LIT_DIFFUSE_SHARE, TINT_MODES } from '@scope/mmd-core';
import { type PackContents, resolvePackParams } from '@scope/mmd-core/packs';
import { isSolidAlpha } from '@scope/mmd-formats';
import type { ImageFactors } from '@scope/mmd-three';
import {
  blends,
  blocksLight,
  HEAD_FRAME_LENGTH,
  isDyedByAlpha,
  isToonMaterial,
  materialTint,
  opticsOf,
  type PackChoice,
  packClassOf,
  receivesShadow,
  recordOf,
  SPHERE_MODES,
  specularPower,
  type ToonMaterial,
  writeHeadFrame,
} from '@scope/mmd-three/tracing';
import {
  ClampToEdgeWrapping,
  type Color,
  FrontSide,
  type Material,
  Matrix3,
  type MeshStandardMaterial,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
  Vector4,
} from 'three';
import type { Atlas, Image } from './atlas.ts';
import type { Surface } from './surfaces.ts';

/** The first texel of each field of a surface's material. An image takes three: its area, and two rows of UV matrix. */
export const FIELDS = {
  /** Flags, opacity, and the alpha below which it is cut out. */
  COVERAGE: 0,
  /** Reflectivity, roughness and ior. */
  OPTICS: 1,
  /** Linear for three's materials. For MMD's, the stored diffuse colour. */
  COLOR: 2,
  /** Linear for three's materials. For MMD's, the stored ambient colour. */
  EMISSION: 3,
  /** The stored colour, and the power. */
  SPECULAR: 4,
  /** The sphere mode, the pack's class, how many dyes there are, and their mode. */
  MODES: 5,
  /** A scale and an offset each for the texture, the sphere and the toon: what material morphs do to them. */
  FACTORS: 6,
  /** Each with its offset under `'recolor'`. */
  DYES: 12,
  HEAD: 16,
  PARAMS: 20,
  MAP: 24,
  ALPHA_MAP: 27,
  /** MMD's sphere map, or three's emissive map. */
  SECOND_MAP: 30,
  TOON_MAP: 33,
  DYE_MASK: 36,
  /** The gain, and the lifts of the sphere map and the ramp. */
  RECOLOR: 39,
  /** Where a pack takes skin for the face. */
  FACE: 40,
  /** The linear light that an MMD material gives off. */
  GLOW: 41,
} as const;
export const MATERIAL_TEXELS = 42;

export const FLAGS = {
  BLENDS: 1,
  HAS_ALPHA: 2,
  BLOCKS_SUN: 4,
  RECEIVES_SHADOW: 8,
  IS_MMD: 16,
  IS_CHARACTER: 32,
  HAS_PACK: 64,
  IS_UNLIT: 128,
  DYES_BY_ALPHA: 256,
  ONE_SIDED: 512,
  IS_ACCESSORY: 1024,
  ADDS: 2048,
} as const;

const IDENTITY = /* @__PURE__ */ new Matrix3();
const FLIP_V = /* @__PURE__ */ new Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1);

type Stock = Material & Partial<MeshStandardMaterial> & { color: Color };
type Write = (field: number, values: ArrayLike<number>) => void;

export interface RecordContext {
  /** The pack that shades the surface, in the version that the tracer runs. */
  pack: { choice: PackChoice; contents: PackContents } | null;
  twoSided: boolean;
  atlas: Atlas;
}

function uvMatrix(texture?: Texture | null): Matrix3 {
  if (texture?.matrixAutoUpdate) texture.updateMatrix();
  return texture?.matrix ?? IDENTITY;
}

/** A character under the Standard or Physical builder is traced with MMD's shading, which is what its look follows. */
function lookOf(material: Material): ReturnType<typeof recordOf>['look'] {
  const { look, owner } = recordOf(material);
  return owner.model?.role === 'stage' ? undefined : look;
}

const isMmd = (material: Material): boolean => isToonMaterial(material) || lookOf(material) !== undefined;

/** Each image of a material, with the field that it goes in. */
export function imagesOf(material: Material): (Image & { field: number; matrix: Matrix3 })[] {
  const { map, alphaMap, emissiveMap } = material as Stock;
  const toon = isToonMaterial(material) ? material : null;
  const look = lookOf(material);
  const tint = materialTint(material);
  const maskMatrix = tint?.flipMask ? FLIP_V.clone().multiply(uvMatrix(map)) : uvMatrix(map);
  const slots = [
    [FIELDS.MAP, map, !toon, uvMatrix(map)],
    [FIELDS.ALPHA_MAP, alphaMap, false, uvMatrix(alphaMap)],
    toon || look
      ? ([FIELDS.SECOND_MAP, (toon ?? look)?.sphereMap, false, IDENTITY] as const)
      : ([FIELDS.SECOND_MAP, emissiveMap, true, uvMatrix(emissiveMap)] as const),
    [FIELDS.TOON_MAP, (toon ?? look)?.toonMap, false, IDENTITY],
    [FIELDS.DYE_MASK, tint?.mask === 'alpha' ? null : tint?.mask, false, maskMatrix],
  ] as const;
  return slots.flatMap(([field, texture, isLight, matrix]) => (texture ? [{ field, texture, isLight, matrix }] : []));
}

function writeImages(material: Material, atlas: Atlas, write: Write): void {
  for (const image of imagesOf(material)) {
    const { wrapS, wrapT, magFilter } = image.texture;
    // 0 repeats, 1 clamps and 2 mirrors. 4 more asks for the nearest texel.
    const [modeU, modeV] = [wrapS, wrapT].map(
      (wrap) =>
        (wrap === RepeatWrapping ? 0 : wrap === ClampToEdgeWrapping ? 1 : 2) + (magFilter === NearestFilter ? 4 : 0),
    );
    const m = image.matrix.elements;
    write(image.field, [...atlas.areaOf(image), m[0], m[3], m[6], modeU, m[1], m[4], m[7], modeV]);
  }
}

function stored(color: Color): number[] {
  const { r, g, b } = color.getRGB({ r: 0, g: 0, b: 0 } as Color, SRGBColorSpace);
  return [r, g, b];
}

function writeFactors(field: number, { multiply, add }: ImageFactors, neutral: number | null, write: Write): void {
  const weight = neutral === null ? 1 : multiply.w + add.w;
  write(field, multiply.clone().multiplyScalar(weight).toArray());
  write(
    field + 1,
    add
      .clone()
      .multiplyScalar(weight)
      .addScalar((neutral ?? 0) * (1 - weight))
      .toArray(),
  );
}

function writeToon(material: ToonMaterial, write: Write): void {
  write(FIELDS.COLOR, stored(material.color));
  write(FIELDS.EMISSION, stored(material.ambient));
  const shine = material.shading === 'accessory' ? ACCESSORY_SHADING.specular : 1;
  write(FIELDS.SPECULAR, [
    ...stored(material.specular).map((level) => level * shine),
    specularPower(material.shininess),
  ]);
  if (material.map) writeFactors(FIELDS.FACTORS, material.mapFactors, 1, write);
  if (material.sphereMap)
    writeFactors(FIELDS.FACTORS + 2, material.sphereFactors, material.sphereMode === 'add' ? 0 : 1, write);
  if (material.toonMap) writeFactors(FIELDS.FACTORS + 4, material.toonFactors, null, write);
}

function writeLook(material: Stock, write: Write): void {
  const { look, owner } = recordOf(material);
  write(FIELDS.COLOR, stored(material.color));
  write(
    FIELDS.EMISSION,
    stored(material.color).map((level) => level * (1 - LIT_DIFFUSE_SHARE)),
  );
  write(FIELDS.SPECULAR, [0, 0, 0, 1]);
  write(FIELDS.GLOW, emissionOf(material));
  if (!owner.morph) return;
  const factors = ({ multiply, add }: (typeof owner.morph)[1]['sphere']): ImageFactors => ({
    multiply: new Vector4(...multiply),
    add: new Vector4(...add),
  });
  writeFactors(FIELDS.FACTORS + 2, factors(owner.morph[1].sphere), look?.sphereMode === 'add' ? 0 : 1, write);
  writeFactors(FIELDS.FACTORS + 4, factors(owner.morph[1].toon), null, write);
}

function emissionOf({ emissive, emissiveIntensity = 1 }: Stock): number[] {
  return emissive?.toArray().map((level) => level * emissiveIntensity) ?? [];
}

function writeTint(material: Material, write: Write): void {
  const tint = materialTint(material);
  const recoloring = tint?.recoloringOf?.(material);
  for (let dye = 0; tint && dye < tint.count; dye++) {
    write(FIELDS.DYES + dye, [
      ...(recoloring ?? tint).colors.subarray(dye * 3, dye * 3 + 3),
      recoloring?.levels[dye] ?? 0,
    ]);
  }
  if (recoloring) write(FIELDS.RECOLOR, recoloring.levels.subarray(4));
}

function flagsOf(
  { material, model, part }: Surface,
  context: RecordContext,
  isGlass: boolean,
  blocksSun: boolean,
): number {
  const isBlended = part ? part.alphaMode === 'blend' : blends(material);
  const isCharacter = isMmd(material) && model?.role === 'character';
  const flags: Partial<Record<keyof typeof FLAGS, boolean>> = {
    BLENDS: isBlended || material.alphaHash,
    HAS_ALPHA: isBlended || material.alphaHash || material.alphaTest > 0,
    // three's shadow flags are off by default, to save work on shadow maps. A model's say what its author meant.
    BLOCKS_SUN: blocksSun && !isGlass && (!part || blocksLight(part)),
    RECEIVES_SHADOW: !part || receivesShadow(part),
    IS_MMD: isMmd(material),
    IS_CHARACTER: isCharacter,
    IS_UNLIT: 'isMeshBasicMaterial' in material,
    DYES_BY_ALPHA: isDyedByAlpha(material),
    IS_ACCESSORY: isToonMaterial(material) && material.shading === 'accessory',
    ADDS: part?.state.isAdditive,
    HAS_PACK: context.pack !== null,
    ONE_SIDED: part && material.side === FrontSide && !isGlass && !context.twoSided,
  };
  return Object.entries(FLAGS).reduce((sum, [name, bit]) => sum + (flags[name as keyof typeof FLAGS] ? bit : 0), 0);
}

/** Writes all that a ray needs to know of a surface into a zeroed record. */
export function writeMaterial(surface: Surface, context: RecordContext, record: Float32Array): void {
  const { pack, atlas } = context;
  const write: Write = (field, values) => record.set(values, field * 4);
  const { mesh, material, model, part } = surface;
  const { reflectivity, roughness, ior, blocksSun } = opticsOf(material, mesh, part);
  const tint = materialTint(material);
  const flags = flagsOf(surface, context, ior > 1, blocksSun);
  // A low opacity is how a rasteriser stands in for glass. An alpha that only switches a shadow off would sparkle.
  const isSolid = ior > 1 || (part && isSolidAlpha(material.opacity));
  write(FIELDS.COVERAGE, [flags, isSolid ? 1 : material.opacity, material.alphaTest]);
  write(FIELDS.OPTICS, [reflectivity, roughness, ior]);
  for (let image = 0; image < 3; image++) write(FIELDS.FACTORS + 2 * image, [1, 1, 1]);
  writeImages(material, atlas, write);

  if (isToonMaterial(material)) {
    writeToon(material, write);
    write(FIELDS.GLOW, (part?.state.morph?.[0] ?? part?.description)?.glow?.emissive ?? []);
  } else if (lookOf(material)) writeLook(material as Stock, write);
  else {
    write(FIELDS.COLOR, (material as Stock).color.toArray());
    write(FIELDS.EMISSION, emissionOf(material as Stock));
  }
  const sphere = isToonMaterial(material) ? material : lookOf(material);
  const sphereMode = sphere?.sphereMap ? SPHERE_MODES.indexOf(sphere.sphereMode) : 0;
  const packClass = pack && model && part ? packClassOf(pack.contents, model, part) : null;
  write(FIELDS.MODES, [sphereMode, packClass?.value ?? 0, tint?.count ?? 0, tint ? TINT_MODES.indexOf(tint.mode) : 0]);
  write(FIELDS.FACE, packClass?.face ?? []);
  writeTint(material, write);
  if (model) write(FIELDS.HEAD, writeHeadFrame(model, new Float32Array(HEAD_FRAME_LENGTH)));
  if (pack) write(FIELDS.PARAMS, resolvePackParams(pack.contents.manifest, pack.choice.params, []));
}
