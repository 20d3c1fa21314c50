/** A stored colour, fully dyed. The modes are numbered as in `TINT_MODES`. */
export const dyeFunction = /* glsl */ `
vec3 mmdDyed(vec3 texel, vec3 dye, int mode) {
  return mode == 0 ? clamp(texel + dye - .5, 0., 1.) : mode == 1 ? dye : texel * dye;
}`;

/**
 * `mmdDye` takes and returns stored values. `mmdTint` is (colours in use, mode, mask, mask flags): the modes are
 * numbered as in `TINT_MODES`; mask 1 is the texel's alpha and 2 a texture; flag 1 flips it, and 2 says it is sRGB.
 */
export const tintDeclarations: string = /* glsl */ `
${dyeFunction}
uniform ivec4 mmdTint;
uniform vec3 mmdTintColors[4];
uniform sampler2D mmdTintMask;

vec4 mmdDye(vec4 texel, vec2 uv) {
  if (mmdTint.x == 0) return texel;
  vec4 weights = vec4(1);
  if (mmdTint.z == 1) {
    weights -= texel.a;
    texel.a = 1.;
  } else if (mmdTint.z == 2) {
    weights = texture2D(mmdTintMask, (mmdTint.w & 1) > 0 ? vec2(uv.x, 1. - uv.y) : uv);
    if (mmdTint.w > 1) weights = sRGBTransferOETF(weights);
  }
  for (int i = 0; i < mmdTint.x; i++) texel.rgb = mix(texel.rgb, mmdDyed(texel.rgb, mmdTintColors[i], mmdTint.y), weights[i]);
  return texel;
}
`;

/** Goes before and after three's `map_fragment`, to catch the texel alone. It arrives decoded, so it is encoded first. */
export const tintAroundMap: readonly [string, string] = [
  /* glsl */ `
vec4 mmdUntextured = diffuseColor;
diffuseColor = vec4(1);
`,
  /* glsl */ `
#ifdef USE_MAP
#define vMmdUv vMapUv
#endif
if (mmdTint.x > 0) diffuseColor = sRGBTransferEOTF(mmdDye(sRGBTransferOETF(diffuseColor), vMmdUv));
diffuseColor *= mmdUntextured;
`,
];
