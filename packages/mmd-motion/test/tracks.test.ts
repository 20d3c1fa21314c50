import type { CameraTrack, Vec4 } from '@scope/mmd-formats';
import { CameraSampler, LightSampler } from '@scope/mmd-motion';
import { bone, boneTrack, LINEAR_CURVE, near, turn } from '@scope/testkit';
import { expect, test } from 'vitest';
import { positionAt, rotationAt, solved } from './posing.ts';

const A: Vec4 = [5, 120, 122, 7];
const B: Vec4 = [0, 32, 96, 127];
const C: Vec4 = [32, 0, 127, 96];

test.each([
  [A, 1, 0.31413],
  [B, 7, 0.6821],
  [C, 7, 0.31736],
  [LINEAR_CURVE, 3.5, 0.25],
])("the later key's curve %j at frame %d of 14 gives %d", (curve, frame, share) => {
  const track = boneTrack('a', { frame: 0 }, { frame: 14, translation: [1, 0, 0], rotation: turn('y', 1), curve });
  const { local } = solved([bone('a')], { bones: [track] }, frame);
  expect([...positionAt(local, 0), ...rotationAt(local, 0)]).toEqual(near([share, 0, 0, ...turn('y', share)]));
});

test('each axis has its own curve', () => {
  const track = boneTrack('a', { frame: 0 }, { frame: 14, translation: [1, 1, 1] });
  track.curves.set([...B, ...C], 16);
  expect(positionAt(solved([bone('a')], { bones: [track] }, 7).local, 0)).toEqual(near([0.6821, 0.31736, 0.5]));
});

test('a bone holds its first and last keys, and moves between neighbouring frames', () => {
  const bones = [boneTrack('a', { frame: 10, translation: [1, 0, 0] }, { frame: 11, translation: [3, 0, 0] })];
  expect([0, 10.5, 99].map((frame) => positionAt(solved([bone('a')], { bones }, frame).local, 0)[0])).toEqual([
    1, 2, 3,
  ]);
});

test('a rotation takes the short arc', () => {
  const bones = [boneTrack('a', { frame: 0 }, { frame: 2, rotation: turn('x', 2 * Math.PI - 1) })];
  expect(rotationAt(solved([bone('a')], { bones }, 1).local, 0)).toEqual(near(turn('x', -0.5)));
});

const camera: CameraTrack = {
  frames: Uint32Array.of(1, 15, 30),
  targets: Float32Array.of(0.25, 9.75, -0.5, 35, 80, -45, -30, 5, 60),
  rotations: Float32Array.of(0.02, -0.03, 0.04, 1.1, -1.2, 2.8, -1.45, 0.85, -2.6),
  distances: Float32Array.of(-0.25, -180, -45),
  fovs: Float32Array.of(10, 24, 24),
  orthographic: Uint8Array.of(0, 1, 0),
  curves: Uint8Array.from(
    [
      Array(6).fill(LINEAR_CURVE),
      [A, B, C, LINEAR_CURVE, A, LINEAR_CURVE],
      [C, A, B, LINEAR_CURVE, C, LINEAR_CURVE],
    ].flat(2),
  ),
};

test.each([
  [2, [11.1659, 22.8161, -1.1498, 0.09714, -0.11357, 0.23714, -56.7142], 11, false],
  [8, [17.625, 57.6673, -14.6224, 0.56, -0.615, 1.42, -90.125], 17, false],
  [22, [16.3422, 42.6464, 23.3666, -0.09, -0.24333, 0.28, -141.2492], 24, true],
])('the camera at frame %d has the numbers dumped from MMD 9.32', (frame, dumped, fov, orthographic) => {
  const sampler = new CameraSampler({ camera });
  sampler.sample({ time: frame / 30 });
  expect([...sampler.target, ...sampler.rotation, sampler.distance, sampler.fov]).toEqual(near([...dumped, fov], 2e-4));
  expect(sampler.orthographic).toBe(orthographic);
});

test('camera keys on frames 10 and 11 are a cut, on time at 60 fps', () => {
  const sampler = new CameraSampler({ camera: { ...camera, frames: Uint32Array.of(10, 11, 999) } });
  const moment = { time: 0 };
  const seen = Array.from({ length: 22 }, () => {
    moment.time += 1 / 60;
    sampler.sample(moment);
    return sampler.distance;
  });
  expect(seen).toEqual([...Array(21).fill(-0.25), -180]);
});

test('the light is interpolated, and the self-shadow steps', () => {
  const frames = Uint32Array.of(0, 30);
  const sampler = new LightSampler({
    light: { frames, colors: Float32Array.of(0, 0, 1, 1, 0.5, 1), directions: Float32Array.of(-1, 0, 0, 0, -1, 0) },
    selfShadow: { frames, modes: Uint8Array.of(2, 0), distances: Float32Array.of(0.05, 0) },
  });
  sampler.sample({ time: 0.5 });
  expect([...sampler.color, ...sampler.direction, sampler.shadowMode, sampler.shadowRange]).toEqual(
    near([0.5, 0.25, 1, -0.5, -0.5, 0, 2, 5000], 1e-3),
  );
});
