import type { MaterialData } from '../model-data.ts';
import { MaterialFlag, SPHERE_MODES } from './layout.ts';
import type { PmxReader } from './pmx-reader.ts';

/** Everything but `indexCount`. BPMX differs in one more byte, which it takes in `onTransparency`, and a wider toon. */
export function readMaterial(reader: PmxReader, onTransparency?: (transparency: number) => void): MaterialData {
  const name = reader.text();
  const englishName = reader.text();
  const diffuse = reader.vec4();
  const specular = reader.vec3();
  const specularPower = reader.f32();
  const ambient = reader.vec3();
  onTransparency?.(reader.u8());
  const flags = reader.paddedU8();
  const has = (flag: number) => (flags & flag) !== 0;
  const material: MaterialData = {
    name,
    englishName,
    diffuse,
    specular,
    specularPower,
    ambient,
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
  if (reader.paddedU8()) material.sharedToon = onTransparency ? reader.i32() : reader.i8();
  else material.toonTexture = reader.reference('texture');
  material.memo = reader.text();
  return material;
}
