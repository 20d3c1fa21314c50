import { InstancedMesh, Mesh, Object3D, SkinnedMesh } from 'three';
import { PosedMesh } from '../model/posed-mesh.ts';

const SHARED_KEYS = [
  'geometry',
  'morphTargetInfluences',
  'frustumCulled',
  'receiveShadow',
  'count',
  'skeleton',
  'bindMode',
  'bindMatrix',
  'instanceMatrix',
  'instanceColor',
  'morphTexture',
  'boundingSphere',
];

function meshLike(source: Mesh): Mesh {
  const { geometry, material } = source;
  if (source instanceof PosedMesh)
    return new PosedMesh(geometry, material, source.skeleton, source.modelPose, source.runs);
  if ('isSkinnedMesh' in source) return new SkinnedMesh(geometry, material);
  return 'isInstancedMesh' in source ? new InstancedMesh(geometry, material, 0) : new Mesh(geometry, material);
}

/**
 * A mesh that has the shape of another, as long as it hangs under it. It casts no shadow and is never picked or cloned.
 * @param prepare Called before each render.
 */
export function createTwin(source: Mesh, prepare: () => void): Mesh {
  const twin = meshLike(source);
  const { updateMatrixWorld } = twin;
  const shared = SHARED_KEYS.filter((key) => key in source);
  const follow = (): void => {
    for (const key of shared) Reflect.set(twin, key, source[key as keyof Mesh]);
    twin.layers.mask = source.layers.mask;
    // Apps switch this on for every mesh that they find.
    twin.castShadow = false;
  };
  follow();
  return Object.assign(twin, {
    raycast() {},
    clone: () => new Object3D(),
    updateMatrixWorld(force?: boolean) {
      follow();
      prepare();
      updateMatrixWorld.call(twin, force);
    },
  });
}
