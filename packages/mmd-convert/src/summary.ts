import { type Document, type Material, Primitive } from '@gltf-transform/core';
import type { Vec3 } from '@scope/mmd-formats';

/** A material as it was written. Its maps multiply these factors. */
export interface MaterialSummary {
  name: string;
  alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  /** Linear. */
  color: Vec3;
  opacity: number;
  metalness: number;
  roughness: number;
  unlit: boolean;
  /** The name of the base colour texture. */
  texture: string | null;
}

/** What a GLB holds. */
export interface GlbSummary {
  counts: Record<'vertices' | 'triangles' | 'materials' | 'textures' | 'bones' | 'morphs' | 'animations', number>;
  materials: MaterialSummary[];
}

export function summarize(document: Document): GlbSummary {
  const root = document.getRoot();
  const primitives = root.listMeshes().flatMap((mesh) => mesh.listPrimitives());
  const positions = new Set(primitives.map((primitive) => primitive.getAttribute('POSITION')));
  const targets = root.listMeshes().flatMap((mesh) => mesh.listPrimitives()[0]?.listTargets() ?? []);
  return {
    counts: {
      vertices: [...positions].reduce((sum, accessor) => sum + (accessor?.getCount() ?? 0), 0),
      triangles: primitives.reduce((sum, primitive) => sum + countTriangles(primitive), 0),
      materials: root.listMaterials().length,
      textures: root.listTextures().length,
      bones: new Set(root.listSkins().flatMap((skin) => skin.listJoints())).size,
      morphs: new Set(targets.map((target) => target.getName())).size,
      animations: root.listAnimations().length,
    },
    materials: root.listMaterials().map(summarizeMaterial),
  };
}

function countTriangles(primitive: Primitive): number {
  const corners = (primitive.getIndices() ?? primitive.getAttribute('POSITION'))?.getCount() ?? 0;
  if (primitive.getMode() === Primitive.Mode.TRIANGLES) return corners / 3;
  // The strip and the fan come after TRIANGLES, and the points and lines before it.
  return primitive.getMode() > Primitive.Mode.TRIANGLES ? corners - 2 : 0;
}

function summarizeMaterial(material: Material): MaterialSummary {
  const [r, g, b, opacity] = material.getBaseColorFactor();
  const texture = material.getBaseColorTexture();
  return {
    name: material.getName(),
    alphaMode: material.getAlphaMode(),
    color: [r, g, b],
    opacity,
    metalness: material.getMetallicFactor(),
    roughness: material.getRoughnessFactor(),
    unlit: material.getExtension('KHR_materials_unlit') !== null,
    texture: texture && (texture.getName() || texture.getURI()),
  };
}
