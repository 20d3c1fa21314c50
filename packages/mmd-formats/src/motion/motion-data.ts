import type { Diagnostic } from '../errors.ts';
import type { Vec3, Vec4 } from '../model-data.ts';

/** A VMD counts 30 frames a second. */
export const FRAME_RATE = 30;

/** A VMD motion, still in MMD's left-handed space. Every track has at least one key, and every number is finite. */
export interface MotionData {
  /** The model that the motion was made on. It need not match the one that plays it. */
  modelName: string;
  bones: BoneTrack[];
  morphs: MorphTrack[];
  /** Switches the IK of the bone of that name. */
  ik: IkTrack[];
  visibility: SwitchTrack | null;
  camera: CameraTrack | null;
  light: LightTrack | null;
  selfShadow: SelfShadowTrack | null;
  /** What the reader had to repair or drop. */
  diagnostics: Diagnostic[];
}

/** What every track has. Its other arrays hold the values of these keys. */
export interface Track {
  /** The frame of each key, at 30 a second, strictly rising. */
  frames: Uint32Array;
}

/** The name of the bone or morph that a track drives. `matchTracks` finds it in a model. */
export interface TrackName {
  name: string;
  /** The Shift-JIS bytes of a name that fills its field, and so may have been cut short. */
  nameBytes?: Uint8Array;
}

/** Values are offsets from the rest pose. */
export interface BoneTrack extends Track, TrackName {
  /** 3 for each key. */
  translations: Float32Array;
  /** A unit quaternion for each key. */
  rotations: Float32Array;
  /** 16 for each key: x1, y1, x2, y2 (0 to 127) of the curves that lead up to it, for x, y, z and the rotation. */
  curves: Uint8Array;
  /** For each key, 0 if it switches the bone's physics off, else 1. */
  physics: Uint8Array;
}

/** A morph's weight at each key. It changes linearly between them. */
export interface MorphTrack extends Track, TrackName {
  weights: Float32Array;
}

/** Something that is on or off, from each key until the next. */
export interface SwitchTrack extends Track {
  /** 1 or 0 for each key. */
  enabled: Uint8Array;
}

/** Switches one bone's IK. */
export interface IkTrack extends SwitchTrack, TrackName {}

/** A camera that turns about a target, at a distance. */
export interface CameraTrack extends Track {
  /** 3 for each key. */
  targets: Float32Array;
  /** 3 Euler angles for each key. */
  rotations: Float32Array;
  /** Negative when the camera faces its target. */
  distances: Float32Array;
  /** Vertical, in whole degrees. */
  fovs: Float32Array;
  /** 1 or 0 for each key. */
  orthographic: Uint8Array;
  /** 24 for each key: x1, y1, x2, y2 for the target's x, y and z, the rotation, the distance and the field of view. */
  curves: Uint8Array;
}

/** MMD's one light. It changes linearly between keys. */
export interface LightTrack extends Track {
  /** 3 for each key. */
  colors: Float32Array;
  /** 3 for each key: the way the light travels. */
  directions: Float32Array;
}

/** MMD's self-shadow settings, from each key until the next. */
export interface SelfShadowTrack extends Track {
  /** 0 for off, else MMD's mode 1 or 2. */
  modes: Uint8Array;
  /** MMD's slider shows 10000 − 100000 × this. */
  distances: Float32Array;
}

/** A VPD pose. Its values mean the same as a motion's, and its names are whole. */
export interface PoseData {
  modelName: string;
  bones: { name: string; translation: Vec3; rotation: Vec4 }[];
  morphs: { name: string; weight: number }[];
  /** What the reader had to repair or drop. */
  diagnostics: Diagnostic[];
}
