import type { LoadingManager } from 'three';
import { MMDLoaderBase } from './loader-base.ts';
import { MMDToonMaterialBuilder } from './toon-builder.ts';

let sharedBuilder: MMDToonMaterialBuilder | undefined;

/** Loads an MMD model, shaded as MMD shades it. Loaders that are given no builder share one, and so its textures. */
export class MMDLoader extends MMDLoaderBase {
  constructor(manager?: LoadingManager) {
    super(manager);
    sharedBuilder ??= new MMDToonMaterialBuilder();
    this.setMaterialBuilder(sharedBuilder);
  }
}
