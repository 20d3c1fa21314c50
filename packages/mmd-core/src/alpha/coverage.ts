import { type AlphaGrid, BLOCK_SHIFT } from './alpha-grid.ts';

/** Past this many repeats, a 32-bit float no longer tells texels apart. */
const MAX_UV = 2 ** 14;
const BUDGET_PER_TRIANGLE = 256;

const wrap = (value: number, size: number): number => value - Math.floor(value / size) * size;

/** Gathers the see-through cells that shapes in UV space reach. Each cell counts once. */
export class Coverage {
  /** The greatest transparency so far. */
  max = 0;
  /** Nothing more can change the answer. */
  done = false;
  #sum = 0;
  #partial = 0;
  #wordsLeft: number;
  #inexact: boolean;
  /** Rows and words that may still be searched. It bounds the cost of any mesh. */
  #budget: number;
  readonly #tallShapes = new Set<string>();
  readonly #grid: AlphaGrid;
  readonly #marks: Int32Array;
  readonly #firstHitOnly: boolean;

  constructor(grid: AlphaGrid, firstHitOnly: boolean) {
    this.#grid = grid;
    this.#firstHitOnly = firstHitOnly;
    this.#marks = firstHitOnly ? grid.marks : grid.marks.slice();
    this.#wordsLeft = grid.markedWords;
    this.#inexact = grid.coarse;
    this.#budget = 2 ** 20 + grid.width * grid.height;
  }

  /** The mean of the partial transparencies. Where cells were counted in doubt, it is the value that means blending. */
  get mean(): number {
    if (this.#inexact && !this.#firstHitOnly) return this.#grid.isCutout() ? 0 : this.max;
    return this.#partial && this.#sum / this.#partial;
  }

  addAll(): void {
    for (let y = 0; y < this.#grid.height && !this.done; y++) this.#addCells(y, 0, this.#grid.width);
    this.done = true;
  }

  /** The disc that a sphere map's normals can point at. */
  addDisc(): void {
    const { width, height, reachX, reachY } = this.#grid;
    for (let y = -1; y <= height && !this.done; y++) {
      const nearest = Math.max(Math.abs(y + 0.5 - height / 2) - 0.5 - reachY, 0) / height;
      const half = Math.sqrt(Math.max(0.25 - nearest ** 2, 0)) * width + reachX;
      this.#addSpan(y, width / 2 - half, width / 2 + half);
    }
  }

  /** `corners` is u and v three times. `slack` is how far any point may move: −u, −v, +u and +v, each 0 or more. */
  addTriangle(corners: Float64Array, slack: Float64Array): void {
    const { width, height, reachX, reachY } = this.#grid;
    const x0 = corners[0] * width;
    const y0 = corners[1] * height;
    const x1 = corners[2] * width;
    const y1 = corners[3] * height;
    const x2 = corners[4] * width;
    const y2 = corners[5] * height;
    // A scrolling texture comes round again after one repeat.
    const west = Math.min(slack[0], 1) * width + reachX;
    const north = Math.min(slack[1], 1) * height + reachY;
    const east = Math.min(slack[2], 1) * width + reachX;
    const south = Math.min(slack[3], 1) * height + reachY;
    const left = Math.floor(Math.min(x0, x1, x2) - west);
    const top = Math.floor(Math.min(y0, y1, y2) - north);
    const right = Math.ceil(Math.max(x0, x1, x2) + east);
    const bottom = Math.ceil(Math.max(y0, y1, y2) + south);

    const inRange = Math.max(-left, right) < MAX_UV * width && Math.max(-top, bottom) < MAX_UV * height;
    if (!inRange) this.addAll();
    this.#budget += BUDGET_PER_TRIANGLE;
    if (this.done || !this.#mayHoldMarks(left, top, right, bottom)) return;
    if (bottom - top > BUDGET_PER_TRIANGLE) {
      // Stages repeat the same tiled face many times over.
      const shape = `${corners} ${slack}`;
      if (this.#tallShapes.has(shape)) return;
      this.#tallShapes.add(shape);
    }
    for (let y = top; y < bottom && !this.done; y++) {
      // The band of the triangle from which this row can be reached.
      const from = y - south;
      const to = y + 1 + north;
      const start = Math.min(
        leftmost(x0, y0, x1, y1, from, to),
        leftmost(x1, y1, x2, y2, from, to),
        leftmost(x2, y2, x0, y0, from, to),
      );
      const end = -Math.min(
        leftmost(-x0, y0, -x1, y1, from, to),
        leftmost(-x1, y1, -x2, y2, from, to),
        leftmost(-x2, y2, -x0, y0, from, to),
      );
      this.#addSpan(y, start - west, end + east);
      if (this.#budget < 0 && !this.done) {
        this.#inexact = true;
        this.addAll();
      }
    }
  }

  /** Looks at whole blocks. A box that crosses a border is taken to span that axis. */
  #mayHoldMarks(left: number, top: number, right: number, bottom: number): boolean {
    const { width, height, words, blockSums } = this.#grid;
    const x = wrap(left, width);
    const y = wrap(top, height);
    const xEnd = x + right - left;
    const yEnd = y + bottom - top;
    const first = xEnd > width ? 0 : x >> BLOCK_SHIFT;
    const last = (Math.min(xEnd, width) + 31) >> BLOCK_SHIFT;
    const above = (yEnd > height ? 0 : y >> BLOCK_SHIFT) * (words + 1);
    const below = ((Math.min(yEnd, height) + 31) >> BLOCK_SHIFT) * (words + 1);
    return blockSums[below + last] - blockSums[below + first] > blockSums[above + last] - blockSums[above + first];
  }

  #addSpan(y: number, from: number, to: number): void {
    const { width, height } = this.#grid;
    const length = Math.min(Math.ceil(to) - Math.floor(from), width);
    this.#budget -= 4;
    if (!(length > 0)) return;
    this.#budget -= length >> BLOCK_SHIFT;
    const row = wrap(y, height) | 0;
    const start = wrap(Math.floor(from), width) | 0;
    const end = (start + length) | 0;
    this.#addCells(row, start, Math.min(end, width));
    if (end > width) this.#addCells(row, 0, end - width);
  }

  #addCells(y: number, start: number, end: number): void {
    const { width, words, alpha } = this.#grid;
    const marks = this.#marks;
    for (let x = start; x < end; x = (x | 31) + 1) {
      const word = y * words + (x >> BLOCK_SHIFT);
      const last = Math.min(end - 1, x | 31);
      let hits = marks[word] & (-1 << (x & 31)) & (-1 >>> (31 - (last & 31)));
      if (!hits) continue;
      if (!this.#firstHitOnly) marks[word] ^= hits;
      if (!marks[word]) this.#wordsLeft--;
      let least = 255;
      let sum = 0;
      let partial = 0;
      for (; hits; hits &= hits - 1) {
        const value = alpha ? alpha[y * width + (x | 31) - Math.clz32(hits & -hits)] : 0;
        least = Math.min(least, value);
        sum += value;
        if (value) partial++;
      }
      this.max = Math.max(this.max, 255 - least);
      this.#sum += 255 * partial - sum;
      this.#partial += partial;
      this.done = this.#firstHitOnly || this.#wordsLeft === 0;
    }
  }
}

/** The least x of an edge between two heights, or infinity if it does not pass there. */
function leftmost(x0: number, y0: number, x1: number, y1: number, from: number, to: number): number {
  const low = Math.max(Math.min(y0, y1), from);
  const high = Math.min(Math.max(y0, y1), to);
  if (low > high) return Infinity;
  if (y0 === y1) return Math.min(x0, x1);
  const slope = (x1 - x0) / (y1 - y0);
  return x0 + ((slope > 0 ? low : high) - y0) * slope;
}
