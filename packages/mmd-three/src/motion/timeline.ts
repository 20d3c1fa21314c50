import { checkSeconds, Playable, type TimeStep } from './playable.ts';

/** What a timeline needs of an `<audio>` or `<video>` element. */
export type MediaClock = Pick<HTMLMediaElement, 'currentTime' | 'paused' | 'playbackRate'>;

/** The timeline runs on by itself for at most this long, in browsers that update `currentTime` seldom. */
const MAX_LEAD = 0.25;
/** Audio that is this much further on than the frame's time explains has been moved, and has not just played. */
const MAX_SKIP = 0.5;

/** One clock for several players: models, a camera and a light. Update and seek the timeline, not its players. */
export class MMDTimeline extends Playable {
  /** Starts all players again when the longest ends. */
  loop = false;
  /**
   * An element to follow. While it is set, the element's own controls start, pause, loop and speed the timeline, and
   * `seek` seeks it too.
   */
  audio: MediaClock | null = null;

  readonly #players: Playable[] = [];
  readonly #step: TimeStep = { motion: 0, physics: 0 };
  #time = 0;
  #lastAudioTime = 0;

  constructor(...players: Playable[]) {
    super();
    this.add(...players);
  }

  get time(): number {
    return this.#time;
  }

  get duration(): number {
    let duration = 0;
    for (let i = 0; i < this.#players.length; i++) duration = Math.max(duration, this.#players[i].duration);
    return duration;
  }

  /** The players join at the timeline's time. */
  add(...players: Playable[]): this {
    for (const player of players) {
      if (!this.#players.includes(player)) this.#players.push(player);
      player.seek(this.#time);
    }
    return this;
  }

  /** The player stays as it is, and is no longer moved. */
  remove(player: Playable): this {
    if (this.#players.includes(player)) this.#players.splice(this.#players.indexOf(player), 1);
    return this;
  }

  /** With audio, the element's `playbackRate` counts in place of `speed`. */
  override update(deltaSeconds: number): void {
    checkSeconds(deltaSeconds);
    if (this.audio) this.#follow(this.audio, Math.abs(deltaSeconds));
    else super.update(deltaSeconds);
  }

  seek(seconds: number): void {
    checkSeconds(seconds);
    if (this.audio) this.audio.currentTime = Math.max(seconds, 0);
    this.#jump(Math.max(seconds, 0));
  }

  /** @internal */
  advance(step: TimeStep): void {
    if (this.audio) this.#follow(this.audio, step.physics);
    else this.#run(step);
  }

  /** @internal */
  override wrapTo(seconds: number, step: TimeStep): void {
    this.#time = seconds;
    for (const player of this.#players) player.wrapTo(seconds, step);
  }

  #run(step: TimeStep): void {
    const { duration } = this;
    const time = this.#time + step.motion;
    if (this.loop && duration > 0 && (time >= duration || time < 0)) {
      this.wrapTo(time - Math.floor(time / duration) * duration, step);
      return;
    }
    // The players get the whole step, as one whose motion loops goes on past the end.
    this.#time = Math.min(Math.max(time, 0), duration);
    this.#pass(step);
  }

  #follow({ currentTime, paused, playbackRate }: MediaClock, seconds: number): void {
    const elapsed = seconds * (paused ? 1 : playbackRate);
    const movedBack = currentTime < this.#lastAudioTime && currentTime < this.#time - 1e-3;
    const isFresh = paused || currentTime !== this.#lastAudioTime;
    const time = isFresh ? currentTime : Math.min(this.#time + elapsed, currentTime + MAX_LEAD);
    this.#lastAudioTime = currentTime;
    if (movedBack || Math.abs(time - this.#time) > elapsed + MAX_SKIP) {
      this.#jump(currentTime);
      return;
    }
    // After running ahead it waits for the audio, rather than step back.
    this.#step.motion = paused ? time - this.#time : Math.max(time - this.#time, 0);
    this.#step.physics = elapsed;
    this.#time += this.#step.motion;
    this.#pass(this.#step);
  }

  #pass(step: TimeStep): void {
    const { motion } = step;
    for (let i = 0; i < this.#players.length; i++) {
      const player = this.#players[i];
      // Going backwards, a player that has ended waits until the timeline is back at its end.
      const isWaiting = motion < 0 && player.time === player.duration;
      step.motion = isWaiting ? Math.max(Math.min(this.#time - player.time, 0), motion) : motion;
      player.advance(step);
    }
    step.motion = motion;
  }

  #jump(seconds: number): void {
    this.#time = this.#lastAudioTime = seconds;
    for (const player of this.#players) player.seek(seconds);
  }
}
