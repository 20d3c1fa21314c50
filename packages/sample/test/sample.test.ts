import { bakeTint, decodeImage } from '@scope/mmd-core';
import { matchTracks, readModel, readMotion, readPose, SkinKind } from '@scope/mmd-formats';
import { MorphMixer, MotionMixer, POSITION, Rig, TRANSFORM_SIZE } from '@scope/mmd-motion';
import { describe, expect, test } from 'vitest';
import {
  SAMPLE_DYE_COLORS,
  SAMPLE_DYE_MASK,
  SAMPLE_PARTS,
  type SampleFile,
  sampleCharacter,
  sampleDance,
  samplePose,
  sampleStage,
} from '../src/index.ts';

const files = sampleCharacter();
const greyFiles = sampleCharacter({ dyed: false });
const model = readModel(files[0].bytes);

const names = (items: { name: string }[]) => items.map(({ name }) => name);
const boneIndex = (name: string) => names(model.bones).indexOf(name);
const image = (folder: SampleFile[], path: string) => decodeImage(folder.filter((file) => file.path === path)[0].bytes);

describe('the character', () => {
  test('reads back with nothing to repair, and brings every texture', () => {
    expect(model.diagnostics).toEqual([]);
    expect(files.slice(1).map(({ path }) => path)).toEqual([
      ...model.textures.map(({ path }) => path),
      SAMPLE_DYE_MASK,
    ]);
    expect(names(model.materials)).toEqual(expect.arrayContaining(Object.values(SAMPLE_PARTS).flat()));
  });

  test("has MMD's standard bones and morphs, and English names throughout", () => {
    const paired = '目 肩 腕 ひじ 手首 親指１ 人指１ 中指２ 薬指３ 小指３ 足 ひざ 足首 つま先 足ＩＫ つま先ＩＫ'.split(
      ' ',
    );
    const bones = '全ての親 センター グルーブ 上半身 上半身2 首 頭 両目 下半身'.split(' ');
    const morphs = 'まばたき 笑い ウィンク あ い う え お にこり 困る 照れ'.split(' ');
    expect(names(model.bones)).toEqual(
      expect.arrayContaining([...bones, ...paired.flatMap((name) => [`左${name}`, `右${name}`])]),
    );
    expect(names(model.morphs)).toEqual(expect.arrayContaining(morphs));
    for (const items of [model.bones, model.morphs, model.materials, model.rigidBodies, model.joints]) {
      expect(items.filter(({ englishName }) => !/^[\w ]+$/.test(englishName))).toEqual([]);
    }
  });

  test('stands on the floor, between 17 and 20 units tall', () => {
    const heights = model.vertices.positions.filter((_, i) => i % 3 === 1).sort();
    expect(heights[0]).toBeCloseTo(0);
    expect(heights.at(-1)).toBeGreaterThan(17);
    expect(heights.at(-1)).toBeLessThan(20);
  });

  test('bends her elbows and knees as SDEF', () => {
    const { skinKinds, boneIndices } = model.vertices;
    const joints = new Set(boneIndices.filter((_, slot) => slot % 4 === 1 && skinKinds[slot >> 2] === SkinKind.Sdef));
    expect([...joints]).toEqual(expect.arrayContaining(['左ひじ', '右ひじ', '左ひざ', '右ひざ'].map(boneIndex)));
  });

  test('winks with her left eye alone', () => {
    const wink = model.morphs.find(({ name }) => name === 'ウィンク');
    const sides =
      wink?.kind === 'vertex' ? [...wink.vertices].map((i) => Math.sign(model.vertices.positions[i * 3])) : [];
    expect(new Set(sides)).toEqual(new Set([1]));
  });

  test('hangs each simulated body from one joint', () => {
    const simulated = [...model.rigidBodies.keys()].filter((i) => model.rigidBodies[i].mode !== 'followBone');
    expect(simulated.length).toBeGreaterThan(0);
    expect(model.joints.map(({ bodyB }) => bodyB)).toEqual(simulated);
  });

  test('looks the same when her grey costume is dyed in her own colours', async () => {
    const mask = await image(files, SAMPLE_DYE_MASK);
    const baked = bakeTint(await image(greyFiles, 'textures/costume-grey.png'), { mask, colors: SAMPLE_DYE_COLORS });
    const shipped = await image(files, 'textures/costume.png');
    expect(Buffer.compare(shipped.data, baked.data)).toBe(0);
  });
});

describe('the dance and the pose', () => {
  const dance = readMotion(sampleDance());
  const pose = readPose(samplePose());

  test.each([
    ['dance', dance],
    ['pose', pose],
  ])('every track of the %s finds its bone or morph', (_, { bones, morphs, diagnostics }) => {
    expect(diagnostics).toEqual([]);
    expect(Math.min(...bones.map(matchTracks(model.bones)), ...morphs.map(matchTracks(model.morphs)))).toBe(0);
    expect(names(morphs)).toContain('ウィンク');
  });

  test('the dance lasts 10 to 16 seconds, and ends as it starts', () => {
    for (const { frames, translations, rotations } of dance.bones) {
      expect(frames.at(-1)).toBeGreaterThanOrEqual(300);
      expect(frames.at(-1)).toBeLessThanOrEqual(480);
      expect([translations.slice(-3), rotations.slice(-4)]).toEqual([translations.slice(0, 3), rotations.slice(0, 4)]);
    }
  });

  test('her ankles keep to their IK goals, and her toes stay above the floor', () => {
    const [mixer, rig, morphs] = [new MotionMixer(model), new Rig(model.bones), new MorphMixer(model.morphs)];
    const at = (name: string) => rig.world.subarray(boneIndex(name) * TRANSFORM_SIZE + POSITION).subarray(0, 3);
    mixer.play(dance);
    for (let frame = 0; frame < 448; frame++) {
      mixer.seek(frame / 30);
      mixer.sample();
      rig.solve(mixer.pose, morphs);
      for (const side of '左右') {
        const goal = at(`${side}足ＩＫ`);
        expect(Math.hypot(...at(`${side}足首`).map((x, axis) => x - goal[axis])), `frame ${frame}`).toBeLessThan(0.05);
        expect(at(`${side}つま先`)[1], `frame ${frame}`).toBeGreaterThan(-0.05);
      }
    }
  });
});

describe('the stage', () => {
  test('has a mirror and glass, every texture, and no head', () => {
    const [pmx, ...images] = sampleStage();
    const stage = readModel(pmx.bytes);
    expect(stage.diagnostics).toEqual([]);
    expect(names(stage.materials)).toEqual(expect.arrayContaining(['mirror', 'glass']));
    expect(names(stage.bones)).toEqual(['全ての親']);
    expect(images.map(({ path }) => path)).toEqual(stage.textures.map(({ path }) => path));
  });
});
