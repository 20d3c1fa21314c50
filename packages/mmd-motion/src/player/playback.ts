import type { Diagnostic } from '@scope/mmd-formats';
import type { BoundMotion } from './bound-motion.ts';

/** Settings for playing one motion. */
export interface PlayOptions {
  /**
   * How much of the pose the motion takes from those played before it, from 0 to 1.
   * @default 1
   */
  weight?: number;
  /**
   * Starts again at the end, instead of holding the last pose.
   * @default false
   */
  loop?: boolean;
  /** @default 1 */
  speed?: number;
  /**
   * Seconds over which the weight rises from 0.
   * @default 0
   */
  fadeIn?: number;
  /** Called when the motion plays to its end, unless it loops. */
  onEnd?: () => void;
}

/** One motion that a player is playing. */
export class Playback {
  /** In seconds. */
  readonly duration: number;
  /** What the motion's reader repaired, and the tracks that match nothing in the model. */
  readonly diagnostics: readonly Diagnostic[];
  /** In seconds from the motion's start. */
  time = 0;
  /** See {@link PlayOptions.weight}. */
  weight: number;
  /** See {@link PlayOptions.loop}. */
  loop: boolean;
  /** Scales this motion's time alone. */
  speed: number;
  /** See {@link PlayOptions.onEnd}. */
  onEnd: (() => void) | undefined;

  /** @internal */
  readonly tracks: BoundMotion;
  /** @internal The pose may have jumped since the player last cleared this. */
  jumped = true;
  /** @internal Its `onEnd` is due. */
  justEnded = false;

  #stopped = false;
  #fadeTarget = 0;
  #fadeSeconds = 0;
  #stopsAfterFade = false;

  /** @internal */
  constructor(tracks: BoundMotion, { weight = 1, loop = false, speed = 1, fadeIn = 0, onEnd }: PlayOptions) {
    this.tracks = tracks;
    this.duration = tracks.duration;
    this.diagnostics = tracks.diagnostics;
    this.loop = loop;
    this.speed = speed;
    this.onEnd = onEnd;
    this.weight = 0;
    this.fadeTo(weight, fadeIn);
  }

  /** It has been stopped or has faded out, and is no longer part of the pose. */
  get stopped(): boolean {
    return this.#stopped;
  }

  /** Changes the weight evenly over that many seconds. */
  fadeTo(weight: number, seconds: number): this {
    this.#fadeTarget = weight;
    this.#fadeSeconds = seconds;
    this.#stopsAfterFade = false;
    if (!(seconds > 0)) this.#finishFade();
    return this;
  }

  /** Fades to nothing, then stops. */
  fadeOut(seconds: number): this {
    this.fadeTo(0, seconds);
    this.#stopsAfterFade = true;
    if (!(seconds > 0)) this.stop();
    return this;
  }

  /** Takes the motion out of the pose at once. */
  stop(): void {
    this.#stopped = true;
  }

  /** @internal */
  advance(step: { seconds: number }): void {
    const elapsed = Math.abs(step.seconds);
    if (this.#fadeSeconds > elapsed + 1e-9) {
      this.weight += ((this.#fadeTarget - this.weight) * elapsed) / this.#fadeSeconds;
      this.#fadeSeconds -= elapsed;
    } else if (this.#fadeSeconds > 0) this.#finishFade();

    const wasRunning = this.time < this.duration;
    this.time += step.seconds * this.speed;
    this.#keepInRange();
    this.justEnded = wasRunning && this.time === this.duration;
  }

  /** @internal A fade ends at once, so that the pose after a seek depends on the time alone. */
  seek(seconds: number): void {
    if (this.#fadeSeconds > 0) this.#finishFade();
    this.time = seconds;
    this.jumped = true;
    this.#keepInRange();
  }

  #finishFade(): void {
    this.weight = this.#fadeTarget;
    this.#fadeSeconds = 0;
    if (this.#stopsAfterFade) this.stop();
  }

  #keepInRange(): void {
    if (this.time >= 0 && this.time < this.duration) return;
    if (this.loop && this.duration > 0) {
      this.time -= Math.floor(this.time / this.duration) * this.duration;
      this.jumped ||= this.tracks.bones.length > 0;
    } else this.time = this.time < 0 ? 0 : this.duration;
  }
}
