import { type DisplayFrameData, type ModelData, writePmx } from '@scope/mmd-formats';
import { assemble, type Part } from '../tools/assemble.ts';
import { bothSides, join } from '../tools/mesh.ts';
import { type SampleFile, toonRamp } from '../tools/paint.ts';
import { body } from './body.ts';
import { boots, dress, ribbons } from './costume.ts';
import { costumeTextures } from './fabrics.ts';
import { brows, cheek, eyelids, eyes, mouth, RESTING_BROW, RESTING_MOUTH } from './face.ts';
import { blushTexture, eyeTexture, faceTexture, lashTexture, mouthTexture, SKIN } from './face-textures.ts';
import { MODEL_NAME } from './figure.ts';
import { fringe, hair, hairShine, hairTexture } from './hair.ts';
import { halfSkull } from './head.ts';
import { morphs } from './morphs.ts';
import { physics } from './physics.ts';
import { skeleton } from './skeleton.ts';

/** Her parts by role, for `showThrough` and `setTint`. The costume's parts share the dye mask. */
export const SAMPLE_PARTS: Readonly<Record<'eyes' | 'fringe' | 'costume', string[]>> = {
  eyes: ['eyes', 'lashes', 'brows'],
  fringe: ['fringe'],
  costume: ['dress', 'ribbons', 'boots'],
};

export interface SampleCharacterOptions {
  /**
   * With `false` the costume is mid-grey wherever the dye mask marks it, so `setTint` gives exactly the colours asked for.
   * @default true
   */
  dyed?: boolean;
}

/** In drawing order: the fringe comes last, so that it blends over the face. */
function parts(costume: SampleFile): Part[] {
  const lids = eyelids('open', 'open');
  const skin = { toon: toonRamp('textures/toon-skin.png', 0xfad2cc, 0.53), outline: 0xb06a62 };
  const cloth = { texture: costume, toon: toonRamp('textures/toon-cloth.png', 0xcdc4e6), outline: 0x3c2c50 };
  const locks = { toon: toonRamp('textures/toon-hair.png', 0xe6bcdc, 0.5), shine: hairShine(), outline: 0xa44c72 };
  const unshadowed = { receivesShadow: false };
  const drawnOn = { ...unshadowed, castsShadow: false, castsGroundShadow: false };
  return [
    { name: 'skin', mesh: body(), color: SKIN, ...skin },
    {
      name: 'face',
      mesh: join(lids.face, bothSides(halfSkull())),
      texture: faceTexture(),
      ...skin,
      overrides: unshadowed,
    },
    { name: 'eyes', mesh: eyes(), texture: eyeTexture(), overrides: unshadowed },
    { name: 'mouth', mesh: mouth(RESTING_MOUTH), texture: mouthTexture(), overrides: drawnOn },
    { name: 'lashes', mesh: lids.lashes, texture: lashTexture(), overrides: drawnOn },
    { name: 'brows', mesh: brows(RESTING_BROW), color: 0x9c4660, overrides: drawnOn },
    { name: 'blush', mesh: bothSides(cheek()), texture: blushTexture(), alpha: 0, overrides: drawnOn },
    { name: 'dress', mesh: dress(), ...cloth, overrides: { doubleSided: true } },
    { name: 'ribbons', mesh: ribbons(), ...cloth },
    { name: 'boots', mesh: boots(), ...cloth, overrides: { specular: [0.3, 0.27, 0.25], specularPower: 20 } },
    {
      name: 'hair',
      mesh: hair(),
      texture: hairTexture('textures/hair.png', 0xd9b4f4, 1),
      ...locks,
      overrides: { doubleSided: true },
    },
    { name: 'fringe', mesh: fringe(), texture: hairTexture('textures/fringe.png', 0xffcfcb, 0.72), ...locks },
  ];
}

function displayFrames({ displayFrames: [root], bones, morphs }: ModelData): DisplayFrameData[] {
  return [
    root,
    {
      name: '表情',
      englishName: 'Expressions',
      special: true,
      items: morphs.map((_, index) => ({ kind: 'morph', index })),
    },
    {
      name: 'ボーン',
      englishName: 'Bones',
      special: false,
      items: bones.slice(1).map((_, i) => ({ kind: 'bone', index: i + 1 })),
    },
  ];
}

/** The sample character's folder: her PMX first, then her textures and the dye mask. */
export function sampleCharacter({ dyed = true }: SampleCharacterOptions = {}): SampleFile[] {
  const { texture, mask } = costumeTextures(dyed);
  const [list, bones] = [parts(texture), skeleton()];
  const { model, images } = assemble(MODEL_NAME, list, bones);
  const data = { ...model, morphs: morphs(list), ...physics(bones) };
  return [{ path: 'stella.pmx', bytes: writePmx({ ...data, displayFrames: displayFrames(data) }) }, ...images, mask];
}
