import type { MaterialDescription } from '@scope/mmd-core';
import type { Material } from 'three';
import { type ImageOrigin, ModelImages } from '../textures/model-images.ts';
import type { MaterialBuilder } from './material-builder.ts';
import { createMaterialContext } from './material-context.ts';

/** Everything that one builder made for one model. */
export interface BuiltMaterials {
  builder: MaterialBuilder;
  images: ModelImages;
  surfaces: Material[];
  outlines: (Material | null)[];
}

/** Builds all of a model's materials side by side. After a failure or an abort, no image is left held. */
export async function buildMaterials(
  builder: MaterialBuilder,
  descriptions: readonly MaterialDescription[],
  origin: ImageOrigin,
  signal: AbortSignal,
): Promise<BuiltMaterials> {
  signal.throwIfAborted();
  const images = new ModelImages(builder, origin);
  const contexts = descriptions.map((description) => createMaterialContext(description, images, origin.data));
  const finished = new AbortController();
  try {
    const surfaces = await new Promise<Material[]>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: finished.signal });
      Promise.all(descriptions.map(async (description, i) => builder.build(description, contexts[i]))).then(
        resolve,
        reject,
      );
    });
    signal.throwIfAborted();
    return { builder, images, surfaces, outlines: contexts.map(({ part }) => part.outline) };
  } catch (error) {
    images.release();
    throw error;
  } finally {
    finished.abort();
  }
}
