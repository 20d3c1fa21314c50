import type { PbrMap, Placement, UvTransform, Wrap } from './pbr-material.ts';

const FLIP_V: UvTransform = [1, 0, 0, -1, 0, 1];

/** Applies `first`, then `second`. */
function compose(first: UvTransform, second: UvTransform): UvTransform {
  const [a, b, c, d, e, f] = first;
  const [A, B, C, D, E, F] = second;
  return [A * a + C * b, B * a + D * b, A * c + C * d, B * c + D * d, A * e + C * f + E, B * e + D * f + F];
}

function invert([a, b, c, d, e, f]: UvTransform): UvTransform {
  const det = a * d - b * c || 1;
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det];
}

/** From a mesh's UV to a share of the image's width and height, from its top left. */
function uvToImage({ transform, flipY }: Placement): UvTransform {
  return flipY ? compose(transform, FLIP_V) : transform;
}

/** The transform that puts the image in the same place in glTF, once a `flipY` mesh has had each v turned to 1 − v. */
export function topDownTransform(placement: Placement): UvTransform {
  return placement.flipY ? compose(FLIP_V, uvToImage(placement)) : placement.transform;
}

/** The column or row that a sampler reads for one outside the image. */
export function wrapIndex(index: number, size: number, wrap: Wrap): number {
  if (index >= 0 && index < size) return index;
  if (wrap === 'clamp') return index < 0 ? 0 : size - 1;
  const period = wrap === 'mirror' ? 2 * size : size;
  const inPeriod = ((index % period) + period) % period;
  return inPeriod < size ? inPeriod : period - 1 - inPeriod;
}

/** The RGBA bytes that `map` shows under each texel of an image of this size, placed as `target` says. */
export function resample({ image, placement }: PbrMap, target: Placement, width: number, height: number): Uint8Array {
  const [from, to] = [uvToImage(target), uvToImage(placement)];
  const samePlace = from.every((value, index) => value === to[index]);
  if (samePlace && image.width === width && image.height === height) return image.data;

  const [a, b, c, d, e, f] = samePlace ? [1, 0, 0, 1, 0, 0] : compose(invert(from), to);
  const [wrapU, wrapV] = placement.wrap;
  const { data } = image;
  const result = new Uint8Array(width * height * 4);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const s = (column + 0.5) / width;
      const t = (row + 0.5) / height;
      let x = (a * s + c * t + e) * image.width - 0.5;
      let y = (b * s + d * t + f) * image.height - 0.5;
      if (placement.pixelated) [x, y] = [Math.round(x), Math.round(y)];
      const across = x - Math.floor(x);
      const down = y - Math.floor(y);
      const left = wrapIndex(Math.floor(x), image.width, wrapU) * 4;
      const right = wrapIndex(Math.floor(x) + 1, image.width, wrapU) * 4;
      const top = wrapIndex(Math.floor(y), image.height, wrapV) * image.width * 4;
      const bottom = wrapIndex(Math.floor(y) + 1, image.height, wrapV) * image.width * 4;
      for (let channel = 0; channel < 4; channel++, at++) {
        const upper = data[top + left + channel] * (1 - across) + data[top + right + channel] * across;
        const lower = data[bottom + left + channel] * (1 - across) + data[bottom + right + channel] * across;
        result[at] = upper * (1 - down) + lower * down + 0.5;
      }
    }
  }
  return result;
}
