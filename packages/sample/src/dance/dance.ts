import { type BoneTrack, type MorphTrack, type Vec3, type Vec4, writeVmd } from '@scope/mmd-formats';
import { quat } from 'gl-matrix';
import { MODEL_NAME } from '../character/figure.ts';
import { add, between, length, subtract } from '../tools/vector.ts';
import { choreography } from './choreography.ts';
import { bonesOf, type Stance } from './stance.ts';

/** In frames: about 129 beats a minute. */
const BEAT = 14;

/** Bézier control points, as a VMD stores them. */
const CURVE = {
  even: [20, 20, 107, 107],
  smooth: [50, 0, 64, 127],
  speedUp: [50, 0, 100, 85],
  slowDown: [27, 42, 77, 127],
};

interface Key {
  frame: number;
  translation: Vec3;
  rotation: Vec4;
  /** The curve that leads here, and the one for height if that differs. */
  curve: number[];
  heightCurve?: number[];
}

/** A key between two beats, raised by `lift`: the top of a step or a bounce. */
function arcOver(from: Key, to: Key, lift: number): Key[] {
  const top: Key = {
    frame: from.frame + BEAT / 2,
    translation: add(between(from.translation, to.translation, 0.5), [0, lift, 0]),
    rotation: quat.slerp([0, 0, 0, 1], from.rotation, to.rotation, 0.5) as Vec4,
    curve: CURVE.speedUp,
    heightCurve: CURVE.smooth,
  };
  return [top, { ...to, curve: CURVE.slowDown, heightCurve: CURVE.smooth }];
}

/** The keys that take a bone from one beat to the next. */
function move(name: string, from: Key, to: Key, before: Stance, after: Stance): Key[] {
  const hop = after.hop ?? 0;
  if (name === '全ての親') {
    const curve = before.spin && after.spin ? CURVE.even : after.spin ? CURVE.speedUp : CURVE.slowDown;
    return [{ ...to, curve }];
  }
  if (name === 'グルーブ') return arcOver(from, to, (before.centre[1] + after.centre[1]) * 0.4 + hop);
  if (name.endsWith('ＩＫ')) {
    const stride = length(subtract(to.translation, from.translation));
    return arcOver(from, to, hop + Math.min(0.5, stride * 0.6));
  }
  return [to];
}

function boneTracks(stances: Stance[]): BoneTrack[] {
  const poses = stances.map(bonesOf);
  return poses[0].map(({ name }, bone) => {
    const beats = poses.map((pose, beat): Key => ({ ...pose[bone], frame: beat * BEAT, curve: CURVE.smooth }));
    const keys = beats.flatMap((key, beat) =>
      beat ? move(name, beats[beat - 1], key, stances[beat - 1], stances[beat]) : key,
    );
    return {
      name,
      frames: Uint32Array.from(keys, ({ frame }) => frame),
      translations: Float32Array.from(keys.flatMap(({ translation }) => translation)),
      rotations: Float32Array.from(keys.flatMap(({ rotation }) => rotation)),
      curves: Uint8Array.from(
        keys.flatMap(({ curve, heightCurve = curve }) => [curve, heightCurve, curve, curve].flat()),
      ),
      physics: new Uint8Array(keys.length).fill(1),
    };
  });
}

/** Beats after which she blinks. Her eyes are open on each of them and on the next. */
const BLINKS = [1, 6, 9, 24];

function morphTracks(stances: Stance[]): MorphTrack[] {
  const names = new Set(stances.flatMap(({ face }) => Object.keys(face)));
  return [...names].map((name) => {
    // A face holds for most of its beat, and then changes quickly.
    const keys = stances.flatMap(({ face }, beat) => {
      const weight = face[name] ?? 0;
      const blink =
        name === 'まばたき' && BLINKS.includes(beat)
          ? [
              [2, 1],
              [4, 1],
            ]
          : [];
      const hold = beat < stances.length - 1 ? [[BEAT - 5, weight]] : [];
      return [[0, weight], ...blink, ...hold].map(([frame, value]) => [beat * BEAT + frame, value]);
    });
    return {
      name,
      frames: Uint32Array.from(keys, ([frame]) => frame),
      weights: Float32Array.from(keys, ([, weight]) => weight),
    };
  });
}

/** A VMD file: a dance of 15 seconds that ends as it starts. */
export function sampleDance(): Uint8Array {
  const stances = choreography();
  const loop = [...stances, stances[0]];
  return writeVmd({
    modelName: MODEL_NAME,
    bones: boneTracks(loop),
    morphs: morphTracks(loop),
    ik: [],
    visibility: null,
    camera: null,
    light: null,
    selfShadow: null,
    diagnostics: [],
  });
}
