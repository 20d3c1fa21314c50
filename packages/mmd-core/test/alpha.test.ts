import {
  type AlphaImages,
  type AlphaOptions,
  type AlphaPlane,
  alphaMask,
  alphaPlane,
  evaluateAlpha,
  knownImageMode,
  RenderMethod,
} from '@scope/mmd-core';
import type { ModelData, MorphData } from '@scope/mmd-formats';
import { type Look, modelOf, png, type QuadOptions, quad } from '@scope/testkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const FILE = png('a.png', [0, 0, 0]);
const SORTED = { renderMethod: RenderMethod.AlphaEvaluation };

function plane(alphaAt: (x: number, y: number) => number, width = 64, height = width): AlphaPlane {
  return { width, height, alpha: new Uint8Array(width * height).map((_, i) => alphaAt(i % width, (i / width) | 0)) };
}
const flat = (alpha: number) => plane(() => alpha, 4);
const CLEAR_CORNER = plane((x, y) => (x < 8 && y < 8 ? 0 : 255));
const MIDDLE: QuadOptions['uv'] = [0.4, 0.4, 0.6, 0.6];

const part = (look: QuadOptions & Look = {}) => modelOf(quad({ texture: FILE, ...look }));
const modeOf = (data: ModelData, images: AlphaImages, options?: AlphaOptions) =>
  evaluateAlpha(data, 0, images, options).mode;

/** `uvs` holds six numbers for each triangle. */
function triangles(uvs: number[]): ModelData {
  const data = part();
  const count = uvs.length / 2;
  Object.assign(data.vertices, { count, uvs: Float32Array.from(uvs) });
  data.indices = new Uint32Array(count).map((_, i) => i);
  data.materials[0].indexCount = count;
  return data;
}

/** Moves vertex i by `offsets[i]`. */
function uvMorph(offsets: number[][], channel = 0): MorphData {
  const vertices = Uint32Array.from(offsets.keys());
  const padded = Float32Array.from(offsets.flatMap(([u, v, z = 0, w = 0]) => [u, v, z, w]));
  return { name: '', englishName: '', panel: 'other', kind: 'uv', channel, vertices, offsets: padded };
}
const slide = (...offset: number[]) => Array(4).fill(offset);

test('alphaMask marks each see-through texel, in rows of whole words, and evaluates as its image does', () => {
  const data = new Uint8Array(40 * 40 * 4).fill(255);
  for (const [x, y, alpha] of [
    [0, 0, 254],
    [31, 0, 0],
    [33, 1, 128],
  ])
    data[(y * 40 + x) * 4 + 3] = alpha;
  const mask = alphaMask({ width: 40, height: 40, data });
  expect([...mask.marks]).toEqual([1 | (1 << 31), 0, 0, 2, ...Array(76).fill(0)]);
  expect(modeOf(part(), { texture: mask })).toBe('blend');
  expect(modeOf(part({ uv: MIDDLE }), { texture: mask })).toBe('opaque');
});

test('alphaPlane keeps the alpha, or is null for an opaque image', () => {
  const image = (alpha: number) => ({ width: 2, height: 1, data: Uint8Array.of(1, 2, 3, 255, 4, 5, 6, alpha) });
  expect(alphaPlane(image(255))).toBeNull();
  expect(alphaPlane(image(9))).toEqual({ width: 2, height: 1, alpha: Uint8Array.of(255, 9) });
  expect([255, 254].map((alpha) => modeOf(part(), { texture: image(alpha) }))).toEqual(['opaque', 'blend']);
});

test('on an atlas with a clear corner, only the material over that corner blends', () => {
  const data = modelOf(quad({ texture: FILE, uv: MIDDLE }), quad({ texture: FILE, uv: [0.1, 0.1, 0.3, 0.3] }));
  expect([0, 1].map((i) => evaluateAlpha(data, i, { texture: CLEAR_CORNER }).mode)).toEqual(['opaque', 'blend']);
});

test.each([
  ['a point at the centre of the next texel', [8.5, 4, 8.5, 4, 8.5, 4], 'opaque'],
  ['a point that filtering carries over', [8.4, 4, 8.4, 4, 8.4, 4], 'blend'],
  ['a point that filtering carries round the border', [63.6, 4, 63.6, 4, 63.6, 4], 'blend'],
  ['a line across the corner', [12, 1, 1, 12, 12, 1], 'blend'],
  ['a triangle whose box alone covers the corner', [30, 1, 1, 30, 30, 30], 'opaque'],
  ['another repeat of the corner', [-126, 66, -124, 66, -124, 68], 'blend'],
  ['another repeat of the middle', [-100, 90, -90, 90, -90, 100], 'opaque'],
  ['a UV of 1e9', [30, 30, 64e9, 30, 30, 64e9], 'blend'],
  ['a UV that is NaN', [30, 30, Number.NaN, 30, 30, 31], 'blend'],
])('%s', (_, texels, mode) => {
  expect(modeOf(triangles(texels.map((texel) => texel / 64)), { texture: CLEAR_CORNER })).toBe(mode);
});

test("the material's own alpha counts in `mode` and not in `imageMode`", () => {
  expect(evaluateAlpha(part({ alpha: 0.99 }), 0, {})).toMatchObject({ mode: 'blend', imageMode: 'opaque' });
});

describe('AlphaEvaluation', () => {
  test.each([
    [[240, 255, 255, 255], {}, 'opaque', 15, 15],
    [[239, 255, 255, 255], {}, 'blend', 16, 16],
    [[128, 128, 128, 128], { alphaThreshold: 195 }, 'opaque', 127, 127],
    [[0, 0, 255, 255], {}, 'alphaTest', 255, 0],
    [[0, 100, 102, 255], {}, 'alphaTest', 255, 154],
    [[0, 99, 101, 255], {}, 'blend', 255, 155],
    [[0, 99, 101, 255], { alphaBlendThreshold: 99 }, 'alphaTest', 255, 155],
  ])('alphas %j with %j are %s', (alphas, options, mode, maxTransparency, meanTransparency) => {
    const texture = plane((x) => alphas[x], 4);
    const result = evaluateAlpha(part(), 0, { texture }, { ...SORTED, ...options });
    expect(result).toEqual({ mode, imageMode: mode, maxTransparency, meanTransparency });
  });

  test('a fence that repeats 500 times is still alpha-tested', () => {
    const texture = plane((x) => [0, 200, 255, 255][x % 4], 256);
    expect(modeOf(part({ uv: [0, 0, 500, 500] }), { texture }, SORTED)).toBe('alphaTest');
  });

  test('so is one of 500 like posts, which each repeat 8 times', () => {
    const data = triangles(Array(500).fill([0.1, -2, 0.6, 6, 0.6, -2]).flat());
    const texture = plane((x) => [0, 200, 255, 255][x % 4], 512);
    expect(modeOf(data, { texture }, SORTED)).toBe('alphaTest');
  });

  test('so is one that a morph scrolls by 10,000 repeats', () => {
    const data = { ...part({ uv: MIDDLE }), morphs: [uvMorph(slide(0, 10_000))] };
    const texture = plane((_, y) => [0, 200][y] ?? 255, 256);
    expect(modeOf(data, { texture }, SORTED)).toBe('alphaTest');
  });

  test('work is bounded: 20,000 triangles of 10,000 repeats each err towards blending', () => {
    const data = triangles(Array(20_000).fill([0.51, 0, 0.9, 0, 0.51, 10_000]).flat());
    const texture = plane((x) => [255, 0, 200][x] ?? 255, 1024);
    // A clear texel just beside them keeps their boxes from being skipped.
    texture.alpha[512 * 1024 + 512] = 0;
    expect(modeOf(data, { texture }, SORTED)).toBe('blend');
  });
});

describe('other sources of alpha', () => {
  const sphered = (sphereMode: Look['sphereMode']) => part({ sphereTexture: FILE, sphereMode });

  test('a sphere map counts within its disc, unless it is off', () => {
    const clearRim = plane((x, y) => (x === 0 && y === 32 ? 0 : 255));
    expect(modeOf(sphered('add'), { sphere: clearRim })).toBe('blend');
    expect(modeOf(sphered('multiply'), { sphere: CLEAR_CORNER })).toBe('opaque');
    expect(modeOf(sphered('off'), { sphere: clearRim })).toBe('opaque');
  });

  test('a sub-texture is read at the first additional UV, with its morphs', () => {
    const modeAt = (uv: number, morphs: MorphData[]) => {
      const data = { ...sphered('subTexture'), morphs };
      data.vertices.additionalUvs = [new Float32Array(16).fill(uv)];
      return modeOf(data, { sphere: CLEAR_CORNER });
    };
    const modes = [modeAt(0.05, []), modeAt(0.5, []), modeAt(0.5, [uvMorph(slide(-0.45, -0.45), 1)])];
    expect(modes).toEqual(['blend', 'opaque', 'blend']);
  });

  test('the alphas of texture, sphere and toon multiply', () => {
    const images = { texture: flat(204), sphere: flat(170), toon: flat(85) };
    // 255 × 4/5 × 2/3 × 1/3 = 45.3
    expect(evaluateAlpha(sphered('multiply'), 0, images, SORTED).maxTransparency).toBe(210);
  });

  test('vertex alpha counts where the material has vertex colours', () => {
    const modeWith = (hasVertexColor: boolean, alpha: number, morphs: MorphData[] = []) => {
      const data = { ...modelOf(quad({ hasVertexColor })), morphs };
      data.vertices.additionalUvs = [new Float32Array(16).fill(1).with(7, alpha)];
      return modeOf(data, {}, SORTED);
    };
    expect([modeWith(true, 0), modeWith(true, 1), modeWith(false, 0)]).toEqual(['blend', 'opaque', 'opaque']);
    expect(modeWith(true, 1, [uvMorph(slide(0, 0, 0, -0.5), 1)])).toBe('blend');
  });

  test('UV morphs count together, and at the ratios of their groups', () => {
    const modeWith = (...morphs: MorphData[]) => modeOf({ ...part({ uv: MIDDLE }), morphs }, { texture: CLEAR_CORNER });
    const [left, up, away] = [slide(-0.3, 0), slide(0, -0.3), slide(0.3, 0.3)].map((offsets) => uvMorph(offsets));
    const reverse: MorphData = { ...left, kind: 'group', morphs: Int32Array.of(0), ratios: Float32Array.of(-1) };
    expect([modeWith(left), modeWith(up), modeWith(left, up)]).toEqual(['opaque', 'opaque', 'blend']);
    expect([modeWith(away), modeWith(away, reverse)]).toEqual(['opaque', 'blend']);
  });
});

test.each<[Look, AlphaOptions, string | null]>([
  [{}, {}, null],
  [{ texture: undefined }, {}, 'opaque'],
  [{ texture: undefined, toonTexture: FILE }, {}, null],
  [{ texture: undefined }, { renderMethod: RenderMethod.DepthWriteAlphaBlending }, 'blend'],
  [{ texture: undefined }, { forceDisableAlphaEvaluation: true }, 'opaque'],
  [{}, { forceDisableAlphaEvaluation: true }, 'blend'],
  [{ storedAlpha: { fullyOpaque: true } }, {}, 'opaque'],
  [{ storedAlpha: { fullyOpaque: false, mode: 'opaque' } }, {}, 'blend'],
  [{ storedAlpha: { mode: 'opaque' } }, {}, null],
  [{ storedAlpha: { mode: 'alphaTest' } }, {}, 'blend'],
  [{ storedAlpha: { mode: 'alphaTest' } }, SORTED, 'alphaTest'],
  [{ storedAlpha: { fullyOpaque: false } }, SORTED, null],
])('knownImageMode, case %#', (look, options, mode) => {
  const data = part(look);
  expect(knownImageMode(data.materials[0], options)).toBe(mode);
  if (mode) expect(modeOf(data, { texture: flat(128) }, options)).toBe(mode);
});

describe('against brute force', () => {
  const fraction = (min: number, max: number) => fc.nat(9973).map((n) => min + ((max - min) * n) / 9973);
  const list = <T>(item: fc.Arbitrary<T>, length: number) => fc.array(item, { minLength: length, maxLength: length });
  const side = fc.integer({ min: 1, max: 80 });
  const corners = fc
    .tuple(list(fraction(-2, 2), 2), list(fraction(-1, 1), 6), list(fc.constantFrom(0, 0.05, 0.3, 1.5), 2))
    .map(([centre, offsets, scale]) => offsets.map((offset, i) => centre[i % 2] + offset * scale[i % 2]));

  test('every texel that a sample can read is found', () => {
    const morph = fc.record({ offsets: list(list(fraction(-0.3, 0.3), 2), 3), weight: fc.constantFrom(0, 0.4, 1) });
    const share = fc.oneof(fc.constantFrom(0, 1), fraction(0, 1));
    const resolution = fc.option(side, { nil: undefined });
    const cases = fc.tuple(side, side, corners, fc.array(morph, { maxLength: 2 }), share, share, resolution);
    const property = fc.property(cases, ([width, height, uvs, morphs, s, t, alphaEvaluationResolution]) => {
      const data = { ...triangles(uvs), morphs: morphs.map(({ offsets }) => uvMorph(offsets)) };
      const [x, y] = [width, height].map((size, axis) => {
        const at = (vertex: number) =>
          morphs.reduce((sum, m) => sum + m.weight * m.offsets[vertex][axis], data.vertices.uvs[vertex * 2 + axis]);
        return (at(0) * (1 - s) + (at(1) * (1 - t) + at(2) * t) * s) * size - 0.5;
      });
      // A weight under 1/1000 cannot change an 8-bit alpha.
      const readAt = (place: number, size: number) =>
        [Math.floor(place + 1e-3), Math.ceil(place - 1e-3)].map((i) => ((i % size) + size) % size);
      for (const column of readAt(x, width)) {
        for (const row of readAt(y, height)) {
          const alpha = new Uint8Array(width * height).fill(255).with(row * width + column, 254);
          expect(modeOf(data, { texture: { width, height, alpha } }, { alphaEvaluationResolution })).toBe('blend');
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  /** By separating axes: whether a triangle comes within one texel of a texel's centre, along both axes. */
  function reaches(points: number[][], centre: number[]): boolean {
    const normals = points.map(([x, y], i) => [points[(i + 1) % 3][1] - y, x - points[(i + 1) % 3][0]]);
    return [[1, 0], [0, 1], ...normals].every(([a, b]) => {
      const along = points.map(([x, y]) => a * (x - centre[0]) + b * (y - centre[1]));
      const radius = Math.abs(a) + Math.abs(b);
      return radius === 0 || (Math.min(...along) < radius && Math.max(...along) > -radius);
    });
  }

  test('T and M are exact, and a smaller grid errs only towards blending', () => {
    const small = fc.integer({ min: 1, max: 40 });
    const alphas = list(fc.oneof(fc.constantFrom(0, 255, 255), fc.nat(255)), 53);
    const cases = fc.tuple(small, small, list(corners, 2), alphas, small);
    const property = fc.property(cases, ([width, height, shapes, values, alphaEvaluationResolution]) => {
      const data = triangles(shapes.flat());
      const texture = plane((x, y) => values[(x * 7 + y * y) % 53], width, height);
      const reached = new Set<number>();
      for (const first of [0, 6]) {
        const uvs = data.vertices.uvs.subarray(first);
        const points = [0, 2, 4].map((i) => [uvs[i] * width, uvs[i + 1] * height]);
        const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
        for (let y = Math.floor(Math.min(...ys)) - 1; y < Math.max(...ys) + 1; y++) {
          for (let x = Math.floor(Math.min(...xs)) - 1; x < Math.max(...xs) + 1; x++) {
            if (reaches(points, [x + 0.5, y + 0.5]))
              reached.add(((y + 9 * height) % height) * width + ((x + 9 * width) % width));
          }
        }
      }
      const found = [...reached].map((i) => 255 - texture.alpha[i]);
      const partial = found.filter((value) => value % 255 > 0);
      const result = evaluateAlpha(data, 0, { texture }, SORTED);
      expect(result.maxTransparency).toBe(Math.max(...found));
      expect(result.meanTransparency).toBeCloseTo(partial.reduce((a, b) => a + b, 0) / (partial.length || 1), 9);

      const order = ['opaque', 'alphaTest', 'blend'];
      const coarse = modeOf(data, { texture }, { ...SORTED, alphaEvaluationResolution });
      expect(order.indexOf(coarse)).toBeGreaterThanOrEqual(order.indexOf(result.mode));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
