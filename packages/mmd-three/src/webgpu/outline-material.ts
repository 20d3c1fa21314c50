import { modelWorldMatrix, normalLocal, transformNormalToView, uniform, vec4 } from 'three/tsl';
import { Color, type Node } from 'three/webgpu';
import { BLEND_IN_ORDER } from '../materials/blending.ts';
import { type MMDOutlineMaterialParameters, OUTLINE_STATE } from '../materials/outline-properties.ts';
import { outlineUnit } from '../materials/outline-width.ts';
import { MMDNodeMaterial } from './mmd-node-material.ts';
import { type MeshBuilder, optionalAttribute, type Vec3 } from './nodes/bindings.ts';

/** MMD's edge: a mesh's back faces in one flat colour, pushed out along their normals. */
export class MMDOutlineMaterial extends MMDNodeMaterial {
  static override get type(): string {
    return 'MMDOutlineMaterial';
  }

  color: Color = new Color(0x000000);
  /** MMD's edge size. At 1, the line is about 0.16% of the picture's height. */
  size = 1;

  constructor(parameters?: MMDOutlineMaterialParameters) {
    super();
    Object.assign(this, BLEND_IN_ORDER, OUTLINE_STATE);
    this.setValues(parameters);
  }

  /** Not in `positionNode`, which an override material would take over, and so draw the hull solid. */
  override setupPositionView(builder: MeshBuilder): Node {
    const width = uniform(0).onObjectUpdate(({ material, object, camera }) =>
      object && camera ? (material as MMDOutlineMaterial).size * outlineUnit(object, camera) : 0,
    );
    const { y: extraScale, z: inset } = optionalAttribute(builder, 'mmdVertex');
    const scale = modelWorldMatrix.mul(vec4(1, 0, 0, 0)).length();
    const offset = (transformNormalToView(normalLocal) as Vec3).mul(width.mul(extraScale.add(1)).sub(inset.mul(scale)));
    return (super.setupPositionView(builder) as Vec3).add(offset);
  }
}
