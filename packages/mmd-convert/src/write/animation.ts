import type { Animation, Document, GLTF, Node } from '@gltf-transform/core';
import { createAccessor } from './document.ts';

const TYPES = { translation: 'VEC3', rotation: 'VEC4', scale: 'VEC3', weights: 'SCALAR' } as const;

/** Keys that are joined by straight lines. */
export interface Track {
  node: Node;
  path: GLTF.AnimationChannelTargetPath;
  /** Seconds, rising. */
  times: ArrayLike<number>;
  values: ArrayLike<number>;
}

/** Returns `null` if there is no track, since glTF has no empty animation. */
export function createAnimation(document: Document, name: string, tracks: Track[]): Animation | null {
  if (tracks.length === 0) return null;
  const animation = document.createAnimation(name);
  for (const track of tracks) {
    const { times, values } = withoutRepeats(track);
    const sampler = document
      .createAnimationSampler()
      .setInput(createAccessor(document, 'SCALAR', times))
      .setOutput(createAccessor(document, TYPES[track.path], values));
    const channel = document.createAnimationChannel().setTargetNode(track.node).setTargetPath(track.path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  }
  return animation;
}

/** Leaves out each key that equals both its neighbours, and any whose time, as a 32-bit float, does not rise. */
function withoutRepeats({ times, values }: Track): { times: Float32Array; values: Float32Array } {
  const size = values.length / times.length;
  const equalsNext = (key: number) => {
    for (let i = key * size; i < (key + 1) * size; i++) if (values[i] !== values[i + size]) return false;
    return true;
  };
  const kept: number[] = [];
  for (let key = 0, last = -Infinity; key < times.length; key++) {
    const isRepeat = key > 0 && key < times.length - 1 && equalsNext(key - 1) && equalsNext(key);
    if (isRepeat || Math.fround(times[key]) <= last) continue;
    last = Math.fround(times[key]);
    kept.push(key);
  }
  const keptValues = new Float32Array(kept.length * size);
  kept.forEach((key, index) => {
    for (let i = 0; i < size; i++) keptValues[index * size + i] = values[key * size + i];
  });
  return { times: Float32Array.from(kept, (key) => times[key]), values: keptValues };
}
