export type { DecodedImage, ImageFormat, ImageInfo } from './image/image.ts';
export { mirrorRotation, mirrorTriangles, mirrorVector, mirrorVectors } from './right-handed.ts';
export type { NamedFile, ReadOptions, Source, SourceFile, SourceInput, SourceOptions } from './source/source.ts';
