import { BackSide, type ColorRepresentation, LessDepth, type MaterialParameters } from 'three';

/** What `MMDOutlineMaterial`'s constructor takes. */
export interface MMDOutlineMaterialParameters extends MaterialParameters {
  color?: ColorRepresentation;
  size?: number;
}

export const OUTLINE_STATE: Readonly<MaterialParameters> = { side: BackSide, depthFunc: LessDepth };
