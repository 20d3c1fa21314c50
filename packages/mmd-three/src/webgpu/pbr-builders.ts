import { type Material, MeshPhysicalNodeMaterial, MeshStandardNodeMaterial } from 'three/webgpu';
import { PbrBuilderBase } from '../builders/pbr-builder-base.ts';
import { MMDOutlineMaterial } from './outline-material.ts';

/** Builds `MeshStandardNodeMaterial`s. Their unlit side is black without `scene.environment` or an ambient light. */
export class MMDStandardMaterialBuilder extends PbrBuilderBase<MeshStandardNodeMaterial> {
  protected createMaterial(): MeshStandardNodeMaterial {
    return new MeshStandardNodeMaterial();
  }

  protected override createOutlineMaterial(): Material | null {
    return new MMDOutlineMaterial();
  }
}

/** Builds `MeshPhysicalNodeMaterial`s, which also keep MMD's specular colour, and so leave matt parts matt. */
export class MMDPhysicalMaterialBuilder extends PbrBuilderBase<MeshPhysicalNodeMaterial> {
  protected createMaterial(): MeshPhysicalNodeMaterial {
    return new MeshPhysicalNodeMaterial();
  }

  protected override createOutlineMaterial(): Material | null {
    return new MMDOutlineMaterial();
  }
}
