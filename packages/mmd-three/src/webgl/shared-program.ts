import { BackSide, FrontSide, NormalBlending } from 'three';
import type { ToonMaterial } from '../materials/toon-properties.ts';

const PLAIN = { map: null, side: FrontSide, blending: NormalBlending, transparent: false, alphaTest: 0 };

/**
 * three.js compiles a program for each mix of these properties, up to eight for one model, though the toon shader takes
 * them as uniforms. So they read as plain while it looks one up. Returns the function that puts them back.
 */
export function hideVariant(material: ToonMaterial): () => void {
  // Setting `alphaTest` counts up the version, so that is written last.
  const { map, side, blending, transparent, alphaTest, version } = material;
  // A material of back faces alone has its normals turned over, which is compiled in.
  Object.assign(material, PLAIN, side === BackSide && { side }, { version });
  return () => Object.assign(material, { map, side, blending, transparent, alphaTest, version });
}
