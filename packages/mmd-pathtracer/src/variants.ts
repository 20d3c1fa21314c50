import { hasPackEdge, type PackCode, type PackContents, type PackStage } from '@scope/mmd-core/packs';
import { packOutlineShaders, packSurfaceShader, toonVertexShader } from '@scope/mmd-three/tracing';
import { pathShader } from './glsl/path.ts';
import { passMaterial } from './passes/draw.ts';
import { addShadowRay } from './passes/traced-shadows.ts';

/** @internal One of the programs that a pack becomes. */
export interface PackVariant {
  names: string[];
  code: PackCode;
  stage: PackStage;
  /** For a `RawShaderMaterial` in GLSL 3 if `stage` is `'traced'`, and otherwise for a `ShaderMaterial` with lights. */
  shaders: { vertexShader: string; fragmentShader: string };
}

/** @internal Every program that the renderers would build from a pack, as text, for `mmd pack check --compile`. */
export function packVariants({ surface, traced }: Pick<PackContents, 'surface' | 'traced'>): PackVariant[] {
  const variants: PackVariant[] = [];
  if (surface) {
    const raster = { vertexShader: toonVertexShader, fragmentShader: packSurfaceShader(surface) };
    const withRay = { ...raster };
    addShadowRay(withRay);
    variants.push({ names: ['raster'], code: surface, stage: 'surface', shaders: raster });
    variants.push({ names: ['rt'], code: surface, stage: 'surface', shaders: withRay });
  }
  if (surface && hasPackEdge(surface)) {
    variants.push({ names: ['edge'], code: surface, stage: 'edge', shaders: packOutlineShaders(surface) });
  }
  if (traced) {
    const { vertexShader, fragmentShader } = passMaterial(pathShader(traced), {});
    variants.push({ names: ['pt', 'gi'], code: traced, stage: 'traced', shaders: { vertexShader, fragmentShader } });
  }
  return variants;
}
