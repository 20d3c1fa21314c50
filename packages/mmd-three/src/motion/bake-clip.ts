import { mirrorQuaternions, mirrorVectors } from '@scope/mmd-core';
import { addDiagnostic, type MotionData, type PoseData } from '@scope/mmd-formats';
import { type BakeOptions, bakeMotion, checkOptions, invalidValue } from '@scope/mmd-motion';
import {
  AnimationClip,
  BooleanKeyframeTrack,
  type KeyframeTrack,
  NumberKeyframeTrack,
  PropertyBinding,
  QuaternionKeyframeTrack,
  VectorKeyframeTrack,
} from 'three';
import type { MMDModel } from '../model/model.ts';
import { checkModel } from './check-model.ts';
import { MMDFrame, type MMDStep } from './frame.ts';

/** Settings for `bakeClip`. */
export interface BakeClipOptions extends Omit<BakeOptions, 'steps'> {
  /** Run in this order on each sample, as `player.addStep` runs them. */
  steps?: readonly MMDStep[];
  /** @default 'motion' */
  name?: string;
}

/**
 * Records a motion, with its IK, append and morphs, as a clip for an `AnimationMixer` on `model.root`.
 * It also plays on the model's clones. Use it instead of an `MMDPlayer`, not beside one.
 */
export function bakeClip(model: MMDModel, motion: MotionData | PoseData, options: BakeClipOptions = {}): AnimationClip {
  checkModel(model);
  const name = options?.name ?? 'motion';
  if (typeof name !== 'string') throw invalidValue('`name`', 'a string', name);
  checkOptions(options);
  const steps = [options.steps ?? []].flat().map((step) => MMDFrame.adapt(model, step));
  const { duration, times, bones, morphs, visible, diagnostics } = bakeMotion(model.data, motion, {
    ...options,
    steps,
  });
  for (const diagnostic of diagnostics) addDiagnostic(model.diagnostics, diagnostic);
  const tracks: KeyframeTrack[] = [];
  for (const { index, positions, rotations } of bones) {
    const path = pathOf(model, index);
    if (positions) tracks.push(new VectorKeyframeTrack(`${path}.position`, times, mirrorVectors(positions)));
    if (rotations) tracks.push(new QuaternionKeyframeTrack(`${path}.quaternion`, times, mirrorQuaternions(rotations)));
  }
  for (const { index, weights } of morphs) tracks.push(new NumberKeyframeTrack(`.mmdMorphs[${index}]`, times, weights));
  if (visible) tracks.push(new BooleanKeyframeTrack('.visible', times, Array.from(visible, Boolean)));
  // A pose lasts no time, and a mixer divides by the duration to loop.
  return new AnimationClip(name, duration || 1, tracks).optimize();
}

/** A bone's name, which exporters and other clips understand, unless it repeats or a track's name cannot hold it. */
function pathOf({ root, skeleton }: MMDModel, index: number): string {
  const bone = skeleton.bones[index];
  const isUsable = !/[[\].:/\n]/.test(bone.name) && PropertyBinding.findNode(root, bone.name) === bone;
  return isUsable ? bone.name : `.mmdBones[${index}]`;
}
