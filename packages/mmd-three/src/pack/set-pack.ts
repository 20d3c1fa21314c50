import { resolvePackParams, type ShaderPack } from '@scope/mmd-core/packs';
import { MMDError } from '@scope/mmd-formats';
import type { MMDModel } from '../model/model.ts';
import { webglBackend } from '../webgl/loader-base.ts';
import { MMDPackMaterialBuilder } from './pack-builder.ts';
import { type PackLook, takesPack } from './pack-look.ts';

/** Shared, so that models share their textures. */
let builder: MMDPackMaterialBuilder | undefined;
const lastCalls = /* @__PURE__ */ new WeakMap<MMDModel, object>();

function looksOf({ parts }: MMDModel): PackLook[] {
  return parts.map(({ material }) => material).filter(takesPack);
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
 * The first call rebuilds the model's materials, unless an `MMDPackMaterialBuilder` made them. The last call wins.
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
  if (pack && !looksOf(model).length) {
    builder ??= new MMDPackMaterialBuilder();
    await model.setMaterialBuilder(builder);
  }
  if (lastCalls.get(model) === look) for (const material of looksOf(model)) Object.assign(material, look);
}

/** The pack that a model wears. */
export function getPack(model: MMDModel): ShaderPack | null {
  return looksOf(model)[0]?.pack ?? null;
}

/** Sets some of one model's params, by key. Values are clamped to their ranges, and nothing is compiled. */
export function setPackParams(model: MMDModel, params: Readonly<Record<string, number>>): void {
  checkParams(getPack(model), params);
  const looks = looksOf(model);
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
