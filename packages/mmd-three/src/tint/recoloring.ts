import {
  linearToSrgb,
  litColor,
  type MaterialDescription,
  measureLevels,
  type PartLevels,
  planRecoloring,
  rampColors,
  spreadUvs,
} from '@scope/mmd-core';
import type { ModelData, Vec3 } from '@scope/mmd-formats';
import { type BufferGeometry, type Color, type Material, type Texture, Vector2 } from 'three';
import { unviewed } from '../draw/object-view.ts';
import { type MaterialRecoloring, type MaterialTint, recordOf } from '../materials/material-record.ts';
import { isToonMaterial } from '../materials/toon-properties.ts';
import { isFlipped } from '../textures/is-flipped.ts';
import { thumbnailOf } from '../textures/thumbnail.ts';
import { storedRgb } from './resolve-color.ts';

/** What a tint is put on: a part of a model, or a plain mesh's geometry. */
export type Tinted =
  { data: ModelData; description: MaterialDescription } | { geometry: BufferGeometry; description?: undefined };

type Colored = Material & { color: Color; map?: Texture | null };

/** Measuring takes milliseconds, and a colour picker sets a tint many times a second. */
const measured = /* @__PURE__ */ new WeakMap<object, { signature: unknown[]; levels: PartLevels }>();

function trianglesOf(tinted: Tinted): Parameters<typeof spreadUvs>[0] {
  if (tinted.description) {
    const { indexStart, indexCount } = tinted.description;
    return { ...tinted.data.vertices, indices: tinted.data.indices.subarray(indexStart, indexStart + indexCount) };
  }
  const { index, attributes } = tinted.geometry;
  const { position, uv } = attributes;
  if (!position || !uv) return undefined;
  const flat = (attribute: typeof uv, size: number): Float32Array =>
    Float32Array.from({ length: attribute.count * size }, (_, i) =>
      attribute.getComponent(Math.floor(i / size), i % size),
    );
  return {
    positions: flat(position, 3),
    uvs: flat(uv, 2),
    indices: index?.array ?? Array.from({ length: position.count }, (_, i) => i),
  };
}

function uvsOver(tinted: Tinted, map: Texture | null | undefined, isUpsideDown: boolean): Float32Array {
  const points = spreadUvs(trianglesOf(tinted));
  if (map?.matrixAutoUpdate) map.updateMatrix();
  const point = new Vector2();
  for (let i = 0; i < points.length; i += 2) {
    point.fromArray(points, i);
    if (map) point.applyMatrix3(map.matrix);
    point.setY(isUpsideDown ? 1 - point.y : point.y).toArray(points, i);
  }
  return points;
}

function levelsOf(material: Colored, tinted: Tinted, { mask }: Pick<MaterialTint, 'mask'>): PartLevels {
  const { description } = tinted;
  const { map } = material;
  const toon = isToonMaterial(material) ? material : undefined;
  const { look } = recordOf(material);
  const { sphereMap, sphereMode, toonMap } = toon ?? look ?? {};
  const maskMap = mask === 'alpha' ? null : mask;
  const color = description
    ? (description.pbr.color.map(linearToSrgb) as Vec3)
    : toon
      ? litColor({ ambient: storedRgb(toon.ambient), diffuse: storedRgb(toon.color) })
      : storedRgb(material.color);
  const images = [map, sphereMap, toonMap, maskMap].flatMap((texture) => [texture?.id, texture?.version]);
  const signature = [...images, mask === 'alpha', sphereMode, look, ...color];

  const known = measured.get(description ?? material);
  if (known?.signature.every((value, i) => value === signature[i])) return known.levels;
  const [texture, sphere, ramp, maskImage] = [map, sphereMap, toonMap, maskMap].map((it) => thumbnailOf(it?.image));
  const colors = {
    litColor: color,
    litRamp: rampColors(ramp).lit,
    texture,
    sphere,
    sphereMode,
    mask: mask === 'alpha' ? mask : maskImage,
  };
  const levels = measureLevels(colors, uvsOver(tinted, map, !description && isFlipped(map ?? maskMap)));
  measured.set(description ?? material, { signature, levels });
  return levels;
}

/** Works out a tint's numbers for each material that comes to show it, once for each version of its texture. */
export function recolorer(
  tinted: Tinted,
  tint: Pick<MaterialTint, 'colors' | 'count' | 'mask'>,
): (material: Material) => MaterialRecoloring {
  const dyes = Array.from({ length: tint.count }, (_, i) => [...tint.colors.subarray(i * 3, i * 3 + 3)] as Vec3);
  const made = new WeakMap<Material, MaterialRecoloring & { map: unknown; isLoaded: boolean }>();
  return (drawn) => {
    const material = unviewed(drawn) as Colored;
    const { map } = material;
    const known = made.get(material);
    if (known && known.map === map && known.isLoaded === !!map?.version) return known;
    const plan = planRecoloring(levelsOf(material, tinted, tint), dyes);
    const [colors, levels] = [new Float32Array(12), new Float32Array(8)];
    colors.set(plan.dyes.flatMap(({ color }) => color));
    levels.set(plan.dyes.map(({ offset }) => offset));
    levels.set([plan.gain, plan.sphereLift, plan.rampLift], 4);
    made.set(material, { colors, levels, map, isLoaded: !!map?.version });
    return { colors, levels };
  };
}
