import { type MotionData, type PoseData, poseToMotion } from '@scope/mmd-formats';
import { Pose } from '../rig/pose.ts';
import { Blender } from './blender.ts';
import { bindMotion, type MotionTarget } from './bound-motion.ts';
import { Playback, type PlayOptions } from './playback.ts';

const hasEnded = (playback: Playback) => playback.justEnded;
const longerOf = (longest: Playback | undefined, playback: Playback) =>
  playback.stopped || (longest && longest.duration > playback.duration) ? longest : playback;

/** Plays any number of motions on one model, and blends them into a {@link Pose}. */
export class MotionMixer {
  /** The result of `sample`. */
  readonly pose: Pose;
  /** The bones that no motion moves. An IK or physics switch that is off here stays off. */
  readonly base: Pose;

  readonly #model: MotionTarget;
  readonly #playbacks: Playback[] = [];
  readonly #blender: Blender;

  constructor(model: MotionTarget) {
    this.#model = model;
    this.pose = new Pose(model.bones.length, model.morphs.length);
    this.base = new Pose(model.bones.length, model.morphs.length);
    this.#blender = new Blender(this.pose, this.base);
  }

  /** Oldest first. Those that have stopped leave at the next `sample`. */
  get playbacks(): readonly Playback[] {
    return this.#playbacks;
  }

  /** Starts a motion on top of the others. It overrides them on the bones and morphs that it moves. */
  play(motion: MotionData | PoseData, options: PlayOptions = {}): Playback {
    const playback = new Playback(bindMotion('ik' in motion ? motion : poseToMotion(motion), this.#model), options);
    this.#playbacks.push(playback);
    return playback;
  }

  /** The playing motion that lasts longest. */
  get longest(): Playback | undefined {
    return this.#playbacks.reduce(longerOf, undefined);
  }

  advance(step: { seconds: number }): void {
    const playbacks = this.#playbacks;
    for (let i = 0; i < playbacks.length; i++) if (!playbacks[i].stopped) playbacks[i].advance(step);
    // A callback may start or stop motions, so the list is searched afresh after each.
    for (let ended = playbacks.find(hasEnded); ended; ended = playbacks.find(hasEnded)) {
      ended.justEnded = false;
      ended.onEnd?.();
    }
  }

  /** Puts every motion at that many seconds from its start. */
  seek(seconds: number): void {
    for (const playback of this.#playbacks) playback.seek(seconds);
  }

  /** Fills `pose`. Returns whether it may have jumped since the last time, as a motion started, stopped or looped. */
  sample(): boolean {
    let jumped = false;
    for (let i = this.#playbacks.length - 1; i >= 0; i--) {
      const playback = this.#playbacks[i];
      jumped ||= playback.jumped || playback.stopped;
      playback.jumped = false;
      if (playback.stopped) this.#playbacks.splice(i, 1);
    }
    this.#blender.blend(this.#playbacks);
    return jumped;
  }
}
