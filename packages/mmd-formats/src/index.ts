export { type Diagnostic, MMDError } from './errors.ts';
export { modelFormat, type ReadModelOptions, readModel } from './model/read-model.ts';
export * from './model-data.ts';
export type * from './motion/motion-data.ts';
export { motionFormat, type ReadMotionOptions, readMotion } from './motion/read-motion.ts';
export { poseToMotion, type ReadPoseOptions, readPose } from './motion/read-pose.ts';
export { encodeShiftJis, matchTracks } from './motion/track-names.ts';
export { writeVmd } from './motion/write-vmd.ts';
export { writePmx } from './pmx/write-pmx.ts';
