import { applyTint, type MMDTintOptions, type TintTarget } from '../tint/apply-tint.ts';
import { extendMaterial } from './extend-material.ts';

/**
 * Dyes a model, some of its parts or any mesh, before lighting. A new colour costs no compile and no upload.
 * `null` takes the tint off.
 */
export function setTint(target: TintTarget, options: MMDTintOptions | null): void {
  applyTint(target, options, extendMaterial);
}
