import type { MMDPathTracer, TraceSettings } from '@scope/mmd-pathtracer';
import { MMDLight, MMDLoader, type MMDModel } from '@scope/mmd-three';
import { filesOf, modelOf, type TestModel, type TestPart } from '@scope/testkit';
import { frontCamera, LinearPicture, linearTarget } from '@scope/testkit/browser';
import {
  AmbientLight,
  type Camera,
  type Light,
  Mesh,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  type Object3D,
  PlaneGeometry,
  Scene,
} from 'three';

export interface Shot extends Partial<TraceSettings> {
  mode?: MMDPathTracer['mode'];
  camera?: Camera;
  size?: number;
}

/** Linear floats. Unless told otherwise: direct light alone, one sample, and no denoiser or outline. */
export async function trace(
  tracer: MMDPathTracer,
  objects: Scene | Object3D[],
  shot: Shot = {},
): Promise<LinearPicture> {
  const { mode = 'pt', camera = frontCamera(), size = 8, ...settings } = shot;
  Object.assign(tracer, {
    mode,
    settings: { maxBounces: 0, samples: 1, denoise: false, outlines: false, ...settings },
  });
  const target = linearTarget(size);
  tracer.renderer.setRenderTarget(target);
  try {
    await tracer.renderStill(Array.isArray(objects) ? new Scene().add(...objects) : objects, camera);
    return LinearPicture.read(tracer.renderer, target);
  } finally {
    tracer.renderer.setRenderTarget(null);
    target.dispose();
  }
}

export async function load(role: MMDModel['role'], ...parts: TestPart[] | [TestModel]): Promise<MMDModel> {
  const [first] = parts;
  const model = await new MMDLoader().parseAsync(
    filesOf('materials' in first ? first : modelOf(...(parts as TestPart[]))),
  );
  return Object.assign(model, { role });
}

/** MMD's light, at this N·L to a surface that faces the camera, leaning towards +x. */
export function sunAt(facing: number): Light {
  const sun = new MMDLight();
  sun.position.set(Math.sqrt(1 - facing ** 2), 0, facing);
  return sun;
}

/** An environment of 1 all round. */
export const furnace = (): Light => new AmbientLight(0xffffff, Math.PI);

/** A plain square that faces +z. */
export function sheet(
  size: number,
  position: [number, number, number],
  look: MeshStandardMaterialParameters = {},
): Mesh<PlaneGeometry, MeshStandardMaterial> {
  const mesh = new Mesh(new PlaneGeometry(size, size), new MeshStandardMaterial(look));
  mesh.position.set(...position);
  return mesh;
}

/** A black square behind the camera, which keeps a head-on sun off all that the camera sees. */
export const occluder = (): Mesh<PlaneGeometry, MeshStandardMaterial> => sheet(100, [0, 0, 20], { color: 0 });
