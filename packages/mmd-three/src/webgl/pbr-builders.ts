import { type Material, MeshPhysicalMaterial, MeshStandardMaterial } from 'three';
import { PbrBuilderBase } from '../builders/pbr-builder-base.ts';
import { MMDOutlineMaterial } from './outline-material.ts';

/** Builds `MeshStandardMaterial`s. Their unlit side is black without `scene.environment` or an ambient light. */
export class MMDStandardMaterialBuilder extends PbrBuilderBase<MeshStandardMaterial> {
  protected createMaterial(): MeshStandardMaterial {
    return new MeshStandardMaterial();
  }

  protected override createOutlineMaterial(): Material | null {
    return new MMDOutlineMaterial();
  }
}

/** Builds `MeshPhysicalMaterial`s, which also keep MMD's specular colour, and so leave matt parts matt. */
export class MMDPhysicalMaterialBuilder extends PbrBuilderBase<MeshPhysicalMaterial> {
  protected createMaterial(): MeshPhysicalMaterial {
    return new MeshPhysicalMaterial();
  }

  protected override createOutlineMaterial(): Material | null {
    return new MMDOutlineMaterial();
  }
}
