import { crc32, deflateSync } from 'node:zlib';
import { decodeImage, inspectImage, needsStretch, stretchToPowerOfTwo } from '@scope/mmd-core';
import { ascii, bmp, concat, dds, png, tga, u16, u32 } from '@scope/testkit';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { bytesOf, codeOf } from './source-helpers.ts';

/** An odd width, so that rows need padding. */
const SIZE = { width: 5, height: 3 };
type Painter = (x: number, y: number) => number[];
const clearish: Painter = (x, y) => [10 + x * 40, 20 + y * 70, 7, x * 60];
const solid: Painter = (x, y) => clearish(x, y).with(3, 255);
/** Survives 5 bits a channel, and has runs. */
const twoColours: Painter = (x, y) => (x > y ? [255, 0, 0, 255] : [0, 255, 255, 255]);

const texelsOf = (paint: Painter, { width, height } = SIZE) =>
  Array.from({ length: width * height }, (_, i) => paint(i % width, Math.floor(i / width))).flat();
const decoded = async (bytes: Uint8Array) => [...(await decodeImage(bytes)).data];
const channel = async (bytes: Uint8Array, index: number) => (await decoded(bytes)).filter((_, i) => i % 4 === index);

function patched(bytes: Uint8Array, at: number, values: number[]): Uint8Array {
  const copy = bytes.slice();
  copy.set(values, at);
  return copy;
}

async function expectPicture(bytes: Uint8Array, format: string, paint: Painter): Promise<void> {
  // From an odd offset, as images embedded in a model are.
  const view = concat([0], bytes, [0]).subarray(1, -1);
  const expected = texelsOf(paint);
  expect(inspectImage(view)).toMatchObject({ format, ...SIZE });
  expect(await decoded(view)).toEqual(expected);
  if (expected.some((value, i) => i % 4 === 3 && value < 255)) expect(inspectImage(view).mayHaveAlpha).toBe(true);
}

describe('BMP', () => {
  const rawBmp = (depth: number, compression: number, [width, height]: number[], table: number[], pixels: number[]) =>
    concat(
      ascii('BM'),
      u32(0, 0, 54 + table.length * 4, 40, width, height),
      u16(1, depth),
      u32(compression, 0, 0, 0, 0, 0, ...table),
      pixels,
    );
  const REDS = [0, 1, 2, 3].map((level) => level << 16);

  test.each([
    [{ depth: 1 }, twoColours],
    [{ depth: 4 }, solid],
    [{ depth: 8 }, solid],
    [{ depth: 4, rle: true }, solid],
    [{ depth: 8, rle: true }, solid],
    [{ depth: 16 }, twoColours],
    [{ depth: 24 }, solid],
    [{ depth: 24, topDown: true }, solid],
    [{ depth: 32 }, clearish],
  ] as const)('%j', (options, paint) => expectPicture(bmp('', paint, { ...SIZE, ...options }).bytes, 'bmp', paint));

  test('an alpha of 0 throughout means opaque', () =>
    expectPicture(bmp('', (x, y) => solid(x, y).with(3, 0), SIZE).bytes, 'bmp', solid));

  test('masks of 5-6-5 and 4-4-4-4 bits are widened to the nearest level', async () => {
    expect(await decoded(rawBmp(16, 3, [1, 1], [0xf800, 0x7e0, 0x1f], u16(0xfc03)))).toEqual([255, 130, 25, 255]);
    expect(await decoded(rawBmp(16, 6, [1, 1], [0xf00, 0xf0, 0xf, 0xf000], u16(0x8123)))).toEqual([17, 34, 51, 136]);
  });

  test('runs, padded literals, jumps and an early end', async () => {
    const rle8 = [0, 3, 1, 2, 3, 0, 1, 1, 0, 0, 0, 2, 2, 0, 2, 3, 0, 1];
    expect(await channel(rawBmp(8, 1, [4, 3], REDS, rle8), 0)).toEqual([0, 0, 0, 0, 0, 0, 3, 3, 1, 2, 3, 1]);
    const rle4 = [0, 5, 0x12, 0x32, 0x10, 0, 3, 0x32, 0, 1];
    expect(await channel(rawBmp(4, 2, [8, 1], REDS, rle4), 0)).toEqual([1, 2, 3, 2, 1, 3, 2, 3]);
  });

  test("OS/2's short header", async () => {
    const bytes = concat(ascii('BM'), u32(0, 0, 32, 12), u16(2, 1, 1, 1), [1, 2, 3, 4, 5, 6], [0x80, 0, 0, 0]);
    expect(await decoded(bytes)).toEqual([6, 5, 4, 255, 3, 2, 1, 255]);
  });
});

describe('TGA', () => {
  const grey: Painter = (x, y) => [x + y, x + y, x + y, 255];
  test.each([
    [{}, clearish],
    [{ topDown: true }, clearish],
    [{ rightToLeft: true }, clearish],
    [{ topDown: true, rightToLeft: true, rle: true }, clearish],
    [{ depth: 24, rle: true }, twoColours],
    [{ depth: 16 }, (x: number, y: number) => twoColours(x, y).with(3, y ? 255 : 0)],
    [{ depth: 8 }, clearish],
    [{ depth: 8, rle: true }, twoColours],
    [{ depth: 8, grey: true }, grey],
    [{ depth: 16, grey: true, rle: true }, (x: number, y: number) => grey(x, y).with(3, x)],
  ] as const)('%j', (options, paint) => expectPicture(tga('', paint, { ...SIZE, ...options }).bytes, 'tga', paint));

  test('an empty alpha channel counts only if the header declares it', async () => {
    const alphaOf = async (alpha: number, bits: number) =>
      (await decoded(patched(tga('', [1, 2, 3, alpha]).bytes, 17, [bits])))[3];
    expect([await alphaOf(0, 8), await alphaOf(0, 0), await alphaOf(9, 0)]).toEqual([0, 255, 9]);
  });

  test('an ID field, and a palette that starts at index 5', async () => {
    const bytes = concat([2, 1, 1], u16(5, 2), [24], u16(0, 0, 1, 1), [8, 0], ascii('id'), [1, 2, 3, 4, 5, 6], [6]);
    expect(await decoded(bytes)).toEqual([6, 5, 4, 255]);
  });
});

describe('DDS', () => {
  const withAlpha =
    (low: number): Painter =>
    (x, y) =>
      twoColours(x, y).with(3, y ? 255 : low);
  const block = (format: 'DXT1' | 'DXT5', data: number[]) => patched(dds('', [0, 0, 0], { format }).bytes, 128, data);

  test.each([
    ['uncompressed', clearish],
    ['DXT1', twoColours],
    ['DXT3', withAlpha(68)],
    ['DXT5', withAlpha(100)],
  ] as const)('%s', (format, paint) => expectPicture(dds('', paint, { ...SIZE, format }).bytes, 'dds', paint));

  test('DXT1 has two mixed colours, or one and a clear texel', async () => {
    const firstRow = async (...ends: number[]) => (await decoded(block('DXT1', u16(...ends, 0xe4)))).slice(8, 16);
    expect(await firstRow(0xf800, 0x001f)).toEqual([170, 0, 85, 255, 85, 0, 170, 255]);
    expect(await firstRow(0x001f, 0xf800)).toEqual([128, 0, 128, 255, 0, 0, 0, 0]);
  });

  test('DXT5 has six mixed alphas, or four with 0 and 255', async () => {
    const alphas = async (...ends: number[]) =>
      (await channel(block('DXT5', [...ends, ...u32(0o76543210)]), 3)).slice(0, 8);
    expect(await alphas(80, 10)).toEqual([80, 10, 70, 60, 50, 40, 30, 20]);
    expect(await alphas(10, 60)).toEqual([10, 60, 20, 30, 40, 50, 0, 255]);
  });

  const { bytes } = dds('', twoColours, SIZE);
  const dx10 = (format: number) => concat(patched(bytes, 84, ascii('DX10')).subarray(0, 128), u32(format, 3, 0, 1, 0));

  test('the newer header', () => expectPicture(concat(dx10(77), bytes.subarray(128)), 'dds', twoColours));

  test.each([
    ['ATI2', patched(bytes, 84, ascii('ATI2'))],
    ['BC7', dx10(98)],
    ['cube map', patched(bytes, 112, u32(0xfe00))],
  ])('%s is refused by name', (variant, file) =>
    expect(decodeImage(file, { name: 'sky.dds' })).rejects.toMatchObject({
      code: 'unsupported-image',
      message: expect.stringMatching(new RegExp(`sky\\.dds.*${variant}`)),
    }),
  );
});

describe('PNG', () => {
  const u32be = (value: number) => u32(value).reverse();
  const chunk = (type: string, data: ArrayLike<number>) =>
    concat(u32be(data.length), ascii(type), data, u32be(crc32(concat(ascii(type), data))));
  const fileOf = (...chunks: Uint8Array[]) => concat(ascii('\x89PNG\r\n\x1a\n'), ...chunks, chunk('IEND', []));

  test('the colour under alpha 0 survives', () => expectPicture(png('', clearish, 5, 3).bytes, 'png', clearish));

  test('every colour type, depth, filter and interlace is read as libvips reads it', async () => {
    const kinds = [
      ...[1, 2, 4, 8, 16].map((depth) => ({ type: 0, channels: 1, depth })),
      ...[1, 2, 4, 8].map((depth) => ({ type: 3, channels: 1, depth })),
      ...[8, 16].flatMap((depth) => [2, 4, 6].map((type, i) => ({ type, channels: [3, 2, 4][i], depth }))),
    ];
    const side = fc.integer({ min: 1, max: 11 });
    const noise = fc.uint8Array({ minLength: 97, maxLength: 97 });
    const cases = fc.tuple(fc.constantFrom(...kinds), side, side, fc.boolean(), fc.boolean(), noise);
    const property = fc.asyncProperty(
      cases,
      async ([{ type, channels, depth }, width, height, adam7, keyed, random]) => {
        let drawn = 0;
        const draw = (length: number) => Array.from({ length }, () => random[drawn++ % 97]);
        const passes = adam7 ? ['0088', '4088', '0448', '2044', '0224', '1022', '0112'] : ['0011'];
        const lines = passes.flatMap((pass) => {
          const [left, top, stepX, stepY] = [...pass].map(Number);
          const rowBytes = Math.ceil((Math.ceil((width - left) / stepX) * channels * depth) / 8);
          const rows = rowBytes > 0 ? Math.ceil((height - top) / stepY) : 0;
          return Array.from({ length: rows }, () => [draw(1)[0] % 5, ...draw(rowBytes)]);
        });
        // No filter changes the first pixel, so it can be the clear colour.
        const first = lines[0].slice(1, 1 + Math.ceil((channels * depth) / 8));
        const key = depth === 16 ? first : first.flatMap((byte) => [0, byte >> (8 - depth)]);
        const packed = deflateSync(concat(...lines));
        const bytes = fileOf(
          chunk('IHDR', [...u32be(width), ...u32be(height), depth, type, 0, 0, Number(adam7)]),
          ...(type === 3 ? [chunk('PLTE', draw(3 << depth))] : []),
          ...(keyed && type < 4 ? [chunk('tRNS', type === 3 ? draw(2) : key)] : []),
          chunk('IDAT', packed.subarray(0, 5)),
          chunk('IDAT', packed.subarray(5)),
        );
        expect(await decoded(bytes)).toEqual([
          ...(await sharp(bytes).toColourspace('srgb').ensureAlpha().raw().toBuffer()),
        ]);
        expect(inspectImage(bytes).mayHaveAlpha).toBe(keyed || type >= 4);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('JPEG, GIF and WebP', () => {
  const imageOf = (paint: Painter) => sharp(Uint8Array.from(texelsOf(paint)), { raw: { ...SIZE, channels: 4 } });

  test('GIF', async () => expectPicture(await imageOf(twoColours).gif().toBuffer(), 'gif', twoColours));

  test('lossless WebP', async () => {
    const paint: Painter = (x, y) => clearish(x + 1, y).with(3, 1 + x);
    await expectPicture(await imageOf(paint).webp({ lossless: true }).toBuffer(), 'webp', paint);
  });

  test.each([
    [solid, false],
    [clearish, true],
  ])('the two headers of lossy WebP', async (paint, mayHaveAlpha) => {
    expect(inspectImage(await imageOf(paint).webp().toBuffer())).toEqual({ format: 'webp', ...SIZE, mayHaveAlpha });
  });

  test.each([false, true])("a JPEG's orientation and profile are ignored (progressive: %s)", async (progressive) => {
    const tagged = await imageOf(solid).withMetadata({ orientation: 6, icc: 'p3' }).jpeg({ progressive }).toBuffer();
    const bare = concat([0xff, 0xd8], tagged.subarray(tagged.indexOf(Uint8Array.of(0xff, 0xdb, 0))));
    expect(inspectImage(tagged)).toEqual({ format: 'jpeg', ...SIZE, mayHaveAlpha: false });
    expect(await decoded(tagged)).toEqual(await decoded(bare));
  });
});

describe('bad images', () => {
  test.each(['<!DOCTYPE html>', '\ufeff\n <html lang="ja">'])('%j is called a web page', (page) => {
    expect(() => inspectImage(bytesOf(page), { name: 'a.png' })).toThrow(/"a\.png" is an HTML page/);
  });

  test.each([
    ['not-an-image', new Uint8Array()],
    ['not-an-image', bytesOf('8BPS, as Photoshop saves')],
    ['damaged-image', bytesOf('BM')],
    ['damaged-image', patched(bmp('', [0, 0, 0]).bytes, 18, u32(16_384, 16_384))],
    ['image-too-large', patched(bmp('', [0, 0, 0]).bytes, 18, u32(16_385))],
    ['image-too-large', patched(png('', [0, 0, 0]).bytes, 16, [255])],
  ])('%s', async (code, bytes) => expect(await codeOf(() => decodeImage(bytes))).toBe(code));

  const files = [
    png('', clearish),
    bmp('', clearish),
    bmp('', solid, { depth: 8, rle: true }),
    tga('', clearish),
    tga('', clearish, { depth: 8, rle: true }),
    dds('', clearish),
  ].map(({ bytes }) => bytes);

  test('a file cut anywhere in its pixels is refused', async () => {
    for (const bytes of files) {
      for (let length = 18; length < bytes.length - 13; length++) {
        expect(await codeOf(() => decodeImage(bytes.subarray(0, length)))).toBe('damaged-image');
      }
    }
  });

  test('a changed byte gives an image of the stated size, or an MMDError', async () => {
    const property = fc.asyncProperty(fc.constantFrom(...files), fc.nat(), fc.nat(255), async (bytes, at, value) => {
      await codeOf(async () => {
        const { width, height, data } = await decodeImage(bytes.with(at % bytes.length, value));
        expect(data).toHaveLength(width * height * 4);
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('stretching', () => {
  test.each([
    [3, 4, true],
    [256, 255, true],
    [256, 1, false],
    [257, 3, false],
  ])('%i by %i: %s', (width, height, expected) => expect(needsStretch({ width, height })).toBe(expected));

  test('a new texel is the mean of bilinear samples that wrap', () => {
    // The first new texel samples at -13/32, -7/32, -1/32 and 5/32 texels from the first centre, so the first old
    // texel weighs 102/128. It weighs (21 + 15 + 9 + 3)/128 in the second, none in the third and 21/128 in the last.
    const data = Uint8Array.from([128, 0, 0].flatMap((red) => [red, 0, 0, 255]));
    const expected = Uint8Array.from([102, 48, 0, 21].flatMap((red) => [red, 0, 0, 255]));
    expect(stretchToPowerOfTwo({ width: 3, height: 1, data })).toEqual({ width: 4, height: 1, data: expected });
    expect(stretchToPowerOfTwo({ width: 1, height: 3, data })).toEqual({ width: 1, height: 4, data: expected });
  });

  test('a side that keeps its length is filtered too', () => {
    // Samples at 1/8 and 3/8 of a texel either way give a quarter of the weight to the other row.
    const { data } = stretchToPowerOfTwo({ width: 3, height: 2, data: new Uint8Array(24).fill(200, 0, 12) });
    expect([data[0], data[16]]).toEqual([150, 50]);
  });
});
