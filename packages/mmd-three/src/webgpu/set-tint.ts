import type { MMDTarget } from '../model/targets.ts';
import { applyTint, type MMDTintOptions } from '../tint/apply-tint.ts';
import { extendMaterial } from './extend-material.ts';

/**
 * Dyes a model, some of its parts or any mesh, before lighting. A new colour costs no compile and no upload.
 * `null` takes the tint off.
 */
export function setTint(target: MMDTarget, options: MMDTintOptions | null): void {
  applyTint(target, options, extendMaterial);
}
