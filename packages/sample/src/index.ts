export { SAMPLE_PARTS, type SampleCharacterOptions, sampleCharacter } from './character/character.ts';
export { SAMPLE_DYE_COLORS, SAMPLE_DYE_MASK } from './character/fabrics.ts';
export { sampleDance } from './dance/dance.ts';
export { samplePose } from './dance/pose.ts';
export { sampleStage } from './stage/stage.ts';
export type { SampleFile } from './tools/paint.ts';
