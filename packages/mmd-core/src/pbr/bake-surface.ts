import { MMDError, type Vec3 } from '@scope/mmd-formats';
import { saturate } from '../srgb.ts';
import type { Mapping } from './mapping.ts';
import type { PbrMap, PbrMaterial } from './pbr-material.ts';
import { isShinyPlastic, solveMetalness } from './phong.ts';
import { resample } from './placement.ts';
import { phongRoughness } from './roughness.ts';
import { greyAt, hasAlpha, srgbTables, toByte } from './texels.ts';

const MAX_TEXELS = 8192 * 8192;

/** A diffuse and specular surface. Colours are linear, colour maps are sRGB, and each map multiplies its constant. */
export interface Surface {
  diffuse: Readonly<Vec3>;
  specular: Readonly<Vec3>;
  /** A Phong exponent, or glTF's glossiness, which the specular map's alpha multiplies. */
  finish: { shininess: number } | { glossiness: number };
  formula: 'khronos' | 'azure';
  assumeMetallic: boolean;
  /** The first that is set gives the result its place on the mesh. */
  maps: Partial<Record<'diffuse' | 'specular' | 'specularFactor' | 'shininess' | 'alpha', PbrMap>>;
  /** The alpha map, if it is grey, holds 1 − alpha. */
  invertAlpha?: boolean;
}

export type SurfaceResult = Pick<
  PbrMaterial,
  'color' | 'metalness' | 'roughness' | 'map' | 'metalnessMap' | 'roughnessMap'
>;

/** Solves a surface with at least one map, texel by texel. Materials with equal surfaces share the result. */
export function bakeSurface(name: string, surface: Surface, mapping: Mapping): SurfaceResult {
  const maps = Object.values(surface.maps).filter((map) => map !== undefined);
  const [{ placement, image }] = maps;
  if (maps.some((map) => map.placement.uvSet !== placement.uvSet)) {
    const message = `The maps of material "${name}" use different UV sets, and were combined in that of "${image.name}". Put them on one UV set.`;
    mapping.report({ code: 'mixed-uv-sets', message });
  }
  const width = Math.max(...maps.map((map) => map.image.width));
  const height = Math.max(...maps.map((map) => map.image.height));
  if (width * height > MAX_TEXELS) {
    const message = `The maps of material "${name}" combine to ${width} × ${height} texels, more than 8192 × 8192. Scale them down.`;
    throw new MMDError('bake-too-large', message);
  }

  return mapping.once(['surface', surface], () => {
    const aligned = (map?: PbrMap) => map && resample(map, placement, width, height);
    const { albedo, metalRough } = solveTexels(surface, aligned, width * height);
    const mapOf = (role: string, data: Uint8Array) => ({
      image: { name: `${name} ${role}`, width, height, data },
      placement,
    });
    const packed = mapOf('metalness and roughness', metalRough);
    const map = mapOf('albedo', albedo);
    return { color: [1, 1, 1], metalness: 1, roughness: 1, map, metalnessMap: packed, roughnessMap: packed };
  });
}

function solveTexels(surface: Surface, aligned: (map?: PbrMap) => Uint8Array | undefined, count: number) {
  const { maps, finish, formula } = surface;
  const diffuseMap = aligned(maps.diffuse);
  const specularMap = aligned(maps.specular);
  const factorMap = aligned(maps.specularFactor);
  const shininessMap = aligned(maps.shininess);
  const alphaMap = aligned(maps.alpha);
  const alphaIsGrey = maps.alpha && !hasAlpha(maps.alpha.image.data);
  const untextured = !diffuseMap && !specularMap;
  const isPlastic = !surface.assumeMetallic && untextured && isShinyPlastic(surface.diffuse, surface.specular);

  const { linear, encode } = srgbTables();
  const albedo = new Uint8Array(count * 4).fill(255);
  const metalRough = new Uint8Array(count * 4).fill(255);
  const diffuse: Vec3 = [0, 0, 0];
  const specular: Vec3 = [0, 0, 0];
  const solved: Vec3 = [0, 0, 0];
  for (let at = 0; at < albedo.length; at += 4) {
    const factor = factorMap ? greyAt(factorMap, at) : 1;
    for (let c = 0; c < 3; c++) {
      diffuse[c] = saturate(surface.diffuse[c] * (diffuseMap ? linear[diffuseMap[at + c]] : 1));
      specular[c] = saturate(surface.specular[c] * factor * (specularMap ? linear[specularMap[at + c]] : 1));
    }
    const roughness =
      'shininess' in finish
        ? phongRoughness(specular, finish.shininess * (shininessMap ? greyAt(shininessMap, at) : 1))
        : 1 - finish.glossiness * (specularMap ? specularMap[at + 3] / 255 : 1);
    metalRough[at + 1] = toByte(saturate(roughness));
    metalRough[at + 2] = isPlastic ? 0 : toByte(solveMetalness(diffuse, specular, formula, solved));
    for (let c = 0; c < 3; c++) albedo[at + c] = encode(isPlastic ? diffuse[c] : solved[c]);

    if (alphaMap && alphaIsGrey) {
      albedo[at + 3] = toByte(surface.invertAlpha ? 1 - greyAt(alphaMap, at) : greyAt(alphaMap, at));
    } else albedo[at + 3] = (alphaMap ?? diffuseMap)?.[at + 3] ?? 255;
  }
  return { albedo, metalRough };
}
