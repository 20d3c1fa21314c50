import { addDiagnostic, type Diagnostic, type MotionData, type PoseData } from '@scope/mmd-formats';
import {
  checkOptions,
  checkPhysics,
  MotionMixer,
  type Physics,
  type PhysicsStep,
  type Playback,
  type PlayOptions,
  type PoseFrame,
  PoseSteps,
  Rig,
  type Simulation,
} from '@scope/mmd-motion';
import type { Bone } from 'three';
import type { MMDModel } from '../model/model.ts';
import type { RootPlayer } from '../model/model-root.ts';
import { findBone } from '../model/props.ts';
import { BoneLink } from './bone-link.ts';
import { checkModel } from './check-model.ts';
import { MMDFrame, type MMDStep } from './frame.ts';
import { Playable, type TimeStep } from './playable.ts';
import { RootTracker } from './root-tracker.ts';

const isLooping = ({ loop, stopped }: Playback) => loop && !stopped;

/**
 * Plays motions and poses on a model, with IK and, if given, physics.
 *
 * A rotation or position that the app writes to a bone beats the motion until {@link release}, and IK, append and
 * physics follow it. To add to the motion instead, use {@link addStep}.
 */
export class MMDPlayer extends Playable {
  /** The model that it poses. */
  readonly model: MMDModel;
  /** While false, no IK is solved, whatever the motions and {@link setIk} say. */
  ikEnabled = true;

  readonly #mixer: MotionMixer;
  readonly #rig: Rig;
  readonly #link: BoneLink;
  readonly #hooks: RootPlayer;
  readonly #rootTracker = new RootTracker();
  readonly #step: PhysicsStep = { seconds: 0, jumped: false };
  /** @internal */
  readonly steps: PoseSteps = new PoseSteps();
  readonly #frame: PoseFrame & { seconds: number };
  #simulation: Simulation | null = null;
  #visible = true;

  /** Bones that no motion moves keep the pose that the app has given them so far. */
  constructor(model: MMDModel) {
    super();
    checkModel(model);
    this.model = model;
    this.#mixer = new MotionMixer(model.data);
    this.#rig = new Rig(model.data.bones);
    const link = new BoneLink(model.skeleton.bones, this.#rig);
    if (!model.poseIsPlayed) link.readOffsets(this.#mixer.base.bones);
    if (this.#mixer.selfAppends) this.#mixer.selfAppends.overrideWeights = (weights) => this.#overrideWeights(weights);
    this.#link = link;
    this.#frame = { pose: this.#mixer.pose, seconds: 0, heldWeights: model.morphs.held };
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

  /** @internal */
  override get loops(): boolean {
    return this.#mixer.playbacks.some(isLooping);
  }

  /**
   * Starts a motion or a pose on top of those that are playing, and overrides them on the bones and morphs that it
   * moves. Tracks that match nothing are listed in the handle's and the model's `diagnostics`.
   */
  play(motion: MotionData | PoseData, options?: PlayOptions): Playback {
    return this.#start(this.#mixer.play(motion, options));
  }

  /** Fades a motion in, while the others fade out and stop. One that moves only the face and head leaves the body's motions playing. */
  crossFade(motion: MotionData | PoseData, seconds: number, options?: Omit<PlayOptions, 'fadeIn'>): Playback {
    checkOptions(options ?? {});
    const others = this.playbacks;
    // It starts first, so that a motion which is refused leaves the others playing.
    const playback = this.#mixer.play(motion, { ...options, fadeIn: seconds });
    const { bones, morphs } = playback.tracks;
    const isFace = bones.length + morphs.length > 0 && !this.#mixer.movesBody(playback);
    for (const other of others) if (!isFace || !this.#mixer.movesBody(other)) other.fadeOut(seconds);
    return this.#start(playback);
  }

  /**
   * Runs a function in each update, after the motions are sampled and before append, IK and physics. Steps run by
   * rising `order`, and `MMDHumanoid`'s has 100. Returns a function that removes the step.
   */
  addStep(step: MMDStep, order = 0): () => void {
    return this.steps.add(MMDFrame.adapt(this.model, step), order);
  }

  /** Stops every motion. */
  stop(): void {
    for (const playback of this.playbacks) playback.stop();
    this.#showNow();
  }

  /** Puts every motion at that many seconds from its start, ends fades, and lets the hair settle there. */
  seek(seconds: number): void {
    this.#mixer.seek(seconds);
    this.#simulation?.reset();
    this.#rootTracker.reset();
    this.#showNow();
  }

  /** Takes the result of `createPhysics()` from `@scope/mmd-physics`, or `null` to switch physics off and free it. */
  setPhysics(physics: Physics | null): void {
    checkPhysics(physics);
    const subject = {
      model: this.model.data,
      pose: this.#mixer.pose,
      morphs: this.model.morphs.mixer,
      rig: this.#rig,
      placement: this.#rootTracker.transform,
      report: (diagnostic: Diagnostic) => void addDiagnostic(this.model.diagnostics, diagnostic),
    };
    const simulation = physics ? physics.createSimulation(subject) : null;
    this.#simulation?.dispose();
    this.#simulation = simulation;
    this.#rootTracker.reset();
    if (simulation) this.model.simulating.add(this.#hooks);
    else this.model.simulating.delete(this.#hooks);
  }

  /** Switches the IK of a bone such as 左足ＩＫ off, or hands it back to the motion. */
  setIk(bone: Bone | string, enabled: boolean): void {
    this.#mixer.base.ik[findBone(this.model, bone)] = enabled ? 1 : 0;
  }

  /** Hands a bone that the app has turned or moved back to the motion, from the next update. With no bone, all of them. */
  release(bone?: Bone | string): void {
    for (const index of bone === undefined ? this.model.data.bones.keys() : [findBone(this.model, bone)])
      this.#link.release(index);
  }

  /** Frees the physics, stops every motion, and leaves the model as the player found it. */
  dispose(): void {
    const { model } = this;
    this.setPhysics(null);
    this.steps.clear();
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
    this.#step.seconds = step.motion;
    this.#mixer.stepTo(seconds, this.#step);
    this.#step.seconds = step.physics;
    this.#show();
  }

  #start(playback: Playback): Playback {
    for (const diagnostic of playback.diagnostics) addDiagnostic(this.model.diagnostics, diagnostic);
    this.#showNow();
    return playback;
  }

  /** `morphs.get` puts what the app has set before what is played. */
  #overrideWeights(weights: Float32Array): void {
    const { morphs } = this.model;
    morphs.played.set(weights);
    for (let i = 0; i < weights.length; i++) weights[i] = morphs.get(i);
    morphs.played.set(this.#mixer.pose.weights);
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
    this.#frame.seconds = this.#step.seconds;
    this.steps.run(this.#frame);
    if (!this.ikEnabled) pose.ik.fill(0);
    morphs.played.set(pose.weights);
    morphs.update();
    if (pose.visible !== this.#visible) root.visible = this.#visible = pose.visible;

    link.beforeSolve();
    if (link.awaitsEdits) {
      link.hold(false);
      this.#rig.solve(pose, morphs.mixer);
      link.write(true);
    }
    link.hold(true);
    this.#rig.solve(pose, morphs.mixer);
    if (this.#simulation) {
      this.#rootTracker.follow(root);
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
}
