import { FRAME_RATE } from '@scope/mmd-formats';

/** A time in a motion. Samplers take the object, as a bare fraction would be boxed on the heap at every call. */
export interface Moment {
  /** In seconds. */
  time: number;
}

/** Times that are summed from steps fall just short of whole frames, and would miss a cut by one step. */
const FRAME_PRECISION = 1e5;

/** Finds the two keys around a moment. It starts from the last answer, so playing on needs no search. */
export class KeyCursor {
  /** Before the first key and after the last, both are that key. */
  from = 0;
  to = 0;
  /** From 0 at `from` to 1 at `to`. */
  progress = 0;

  readonly #frames: Uint32Array;

  constructor(frames: Uint32Array) {
    this.#frames = frames;
  }

  moveTo(moment: Moment): void {
    const frames = this.#frames;
    const last = frames.length - 1;
    const frame = Math.floor(moment.time * FRAME_RATE * FRAME_PRECISION + 0.5) / FRAME_PRECISION;
    let low = this.from;
    if ((low > 0 && frame < frames[low]) || (low < last && frame >= frames[low + 1])) {
      low = 0;
      for (let high = last; low < high; ) {
        const middle = (low + high + 1) >> 1;
        if (frames[middle] <= frame) low = middle;
        else high = middle - 1;
      }
    }
    const between = low < last && frame > frames[low];
    this.from = low;
    this.to = between ? low + 1 : low;
    this.progress = between ? (frame - frames[low]) / (frames[low + 1] - frames[low]) : 0;
  }
}

/** The time of the last key of any of these tracks, in seconds. */
export function durationOf(tracks: readonly ({ frames: Uint32Array } | null)[]): number {
  return tracks.reduce((last, track) => Math.max(last, track?.frames.at(-1) ?? 0), 0) / FRAME_RATE;
}
