import type { Material } from 'three';
import { materialTint, setMaterialTint } from '../tint/material-tint.ts';
import { copyUnmorphed } from './morphed-values.ts';

const HOOKS = ['onBeforeCompile', 'customProgramCacheKey', 'onBeforeRender', 'positionNode', 'colorNode'];

/** Like `material.clone()`, which drops shader hooks, defines and our tint. Textures stay shared. */
export function cloneMaterial<M extends Material>(material: M): M {
  const clone = material.clone();
  for (const hook of HOOKS)
    if (Object.hasOwn(material, hook)) Object.assign(clone, { [hook]: material[hook as keyof M] });
  if (material.defines) clone.defines = { ...material.defines };
  // A ShaderMaterial clones the textures in its uniforms, and each copy would be uploaded again.
  const { uniforms = {} } = material as { uniforms?: Record<string, { value?: { isTexture?: boolean } }> };
  for (const [name, { value }] of Object.entries(uniforms)) {
    const copy = (clone as { uniforms?: typeof uniforms }).uniforms?.[name];
    if (value?.isTexture && copy && copy.value !== value) copy.value = value;
  }
  setMaterialTint(clone, materialTint(material));
  copyUnmorphed(clone, material);
  return clone;
}
