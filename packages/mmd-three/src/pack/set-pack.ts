import type { AlphaOptions } from '@scope/mmd-core';
import { resolvePackParams, type ShaderPack } from '@scope/mmd-core/packs';
import { MMDError } from '@scope/mmd-formats';
import type { MaterialBuilder } from '../builders/material-builder.ts';
import type { MMDModel } from '../model/model.ts';
import { webglBackend } from '../webgl/loader-base.ts';
import { MMDToonMaterialBuilder } from '../webgl/toon-builder.ts';
import { MMDPackMaterialBuilder } from './pack-builder.ts';
import { type PackLook, takesPack } from './pack-look.ts';

/** One for each builder that it takes over from, so that models go on sharing their textures. */
const builders = /* @__PURE__ */ new WeakMap<MaterialBuilder, MMDPackMaterialBuilder>();
const lastCalls = /* @__PURE__ */ new WeakMap<MMDModel, object>();

function looksOf({ parts }: MMDModel): PackLook[] {
  return parts.map(({ material }) => material).filter(takesPack);
}

/** A pack builder that treats alpha as `worn` does. */
function builderAfter(worn: MaterialBuilder & AlphaOptions): MMDPackMaterialBuilder {
  const builder = builders.get(worn) ?? new MMDPackMaterialBuilder();
  builders.set(worn, builder);
  const { alphaThreshold, alphaBlendThreshold, alphaEvaluationResolution, forceDisableAlphaEvaluation } = worn;
  const alpha = { alphaThreshold, alphaBlendThreshold, alphaEvaluationResolution, forceDisableAlphaEvaluation };
  return Object.assign(builder, alpha, { renderMethod: worn.renderMethod ?? builder.renderMethod });
}

function checkParams(pack: ShaderPack | null, params: Readonly<Record<string, number>>): void {
  const keys = pack?.manifest.params.map(({ key }) => key) ?? [];
  for (const [key, value] of Object.entries(params)) {
    if (!keys.includes(key)) {
      const cure = pack ? `"${pack.manifest.id}" has: ${keys.join(', ') || 'none'}.` : 'Await setPack first.';
      throw new MMDError('invalid-option', `The model has no pack param "${key}". ${cure}`);
    }
    if (typeof value !== 'number' || Number.isNaN(value)) {
      throw new MMDError('invalid-option', `The pack param "${key}" takes a number, not ${JSON.stringify(value)}.`);
    }
  }
}

/**
 * Dresses a model in a pack, or with `null` in the default shading. Params that are left out take their defaults.
 * The first call rebuilds a character's materials, with their render method and alpha options, unless an
 * `MMDPackMaterialBuilder` made them. A stage keeps its look. The last call wins.
 */
export async function setPack(
  model: MMDModel,
  pack: ShaderPack | null,
  params: Readonly<Record<string, number>> = {},
): Promise<void> {
  checkParams(pack, params);
  if (model.blueprint.backend !== webglBackend) {
    const message = 'Shader packs need a WebGLRenderer. Models that are loaded for WebGPU keep their default shading.';
    return pack?.report({ code: 'packs-unsupported', message });
  }
  const look = { pack, packParams: new Map(Object.entries(params)) };
  lastCalls.set(model, look);
  // A stage runs no pack, so a rebuild could only spoil the look that another builder gave it.
  const keepsLook = model.role === 'stage' && model.builder.constructor !== MMDToonMaterialBuilder;
  if (pack && !keepsLook && !looksOf(model).length) await model.setMaterialBuilder(builderAfter(model.builder));
  if (lastCalls.get(model) === look) for (const material of looksOf(model)) Object.assign(material, look);
}

/** The pack that a model wears. */
export function getPack(model: MMDModel): ShaderPack | null {
  return looksOf(model)[0]?.pack ?? null;
}

/** Sets some of one model's params, by key. Values are clamped to their ranges, and nothing is compiled. */
export function setPackParams(model: MMDModel, params: Readonly<Record<string, number>>): void {
  const looks = looksOf(model);
  if (model.role === 'stage' && !looks.length) return;
  checkParams(getPack(model), params);
  const packParams = new Map([...(looks[0]?.packParams ?? []), ...Object.entries(params)]);
  for (const look of looks) look.packParams = packParams;
}

/** Every param of the model's pack, as the shader sees it. */
export function getPackParams(model: MMDModel): Record<string, number> {
  const [look] = looksOf(model);
  if (!look?.pack) return {};
  const { manifest } = look.pack;
  const values = resolvePackParams(manifest, look.packParams, [] as number[]);
  return Object.fromEntries(manifest.params.map(({ key }, slot) => [key, values[slot]]));
}
