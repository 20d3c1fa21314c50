import { nextMessage } from '@scope/mmd-three/tracing';
import type { WebGLRenderer } from 'three';

const FEWEST_PATHS = 2048;
/** A fast GPU is busy for tens of milliseconds with this many, far below the time at which drivers give up. */
const MOST_PATHS = 2 ** 22;
/** A slow frame must not ask for a batch that outlasts a driver's patience, which is 2 seconds on Windows. */
const MOST_MILLISECONDS = 500;

/** Chooses how many paths to trace at a time, so that each batch keeps the GPU for about as long as wanted. */
export class Pacer {
  paths: number = FEWEST_PATHS;
  readonly #milliseconds: number;
  #start: number | null = null;
  /** How long a turn takes with next to no paths in it. */
  #overhead = 0;

  constructor(milliseconds: number) {
    this.#milliseconds = milliseconds;
  }

  /** Call it when a full batch has been sent. */
  started(): void {
    this.#start = performance.now();
  }

  /** Call it when the next could be sent. */
  finished(): void {
    if (this.#start === null) return;
    const elapsed = performance.now() - this.#start;
    this.#overhead = this.paths === FEWEST_PATHS ? elapsed : Math.min(this.#overhead, elapsed);
    // Where the rest of a frame is already slow, tracing still gets half of the time.
    const wanted = Math.max(this.#milliseconds, this.#overhead + Math.min(this.#overhead, MOST_MILLISECONDS));
    const factor = Math.min(Math.max(wanted / elapsed, 0.25), 1.5);
    this.paths = Math.min(Math.max(this.paths * factor, FEWEST_PATHS), MOST_PATHS);
    this.#start = null;
  }
}

/** A hidden tab runs timers once a second at most, but not messages. Elsewhere a timer leaves the CPU more rest. */
export function nextTask(): Promise<void> {
  return globalThis.document?.hidden ? nextMessage() : new Promise((resolve) => setTimeout(resolve));
}

/** Waits, without blocking, until the GPU has done all that it was sent. It also returns if the context is lost. */
export async function gpuIdle(renderer: WebGLRenderer): Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  do await nextTask();
  while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED);
  if (!gl.isContextLost()) gl.deleteSync(fence);
}
