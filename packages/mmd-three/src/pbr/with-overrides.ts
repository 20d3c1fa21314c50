import { type AlphaMode, linearToSrgb, type MaterialDescription, RenderMethod } from '@scope/mmd-core';
import {
  findOverride,
  ignoredPbrMaps,
  Mapping,
  type MaterialOverride,
  materialLabel,
  overriddenValues,
  type PbrValues,
} from '@scope/mmd-core/pbr';
import type { Diagnostic, Vec3 } from '@scope/mmd-formats';
import { type Material, MeshBasicMaterial } from 'three';
import { MaterialBuilderBase } from '../builders/builder-base.ts';
import type { MaterialBuilder, MaterialContext } from '../builders/material-builder.ts';
import { reserveRenderOrder } from '../builders/render-order-counter.ts';
import { alphaModeOf, setBlending } from '../materials/blending.ts';

/** With this share of a colour as ambient, MMD's default light shows the colour itself. */
const AMBIENT_SHARE = 0.4;

class UnlitBuilder extends MaterialBuilderBase<MeshBasicMaterial> {
  protected createMaterial(): MeshBasicMaterial {
    return new MeshBasicMaterial();
  }
}

/**
 * A builder that corrects what another builds, by material name. Its `diagnostics` list the entries that applied to
 * no material of the last model that it built.
 */
export function withOverrides(
  builder: MaterialBuilder,
  overrides: readonly MaterialOverride[],
): MaterialBuilder & { diagnostics: Diagnostic[] } {
  return {
    diagnostics: [],
    get renderMethod() {
      return builder.renderMethod;
    },
    reserveRenderOrder: () => reserveRenderOrder(builder),
    build(description, context) {
      if (description.index === 0 && context.data) {
        const mapping = new Mapping({ overrides });
        for (const [index, { name }] of context.data.materials.entries())
          mapping.overrideFor(materialLabel(name, index));
        mapping.reportUnusedOverrides();
        this.diagnostics = mapping.diagnostics;
      }
      const override = findOverride(overrides, materialLabel(description.name, description.index));
      return override ? buildOverridden(builder, override, description, context) : builder.build(description, context);
    },
  };
}

async function buildOverridden(
  builder: MaterialBuilder,
  override: MaterialOverride,
  original: MaterialDescription,
  context: MaterialContext,
): Promise<Material> {
  const description = overriddenDescription(original, override);
  const renderMethod = builder.renderMethod ?? RenderMethod.DepthWriteAlphaBlendingWithEvaluation;
  const material = await (override.unlit ? new UnlitBuilder({ ...builder, renderMethod }) : builder).build(
    description,
    context,
  );

  const mode = alphaModeOf(material);
  const now = { transparent: mode === 'blend', alphaTest: mode === 'alphaTest' ? material.alphaTest : 0 };
  const { transparent, alphaTest } = overriddenValues(override, now);
  if (transparent !== undefined || alphaTest !== undefined) {
    setBlending(
      material,
      modeOf({ transparent: transparent ?? now.transparent, alphaTest: alphaTest ?? now.alphaTest }),
      renderMethod,
    );
    if (alphaTest) material.alphaTest = alphaTest;
  }
  if (alphaModeOf(material) === 'blend') material.depthWrite = override.transparencyWriteDepth ?? material.depthWrite;
  return material;
}

function modeOf({ transparent, alphaTest }: Pick<PbrValues, 'transparent' | 'alphaTest'>): AlphaMode {
  if (transparent) return 'blend';
  return alphaTest > 0 ? 'alphaTest' : 'opaque';
}

/** Going through the description suits every builder, the toon one and an app's own too. */
function overriddenDescription(description: MaterialDescription, override: MaterialOverride): MaterialDescription {
  const { pbr } = description;
  const values = overriddenValues(override, { transparent: false, alphaTest: 0 });
  const { color = pbr.color, roughness = pbr.roughness, metalness = pbr.metalness } = values;
  const stored = values.color?.map(linearToSrgb) as Vec3 | undefined;
  return {
    ...description,
    ...(stored && { diffuse: stored, ambient: stored.map((channel) => channel * AMBIENT_SHARE) as Vec3 }),
    pbr: { ...pbr, color, roughness, metalness },
    // An MMD material blends whenever its alpha is below 1.
    opacity: values.transparent === false ? 1 : (values.opacity ?? description.opacity),
    doubleSided: values.doubleSided ?? description.doubleSided,
    vertexColor: description.vertexColor && values.vertexColors !== false,
    texture: ignoredPbrMaps(override).includes('map') ? null : description.texture,
  };
}
