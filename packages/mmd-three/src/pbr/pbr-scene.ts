import type { Diagnostic } from '@scope/mmd-formats';
import { type AnimationClip, type Group, type Mesh, type SkinnedMesh, Texture } from 'three';

/** An FBX or glTF scene whose materials are all Standard, Physical or Basic. */
export interface PbrScene {
  /** In the file's own units. */
  readonly root: Group;
  readonly animations: AnimationClip[];
  /** The length of one unit. FBX files are usually in centimetres, and glTF always in metres. */
  readonly metresPerUnit: number;
  /** What was missing, or had no place in the mapping. */
  readonly diagnostics: Diagnostic[];
  /** Takes `root` out of its parent, and frees its geometry, materials and textures. */
  dispose(): void;
}

export type LoadedScene = Omit<PbrScene, 'dispose'>;

export function disposeScene(root: Group): void {
  root.removeFromParent();
  root.traverse((object) => {
    (object as Mesh).geometry?.dispose();
    (object as SkinnedMesh).skeleton?.dispose();
    for (const material of [(object as Mesh).material ?? []].flat()) {
      material.dispose();
      for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    }
  });
}
