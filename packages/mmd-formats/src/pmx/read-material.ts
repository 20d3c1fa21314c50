import type { MaterialData } from '../model-data.ts';
import { MaterialFlag, SPHERE_MODES } from './layout.ts';
import type { PmxReader } from './pmx-reader.ts';

/** The part of a material that BPMX puts its alpha results after. */
export type MaterialHead = Pick<
  MaterialData,
  'name' | 'englishName' | 'diffuse' | 'specular' | 'specularPower' | 'ambient'
>;

export function readMaterialHead(reader: PmxReader): MaterialHead {
  return {
    name: reader.text(),
    englishName: reader.text(),
    diffuse: reader.vec4(),
    specular: reader.vec3(),
    specularPower: reader.f32(),
    ambient: reader.vec3(),
  };
}

/** From the flags to the memo. The caller fills in `indexCount`. */
export function readMaterial(reader: PmxReader, head: MaterialHead, sharedToonSize: 1 | 4): MaterialData {
  const flags = reader.paddedU8();
  const has = (flag: number) => (flags & flag) !== 0;
  const material: MaterialData = {
    ...head,
    doubleSided: has(MaterialFlag.DoubleSided),
    castsGroundShadow: has(MaterialFlag.GroundShadow),
    castsShadow: has(MaterialFlag.CastsShadow),
    receivesShadow: has(MaterialFlag.ReceivesShadow),
    hasEdge: has(MaterialFlag.Edge),
    hasVertexColor: has(MaterialFlag.VertexColor),
    primitive: has(MaterialFlag.Points) ? 'points' : has(MaterialFlag.Lines) ? 'lines' : 'triangles',
    edgeColor: reader.vec4(),
    edgeSize: reader.f32(),
    texture: reader.reference('texture'),
    sphereTexture: reader.reference('texture'),
    sphereMode: 'off',
    toonTexture: -1,
    sharedToon: -1,
    memo: '',
    indexCount: 0,
  };
  // Without a sphere texture the mode means nothing, and some tools write junk there.
  if (material.sphereTexture === -1) reader.u8();
  else material.sphereMode = reader.choice(SPHERE_MODES);
  if (reader.paddedU8()) material.sharedToon = sharedToonSize === 1 ? reader.i8() : reader.i32();
  else material.toonTexture = reader.reference('texture');
  material.memo = reader.text();
  return material;
}
