export { type Diagnostic, MMDError } from './errors.ts';
export { type ReadModelOptions, readModel } from './model/read-model.ts';
export * from './model-data.ts';
export { DEFAULT_LIGHT } from './motion/default-light.ts';
export * from './motion/motion-data.ts';
export { type ReadMotionOptions, readMotion } from './motion/read-motion.ts';
export { poseToMotion, type ReadPoseOptions, readPose } from './motion/read-pose.ts';
export { matchTracks } from './motion/track-names.ts';
export { writeVmd } from './motion/write-vmd.ts';
export { writeVpd } from './motion/write-vpd.ts';
export { writePmx } from './pmx/write-pmx.ts';
export { modelFormat, motionFormat } from './signatures.ts';
export { readVac, type VacData } from './x/read-vac.ts';

// For our other packages alone. The published types leave these out.

/** @internal */
export { archiveFormat } from './archive-format.ts';
/** @internal */
export { asBytes, checkArgument, usingRecord } from './arguments.ts';
/** @internal */
export { addDiagnostic } from './errors.ts';
/** @internal */
export { isShadowlessAlpha, isSolidAlpha } from './model/alpha-switches.ts';
/** @internal */
export { isAccessory, readModelInSteps } from './model/read-in-steps.ts';
/** @internal */
export { sharedToonIndex } from './model/shared-toon.ts';
/** @internal */
export { LINEAR_BONE_CURVES } from './motion/keys.ts';
/** @internal */
export { nameInVmd } from './motion/track-names.ts';
/** @internal */
export { isVac, MOTION_EXTENSION } from './signatures.ts';
/** @internal */
export { decoderFor, decodeText } from './text-decoder.ts';
/** @internal */
export { readAccessoryInSteps } from './x/read-x.ts';
/** @internal */
export { isScreenTexture } from './x/screen.ts';
