import { cameraPosition, cameraWorldMatrix, modelWorldMatrix, modelWorldMatrixInverse, vec4 } from 'three/tsl';
import type { GeometryGroup, Material, Mesh, Node, NodeMaterial } from 'three/webgpu';
import type { VertexFeatures } from '../backend.ts';
import { SHADOW_GAP } from '../light.ts';
import type { SurfaceMesh } from '../model/surface-mesh.ts';
import { memoize, perShader, type Vec3 } from './nodes/bindings.ts';
import { posedPosition } from './nodes/pose.ts';

/** Moves a posed vertex away from the light, whose view the camera of a shadow pass takes. */
const receded = /* @__PURE__ */ memoize((posed: Node) =>
  perShader(({ camera }) => {
    const position = (posed as Vec3).toVar();
    const away =
      'isOrthographicCamera' in camera
        ? cameraWorldMatrix.mul(vec4(0, 0, -1, 0))
        : modelWorldMatrix.mul(vec4(position, 1)).sub(vec4(cameraPosition, 1));
    return position.add(modelWorldMatrixInverse.mul(away).xyz.normalize().mul(SHADOW_GAP));
  }),
);

/** Properties that are set for one draw, and then put back. */
class Loans {
  readonly #owed: unknown[] = [];

  set(target: object, name: string, value: unknown): void {
    const properties = target as Record<string, unknown>;
    if ((properties[name] ?? null) === value) return;
    this.#owed.push(target, name, properties[name] ?? null);
    properties[name] = value;
  }

  restore(): void {
    const owed = this.#owed;
    for (let i = 0; i < owed.length; i += 3) (owed[i] as Record<string, unknown>)[owed[i + 1] as string] = owed[i + 2];
    owed.length = 0;
  }
}

/**
 * A shadow pass has one material for all casters, and reads each caster's own to fill it in. So for that draw alone,
 * a part's material looks as MMD would have it: set back from the light, and with no texture to cut holes.
 */
export function prepareShadows(meshes: readonly Mesh[], { sphericalSkinning }: VertexFeatures): Material[] {
  const loans = new Loans();
  for (const mesh of meshes as readonly SurfaceMesh[]) {
    mesh.onBeforeShadow = (_renderer, _object, _camera, _shadowCamera, _geometry, shadowMaterial, group) => {
      const slot = (group as unknown as GeometryGroup | null)?.materialIndex ?? 0;
      const material = mesh.materialAt(slot) as Material & Partial<NodeMaterial>;
      const posed = material.positionNode ?? posedPosition(null)(sphericalSkinning);
      loans.set(material, 'castShadowPositionNode', material.castShadowPositionNode ?? receded(posed));
      loans.set(material, 'map', null);
      loans.set(material, 'colorNode', null);
      if (group && !mesh.runs[slot].castsShadow) {
        loans.set(shadowMaterial, 'depthWrite', false);
        loans.set(shadowMaterial, 'colorWrite', false);
      }
    };
    mesh.onAfterShadow = () => loans.restore();
  }
  return [];
}
