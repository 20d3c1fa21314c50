import type { ShaderPack } from '@scope/mmd-core/packs';
import type { Material } from 'three';
import type { MaterialBuilderOptions } from '../builders/builder-base.ts';
import type { BuildContext } from '../builders/material-builder.ts';
import { MMDToonMaterialBuilder } from '../webgl/toon-builder.ts';
import type { MMDToonMaterial } from '../webgl/toon-material.ts';
import { MMDPackMaterial } from './pack-material.ts';
import { MMDPackOutlineMaterial } from './pack-outline-material.ts';

/** The options of `MMDPackMaterialBuilder`. */
export interface PackBuilderOptions extends MaterialBuilderOptions {
  /** The pack that models wear at first. `setPack` changes it for one model. */
  pack?: ShaderPack | null;
  /** The pack's `gSunIntensity` in `raster` and `rt`. @default 1 */
  sunIntensity?: number;
}

/** The toon builder, with materials and outlines that run a shader pack. Stages keep the default shading. */
export class MMDPackMaterialBuilder extends MMDToonMaterialBuilder {
  /** The pack that the next model wears. */
  pack: ShaderPack | null;
  /** See {@link PackBuilderOptions.sunIntensity}. */
  sunIntensity: number;

  constructor(options: PackBuilderOptions = {}) {
    super(options);
    this.pack = options.pack ?? null;
    this.sunIntensity = options.sunIntensity ?? 1;
  }

  override async loadOutlineRenderingProperties(context: BuildContext<MMDToonMaterial>): Promise<void> {
    await super.loadOutlineRenderingProperties(context);
    // In `userData`, so that a clone's materials find their own part.
    for (const material of [context.material, context.part.outline]) {
      if (material) material.userData.mmdPart = context.part.index;
    }
  }

  protected override createMaterial(): MMDToonMaterial {
    return Object.assign(new MMDPackMaterial(), { pack: this.pack, sunIntensity: this.sunIntensity });
  }

  protected override createOutlineMaterial(): Material | null {
    return new MMDPackOutlineMaterial();
  }
}
