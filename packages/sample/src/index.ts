export { SAMPLE_PARTS, type SampleCharacterOptions, sampleCharacter } from './character/character.ts';
export { SAMPLE_DYE_COLORS, SAMPLE_DYE_MASK } from './character/fabrics.ts';
export type { SampleFile } from './tools/paint.ts';
