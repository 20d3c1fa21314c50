export type { MotionData, PoseData } from '@scope/mmd-formats';
export type { Physics, Playback, PlayOptions } from '@scope/mmd-motion';
export { type BakeClipOptions, bakeClip } from './bake-clip.ts';
export type { Playable } from './playable.ts';
export { MMDPlayer } from './player.ts';
export { MMDCameraPlayer, MMDLightPlayer } from './scene-players.ts';
export { type MediaClock, MMDTimeline } from './timeline.ts';
export { VMDLoader, type VMDLoadOptions } from './vmd-loader.ts';
