import { type MaterialData, SkinKind, type VertexData } from '../model-data.ts';
import { MaterialFlag, SHARED_TOON_COUNT, SKIN_BONES, SKIN_WEIGHTS, SPHERE_MODES } from './layout.ts';
import { flagsOf, type PmxWriter } from './pmx-writer.ts';

export function writeVertices(writer: PmxWriter, vertices: VertexData, hasBones: boolean): void {
  const { count, positions, normals, uvs, additionalUvs, boneIndices, boneWeights, sdef, edgeScales } = vertices;
  const sizes = { positions: 3, normals: 3, uvs: 2, skinKinds: 1, boneIndices: 4, boneWeights: 4, edgeScales: 1 };
  for (const field of Object.keys(sizes) as (keyof typeof sizes)[]) {
    writer.checkLength(field, vertices[field], count * sizes[field]);
  }
  for (const set of additionalUvs) writer.checkLength('additionalUvs', set, count * 4);
  if (sdef) writer.checkLength('sdef', sdef, count * 9);

  writer.list('vertex', vertices.skinKinds, (kind, i) => {
    writer.floats(positions, 3, i);
    writer.floats(normals, 3, i);
    writer.floats(uvs, 2, i);
    for (const set of additionalUvs) writer.floats(set, 4, i);
    writer.u8(writer.within(kind, SkinKind.Bdef1, SkinKind.Qdef));
    for (let slot = 0; slot < 4; slot++) {
      if (slot < SKIN_BONES[kind]) writer.reference('bone', hasBones ? boneIndices[i * 4 + slot] : -1);
      else if (boneWeights[i * 4 + slot]) throw writer.invalid('has more weights than its skin kind holds');
    }
    for (let slot = 0; slot < SKIN_WEIGHTS[kind]; slot++) writer.f32(boneWeights[i * 4 + slot]);
    if (kind === SkinKind.Sdef) {
      if (!sdef) throw writer.invalid('is SDEF, but sdef is null');
      writer.floats(sdef, 9, i);
    }
    writer.f32(edgeScales[i]);
  });
}

export function writeMaterial(writer: PmxWriter, material: MaterialData): void {
  writer.names(material);
  writer.vec4(material.diffuse);
  writer.vec3(material.specular);
  writer.f32(material.specularPower);
  writer.vec3(material.ambient);
  writer.u8(
    flagsOf(
      [MaterialFlag.DoubleSided, material.doubleSided],
      [MaterialFlag.GroundShadow, material.castsGroundShadow],
      [MaterialFlag.CastsShadow, material.castsShadow],
      [MaterialFlag.ReceivesShadow, material.receivesShadow],
      [MaterialFlag.Edge, material.hasEdge],
      [MaterialFlag.VertexColor, material.hasVertexColor],
      [MaterialFlag.Points, material.primitive === 'points'],
      [MaterialFlag.Lines, material.primitive === 'lines'],
    ),
  );
  writer.vec4(material.edgeColor);
  writer.f32(material.edgeSize);
  writer.reference('texture', material.texture);
  writer.reference('texture', material.sphereTexture);
  writer.choice(SPHERE_MODES, material.sphereMode);
  const isShared = material.sharedToon !== -1;
  if (isShared && material.toonTexture !== -1) throw writer.invalid('has both a sharedToon and a toonTexture');
  writer.u8(Number(isShared));
  if (isShared) writer.u8(writer.within(material.sharedToon, 0, SHARED_TOON_COUNT - 1));
  else writer.reference('texture', material.toonTexture);
  writer.text(material.memo);
  if (material.indexCount % 3) throw writer.invalid(`has ${material.indexCount} indices, which is no multiple of 3`);
  writer.u32(writer.within(material.indexCount, 0, 2 ** 31 - 1));
}
