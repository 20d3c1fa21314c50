import { decodeImage, describeMaterial, evaluateAlpha } from '@scope/mmd-core';
import { openPath } from '@scope/mmd-core/node';
import { readModel } from '@scope/mmd-formats';

const source = await openPath(process.argv[2]);
const data = readModel(await source.model.read());
for (const index of data.materials.keys()) {
  const { name, texture } = describeMaterial(data, index);
  const image = texture && (await decodeImage(await source.readTexture(texture.path)));
  console.log(name, texture?.path ?? 'untextured', evaluateAlpha(data, index, { texture: image }).mode);
}
