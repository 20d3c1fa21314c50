export type Pixel = [r: number, g: number, b: number, a: number];

/** RGBA bytes, top row first. */
export class Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;

  constructor({ width, height, data }: Pick<ImageData, 'width' | 'height' | 'data'>) {
    this.width = width;
    this.height = height;
    this.data = data;
  }

  /** What a canvas or an image shows now. */
  static of(source: HTMLCanvasElement | ImageBitmap): Picture {
    const { width, height } = source;
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    context.drawImage(source, 0, 0);
    return new Picture(context.getImageData(0, 0, width, height));
  }

  get centre(): Pixel {
    return this.at(this.width / 2, this.height / 2);
  }

  at(x: number, y: number): Pixel {
    const start = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [this.data[start], this.data[start + 1], this.data[start + 2], this.data[start + 3]];
  }

  count(matches: (pixel: Pixel, x: number, y: number) => boolean): number {
    let count = 0;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (matches(this.at(x, y), x, y)) count++;
    }
    return count;
  }

  countColor(color: readonly number[], within = 1): number {
    return this.count((pixel) => colorDistance(pixel, color) <= within);
  }

  /** How many pixels differ from the other picture's by more than `within` levels. */
  countDifferences(other: Picture, within = 0): number {
    return this.count((pixel, x, y) => colorDistance(pixel, other.at(x, y)) > within);
  }
}

/** The greatest difference in any channel that `expected` has. */
export function colorDistance(actual: readonly number[], expected: readonly number[]): number {
  return expected.reduce((greatest, level, channel) => Math.max(greatest, Math.abs(level - actual[channel])), 0);
}
