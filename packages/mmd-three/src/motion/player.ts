import { type Diagnostic, MMDError, type MotionData, type PoseData } from '@scope/mmd-formats';
import {
  MotionMixer,
  type Physics,
  type PhysicsStep,
  type Playback,
  type PlayOptions,
  Rig,
  type Simulation,
} from '@scope/mmd-motion';
import type { Bone } from 'three';
import type { MMDModel } from '../model/model.ts';
import type { RootPlayer } from '../model/model-root.ts';
import { BoneLink } from './bone-link.ts';
import { Placement } from './placement.ts';
import { checkSeconds, Playable, type TimeStep } from './playable.ts';
import { report } from './report.ts';

/**
 * Plays motions and poses on a model, with IK and, if given, physics.
 *
 * A rotation or position that the app writes to a bone beats the motion until {@link release}, and IK, append and
 * physics follow it. Between `update` and the render the app finds the motion's value again at every frame, so what it
 * adds there does not pile up.
 */
export class MMDPlayer extends Playable {
  /** The model that it poses. */
  readonly model: MMDModel;

  readonly #mixer: MotionMixer;
  readonly #rig: Rig;
  readonly #link: BoneLink;
  readonly #hooks: RootPlayer;
  readonly #placement = new Placement();
  readonly #step: PhysicsStep = { seconds: 0, jumped: false };
  #simulation: Simulation | null = null;
  #visible = true;

  /** Bones that no motion moves keep the pose that the app has given them so far. */
  constructor(model: MMDModel) {
    super();
    this.model = model;
    this.#mixer = new MotionMixer(model.data);
    this.#rig = new Rig(model.data.bones);
    const link = new BoneLink(model.skeleton.bones, this.#rig);
    if (!model.poseIsPlayed) link.readOffsets(this.#mixer.base.bones);
    this.#link = link;
    this.#hooks = {
      beforeRender: () => link.beforeRender(),
      afterRender: () => link.afterRender(),
      dispose: () => this.dispose(),
    };
    this.#takeOver();
  }

  /** The motions that are playing, oldest first. */
  get playbacks(): readonly Playback[] {
    return this.#mixer.playbacks.filter(({ stopped }) => !stopped);
  }

  /** The time of the longest motion, in seconds. */
  get time(): number {
    return this.#mixer.longest?.time ?? 0;
  }

  /** The length of the longest motion, in seconds. */
  get duration(): number {
    return this.#mixer.longest?.duration ?? 0;
  }

  /**
   * Starts a motion or a pose on top of those that are playing, and overrides them on the bones and morphs that it
   * moves. Tracks that match nothing are listed in the handle's and the model's `diagnostics`.
   */
  play(motion: MotionData | PoseData, options?: PlayOptions): Playback {
    const playback = this.#mixer.play(motion, options);
    for (const diagnostic of playback.diagnostics) report(this.model, diagnostic);
    this.#showNow();
    return playback;
  }

  /** Fades a motion in, while all the others fade out and stop. */
  crossFade(motion: MotionData | PoseData, seconds: number, options?: Omit<PlayOptions, 'fadeIn'>): Playback {
    for (const playback of this.playbacks) playback.fadeOut(seconds);
    return this.play(motion, { ...options, fadeIn: seconds });
  }

  /** Stops every motion. */
  stop(): void {
    for (const playback of this.playbacks) playback.stop();
    this.#showNow();
  }

  /** Puts every motion at that many seconds from its start, ends fades, and lets the hair settle there. */
  seek(seconds: number): void {
    checkSeconds(seconds);
    this.#mixer.seek(seconds);
    this.#simulation?.reset();
    this.#placement.reset();
    this.#showNow();
  }

  /** Takes the result of `createPhysics()` from `@scope/mmd-physics`, or `null` to switch physics off and free it. */
  setPhysics(physics: Physics | null): void {
    this.#simulation?.dispose();
    this.#simulation = null;
    this.model.simulating.delete(this.#hooks);
    this.#placement.reset();
    if (!physics) return;
    this.#simulation = physics.createSimulation({
      model: this.model.data,
      pose: this.#mixer.pose,
      morphs: this.model.morphs.mixer,
      rig: this.#rig,
      placement: this.#placement.transform,
      report: (diagnostic: Diagnostic) => report(this.model, diagnostic),
    });
    this.model.simulating.add(this.#hooks);
  }

  /** Switches the IK of a bone such as 左足ＩＫ off, or hands it back to the motion. */
  setIk(bone: Bone | string, enabled: boolean): void {
    this.#mixer.base.ik[this.#indexOf(bone)] = +enabled;
  }

  /** Hands a bone that the app has turned or moved back to the motion, from the next update. With no bone, all of them. */
  release(bone?: Bone | string): void {
    for (const index of bone === undefined ? this.model.data.bones.keys() : [this.#indexOf(bone)])
      this.#link.release(index);
  }

  /** Frees the physics, stops every motion, and leaves the model as the player found it. */
  dispose(): void {
    const { model } = this;
    this.setPhysics(null);
    for (const playback of this.playbacks) playback.stop();
    if (model.player !== this.#hooks) return;
    this.release();
    this.#showNow();
    this.#link.writeOffsets(this.#mixer.base.bones);
    model.player = null;
    model.poseIsPlayed = false;
    model.morphs.posesBones = true;
  }

  /** @internal */
  advance(step: TimeStep): void {
    this.#step.seconds = step.motion;
    this.#mixer.advance(this.#step);
    this.#step.seconds = step.physics;
    this.#show();
  }

  /** @internal Physics goes on, unless the pose really jumps. */
  override wrapTo(seconds: number, step: TimeStep): void {
    this.#mixer.seek(seconds);
    this.#step.seconds = step.physics;
    this.#show();
  }

  #showNow(): void {
    this.#step.seconds = 0;
    this.#show();
  }

  #show(): void {
    const { morphs, root } = this.model;
    const { pose } = this.#mixer;
    const link = this.#link;
    if (this.model.player !== this.#hooks) this.#takeOver();
    this.#step.jumped = this.#mixer.sample();
    morphs.played.set(pose.weights);
    morphs.update();
    if (pose.visible !== this.#visible) root.visible = this.#visible = pose.visible;

    link.beforeSolve();
    if (link.hasOffers) {
      link.hold(false);
      this.#rig.solve(pose, morphs.mixer);
      link.write(true);
    }
    link.hold(true);
    this.#rig.solve(pose, morphs.mixer);
    if (this.#simulation) {
      this.#placement.follow(root);
      this.#simulation.step(this.#step);
    }
    link.write(false);
  }

  /** Of several players on one model, the last to be used poses it. */
  #takeOver(): void {
    this.#link.sync();
    this.model.player = this.#hooks;
    this.model.poseIsPlayed = true;
    this.model.morphs.posesBones = false;
  }

  #indexOf(bone: Bone | string): number {
    const { bones } = this.model.skeleton;
    const index = typeof bone === 'string' ? bones.findIndex(({ name }) => name === bone) : bones.indexOf(bone);
    if (index >= 0) return index;
    const name = typeof bone === 'string' ? bone : bone.name;
    throw new MMDError(
      'unknown-bone',
      `"${name}" is no bone of "${this.model.data.name}". Take one from model.skeleton.bones; the ＩＫ in a name is usually full-width.`,
    );
  }
}
