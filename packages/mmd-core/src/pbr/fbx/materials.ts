import type { Vec3 } from '@scope/mmd-formats';
import type { Source } from '../../source/source.ts';
import { srgbToLinear } from '../../srgb.ts';
import type { Mapping } from '../mapping.ts';
import type { PbrMaterial } from '../pbr-material.ts';
import { phongAlpha } from '../phong.ts';
import { ignoresPhongMap, mapPhongMaterial, type PhongMapName, type PhongMaterial } from '../phong-material.ts';
import type { FbxFile } from './fbx-file.ts';
import { type FbxNode, type FbxValue, propertiesOf, textOf } from './node.ts';
import { FbxTextures } from './textures.ts';

const MAPS_OF_PROPERTIES: Record<string, PhongMapName | undefined> = {
  DiffuseColor: 'diffuse',
  SpecularColor: 'specular',
  SpecularFactor: 'specularFactor',
  ShininessExponent: 'shininess',
  Opacity: 'opacity',
  TransparentColor: 'transparency',
  TransparencyFactor: 'transparency',
  AmbientColor: 'ambient',
  NormalMap: 'normal',
  Bump: 'bump',
  EmissiveColor: 'emissive',
};

/** The material for one slot of the model with this id. Slots that share an FBX material share the result. */
export type FbxMaterials = (modelId: number, slot: number) => PbrMaterial;

/** Maps every material that a model of the file uses. */
export async function mapFbxMaterials(
  file: FbxFile,
  source: Pick<Source, 'findTexture'>,
  mapping: Mapping,
): Promise<FbxMaterials> {
  const textures = new FbxTextures(file, source, mapping);
  const template = file.templateOf('Material');
  const mapped = new Map<FbxNode, PbrMaterial>();
  const slots = new Map<FbxValue, PbrMaterial[]>();

  async function mapMaterial(material: FbxNode, model: FbxNode): Promise<PbrMaterial> {
    const name = String(material.values[1]).replace(/^\w*::/, '');
    const maps: PhongMaterial['maps'] = {};
    for (const { child, property = '' } of file.linksTo(material, 'Texture', 'LayeredTexture')) {
      const role = Object.hasOwn(MAPS_OF_PROPERTIES, property) && MAPS_OF_PROPERTIES[property];
      if (!role) {
        const message = `${file.name}: the ${property} texture of material "${name}" has no place in the mapping, and is left out.`;
        mapping.report({ code: 'unmapped-texture', message });
      } else if (!ignoresPhongMap(mapping.overrideFor(name), role)) maps[role] ??= await textures.load(child, model);
    }
    return mapPhongMaterial({ name, maps, ...readConstants(material, template, maps) }, mapping);
  }

  for (const model of file.objectsOf('Model')) {
    const materials: PbrMaterial[] = [];
    for (const { child } of file.linksTo(model, 'Material')) {
      const material = mapped.get(child) ?? (await mapMaterial(child, model));
      mapped.set(child, material);
      materials.push(material);
    }
    slots.set(model.values[0], materials);
  }
  const plain = () => mapPhongMaterial({ name: '', maps: {}, ...readConstants(undefined, new Map(), {}) }, mapping);
  return (modelId, slot) => slots.get(modelId)?.[slot] ?? mapping.once(['plain material'], plain);
}

function readConstants(
  material: FbxNode | undefined,
  template: Map<FbxValue, FbxValue[]>,
  maps: PhongMaterial['maps'],
): Omit<PhongMaterial, 'name' | 'maps'> {
  const own = propertiesOf(material);
  const numbersIn = (properties: typeof own, name: string, count: number) => {
    const numbers = properties.get(name)?.slice(0, count).map(Number);
    return numbers?.length === count && numbers.every(Number.isFinite) ? numbers : undefined;
  };
  const numbers = (name: string, count: number) => numbersIn(own, name, count) ?? numbersIn(template, name, count);
  const scalar = (name: string, fallback: number) => numbers(name, 1)?.[0] ?? fallback;
  // In FBX a colour's texture replaces the colour, so the constant that it multiplies is white.
  const color = (name: string, grey: number, map: unknown, factor = 1) =>
    (map ? [1, 1, 1] : (numbers(name, 3) ?? [grey, grey, grey])).map(
      (stored) => srgbToLinear(Math.max(stored, 0)) * Math.max(factor, 0),
    ) as Vec3;
  const isLambert = !material || textOf(material, 'ShadingModel').toLowerCase() === 'lambert';

  return {
    diffuse: color('DiffuseColor', 0.8, maps.diffuse),
    specular: color('SpecularColor', 0.2, maps.specular, isLambert ? 0 : scalar('SpecularFactor', 1)),
    shininess: scalar('ShininessExponent', 20),
    emissive: color('EmissiveColor', 0, maps.emissive, scalar('EmissiveFactor', 1)),
    bumpFactor: scalar('BumpFactor', 1),
    opacity: phongAlpha({
      opacity: numbersIn(own, 'Opacity', 1)?.[0],
      transparentColor: numbersIn(own, 'TransparentColor', 3) as Vec3 | undefined,
      transparencyFactor: numbersIn(own, 'TransparencyFactor', 1)?.[0],
    }),
  };
}
