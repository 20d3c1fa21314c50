import type { Material } from 'three';
import { ToonBuilderBase } from '../builders/toon-builder-base.ts';
import { MMDOutlineMaterial } from './outline-material.ts';
import { MMDToonMaterial } from './toon-material.ts';

/** Builds `MMDToonMaterial`s with outlines: the picture that MMD draws. */
export class MMDToonMaterialBuilder extends ToonBuilderBase<MMDToonMaterial> {
  protected createMaterial(): MMDToonMaterial {
    return new MMDToonMaterial();
  }

  protected override createOutlineMaterial(): Material | null {
    return new MMDOutlineMaterial();
  }
}
