import type { ModelData } from '@scope/mmd-formats';

let cache: WeakMap<ModelData, (Float32Array | null)[]> | undefined;

/**
 * How far morphs can move each vertex in UV set `channel`, with any weights in 0..1 at once: 4 components downwards,
 * then 4 upwards. `null` if no morph touches the set.
 */
export function uvSlack(data: ModelData, channel: number): Float32Array | null {
  cache ??= new WeakMap();
  const channels = cache.get(data) ?? [];
  cache.set(data, channels);
  if (channels[channel] === undefined) channels[channel] = measureSlack(data, channel);
  return channels[channel];
}

function measureSlack({ morphs, vertices }: ModelData, channel: number): Float32Array | null {
  // Groups add to a morph's own weight, at any ratio.
  const least = morphs.map(() => 0);
  const most = morphs.map(() => 1);
  for (const morph of morphs) {
    if (!('ratios' in morph)) continue;
    for (const [i, ratio] of morph.ratios.entries()) (ratio < 0 ? least : most)[morph.morphs[i]] += ratio;
  }

  let slack: Float32Array | null = null;
  for (const [index, morph] of morphs.entries()) {
    if (morph.kind !== 'uv' || morph.channel !== channel) continue;
    slack ??= new Float32Array(vertices.count * 8);
    for (let i = 0; i < morph.offsets.length; i++) {
      const at = morph.vertices[i >> 2] * 8 + (i & 3);
      const low = morph.offsets[i] * least[index];
      const high = morph.offsets[i] * most[index];
      slack[at] -= Math.min(low, high);
      slack[at + 4] += Math.max(low, high);
    }
  }
  return slack;
}
