import { writePmx, writeVmd } from '@scope/mmd-formats';
import { ascii, bone, boneTrack, concat, materialMorph, modelOf, motionOf, png, quad, u16, u32 } from '@scope/testkit';

export type Rgb = [number, number, number];
export type Input = { path: string; bytes: Uint8Array };

export const RED: Rgb = [255, 0, 0];
export const GREEN: Rgb = [0, 255, 0];
export const BLUE: Rgb = [0, 0, 255];
export const YELLOW: Rgb = [255, 255, 0];
export const MAGENTA: Rgb = [255, 0, 255];
export const WHITE: Rgb = [255, 255, 255];

export const text = (path: string, content: string): Input => ({ path, bytes: new TextEncoder().encode(content) });
export const inFolder = (folder: string, files: Input[]): Input[] =>
  files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));

/** A character of flat colours: a textured shirt, and a green eye behind blue hair. A morph turns the hair magenta. */
export function doll({ name = 'Doll', shirt = RED, comment = '', texture = 'tex/shirt.png' } = {}): Input[] {
  const model = modelOf(
    quad({ name: 'shirt', centre: [0, 5, 0], size: 10, color: WHITE, texture: png(texture, shirt) }),
    quad({ name: 'eye', centre: [0, 14, 0], size: 4, color: GREEN }),
    quad({ name: 'hair', centre: [0, 14, -0.2], size: 8, color: BLUE }),
  );
  const bones = [bone('root'), bone('頭', [0, 10, 0], { parent: 0 })];
  const morphs = [materialMorph('bleach', { material: 2, operation: 'add', ambient: [1, 0, 0] })];
  return [
    { path: `${name.replace(/\W/g, '')}.pmx`, bytes: writePmx({ ...model, name, comment, bones, morphs }) },
    ...model.images,
  ];
}

/** With no head bone, it is scenery. */
export function wall(): Input {
  const model = modelOf(quad({ centre: [0, 10, 5], size: 40, color: YELLOW }));
  return { path: 'wall.pmx', bytes: writePmx({ ...model, name: 'Wall' }) };
}

/** A character of bones alone, and a glTF scene of one empty node. */
export function blanks(): Input[] {
  const gltf = { asset: { version: '2.0' }, scenes: [{ nodes: [0] }], nodes: [{}] };
  return [
    { path: 'rig.pmx', bytes: writePmx({ ...modelOf(), name: 'Rig', bones: [bone('頭')] }) },
    text('empty.gltf', JSON.stringify(gltf)),
  ];
}

/** Stands for one second, and has left the picture at two. */
export function exit(): Input {
  const track = boneTrack('root', { frame: 0 }, { frame: 30 }, { frame: 60, translation: [0, 500, 0] });
  return { path: 'exit.vmd', bytes: writeVmd(motionOf({ bones: [track] })) };
}

/** Silence, as 8-bit mono PCM. */
export function song(seconds: number): Input {
  const rate = 8000;
  const data = new Uint8Array(rate * seconds).fill(128);
  const format = concat(u32(16), u16(1), u16(1), u32(rate), u32(rate), u16(1), u16(8));
  const body = concat(ascii('WAVEfmt '), format, ascii('data'), u32(data.length), data);
  return { path: 'song.wav', bytes: concat(ascii('RIFF'), u32(body.length), body) };
}

/** Paints everything magenta, or white when its one param is 1. */
export function flatPack(): Input[] {
  const manifest = { version: '1', apiVersion: 2, name: 'Flat', params: [{ key: 'green', label: 'Whiten' }] };
  const shade =
    'PackResult PackShade(PackSurface s) { return PackResult(vec3(1.0, PackParam(0u), 1.0), 1.0, 0.0, false); }';
  return inFolder('flat', [text('pack.json', JSON.stringify(manifest)), text('surface.glsl', shade)]);
}

/** An unlit yellow triangle, a metre high, with its vertices in a file beside it. */
export function sign(): Input[] {
  const positions = Float32Array.of(-0.5, 0, 0, 0.5, 0, 0, 0, 1, 0);
  const gltf = {
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_materials_unlit'],
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [1, 1, 0, 1] }, extensions: { KHR_materials_unlit: {} } }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-0.5, 0, 0], max: [0.5, 1, 0] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: 'sign.bin', byteLength: 36 }],
  };
  return [text('sign.gltf', JSON.stringify(gltf)), { path: 'sign.bin', bytes: new Uint8Array(positions.buffer) }];
}
