import { CANVAS_SIZE, type Contender, type VisiblePart } from './contender.ts';
import { type GraphicsBytes, watchGraphicsMemory } from './graphics-memory.ts';

const STEP = 1 / 60;
const READS = 15;
const DRAW_CALLS = ['drawElements', 'drawElementsInstanced', 'drawArrays', 'drawArraysInstanced'] as const;

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** What the benchmark asks of a page. Times are in milliseconds. */
export class Measures {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  readonly graphicsBytes: () => GraphicsBytes;
  readonly gl: WebGL2RenderingContext;
  readonly #contender: Contender;
  readonly #models: unknown[] = [];
  readonly #dances: ((seconds: number) => void)[] = [];

  constructor(create: (canvas: HTMLCanvasElement) => Contender) {
    this.canvas.width = this.canvas.height = CANVAS_SIZE;
    // Made here, so that every contender draws into the same kind of buffer.
    const attributes = { antialias: false, stencil: true, preserveDrawingBuffer: true };
    this.gl = this.canvas.getContext('webgl2', attributes) as WebGL2RenderingContext;
    this.#contender = create(this.canvas);
    this.graphicsBytes = watchGraphicsMemory(this.gl);
    this.finish();
  }

  /** Waits for the GPU. `gl.finish` does not, in Chromium. */
  finish(): void {
    this.gl.readPixels(0, 0, 1, 1, this.gl.RGBA, this.gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  load(url: string, bare = false): Promise<number> {
    return timed(async () => {
      performance.mark('load-start');
      this.#models.push(await this.#contender.load(url, bare));
      performance.mark('load-end');
    });
  }

  /** From the last load's end until a pixel of that model can be read back. */
  firstDraw(): Promise<number> {
    return timed(async () => {
      // The first frame is no part of the load's last task.
      await new Promise((next) => setTimeout(next));
      await this.#contender.add(this.#models.at(-1));
      this.#contender.draw();
      this.finish();
    });
  }

  async firstFrame(url: string): Promise<[load: number, draw: number]> {
    return [await this.load(url), await this.firstDraw()];
  }

  /** Whether the frame shows something, and a later one adds nothing to it. */
  async frameIsFinished(): Promise<boolean> {
    const first = this.#pixels();
    await new Promise((next) => setTimeout(next, 200));
    this.#contender.draw();
    const later = this.#pixels();
    return first.some((pixel) => pixel !== first[0]) && first.every((pixel, i) => pixel === later[i]);
  }

  picture(): string {
    return this.canvas.toDataURL();
  }

  /** The time of each of several reads in a row. */
  async reads(url: string): Promise<number[]> {
    const bytes = await (await fetch(url)).arrayBuffer();
    const times: number[] = [];
    while (times.length < READS) times.push(await timed(() => this.#contender.read?.(bytes)));
    return times;
  }

  enableShadows(parts: VisiblePart[]): void {
    this.#contender.enableShadows?.(parts);
  }

  showGroundShadow(): void {
    this.#contender.showGroundShadow?.(this.#models.at(-1));
  }

  /** Draws a frame, and counts the calls that WebGL gets. */
  countDraws(): number {
    const { gl } = this;
    let draws = 0;
    const originals = DRAW_CALLS.map((name) => [name, gl[name]] as const);
    for (const [name, original] of originals) {
      Reflect.set(gl, name, (...args: unknown[]) => {
        draws++;
        Reflect.apply(original, gl, args);
      });
    }
    this.#contender.draw();
    Object.assign(gl, Object.fromEntries(originals));
    return draws;
  }

  /** Loads the model until `count` of it dance. */
  async addDancers(url: string, danceUrl: string, count: number): Promise<void> {
    // Each draw is cut to one triangle, or a software rasteriser would take the cores from the page.
    const { drawElements } = WebGL2RenderingContext.prototype;
    this.gl.drawElements = (mode, _count, type, offset) => drawElements.call(this.gl, mode, 3, type, offset);
    const first = this.#models.length;
    while (this.#models.length < count) {
      await this.load(url);
      await this.#contender.add(this.#models.at(-1));
    }
    this.#dances.push(await this.#contender.dance(this.#models.slice(first), danceUrl));
  }

  dance(frames: number): void {
    for (let frame = 0; frame < frames; frame++) {
      for (const advance of this.#dances) advance(STEP);
      this.#contender.draw();
      this.gl.flush();
    }
    this.finish();
  }

  #pixels(): Uint32Array {
    const bytes = new Uint8Array(CANVAS_SIZE ** 2 * 4);
    this.gl.readPixels(0, 0, CANVAS_SIZE, CANVAS_SIZE, this.gl.RGBA, this.gl.UNSIGNED_BYTE, bytes);
    return new Uint32Array(bytes.buffer);
  }
}

/** Makes this page a contender's. */
export function enter<Model>(create: (canvas: HTMLCanvasElement) => Contender<Model>): void {
  Object.assign(globalThis, { page: new Measures(create) });
}
