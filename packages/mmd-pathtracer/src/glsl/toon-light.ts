import { isolateNames as own, PACK_SLOTS, type PackCode, packGlsl } from '@scope/mmd-core/packs';
import { PACK_TEXTURES_GLSL } from '@scope/mmd-three/tracing';

/** MMD's shading with self-shadow on, as linear light. */
const DEFAULT_LIGHT = /* glsl */ `
vec3 defaultLight(int surface, float sphereMode, Point point, vec3 texel, vec3 V, float sunVis) {
  vec3 N = point.normal, color = texel;
  color *= clamp(materialField(surface, FIELD_COLOR).rgb * gLightColor + materialField(surface, FIELD_EMISSION).rgb, 0.0, 1.0);
  if (sphereMode > 0.0) {
    vec2 uv = sphereMode == 3.0 ? point.uvs.zw : 0.5 + vec2(0.5, -0.5) * (N * mat3(cameraWorld)).xy;
    vec3 sphere = morphed(surface, 1, readImage(surface, FIELD_SECOND_MAP, uv).rgb);
    color = sphereMode == 2.0 ? color + sphere : color * sphere;
  }
  vec4 ramp = materialField(surface, FIELD_TOON_MAP), specular = materialField(surface, FIELD_SPECULAR);
  vec3 toon = ramp.z == 0.0 ? vec3(1.0) : morphed(surface, 2, texelFetch(traceAtlas, ivec2(ramp.x, ramp.y + ramp.w - 1.0), 0).rgb);
  float facing = dot(N, normalize(sunDirection + V));
  vec3 highlight = facing > 0.0 ? min(specular.rgb * gLightColor * pow(facing, specular.a), 1.0) : vec3(0.0);
  float lit = min(clamp(3.0 * dot(N, sunDirection), 0.0, 1.0), sunVis);
  return SrgbToLinear(clamp(mix(color * toon, color + highlight, lit), 0.0, 1.0)) * gSunIntensity;
}`;

const packLight = (code: PackCode): string => /* glsl */ `
#define HAS_PACK
${packGlsl(code, 'traced')}
${PACK_TEXTURES_GLSL}
vec4 PtPackSampleTexLevel(uint i, vec2 uv, float lod) { return packSample(i, uv, lod); }
vec4 PtPackSampleTex(uint i, vec2 uv) { return packSample(i, uv, 0.0); }
uint PtPackTexCount() { return uint(packTextureCount); }
vec2 PtPackTexSize(uint i) { return vec2(max(packTextureAt(i).yz, 1)); }

vec3 packLight(int surface, float materialClass, Point point, vec3 texel, vec3 V, float sunVis, out vec3 albedo, out bool isFlat) {
  float params[${PACK_SLOTS}];
  ${Array.from({ length: PACK_SLOTS / 4 }, (_, texel) => {
    const copies = [0, 1, 2, 3].map((i) => `params[${texel * 4 + i}] = four[${i}];`);
    return `{ vec4 four = materialField(surface, FIELD_PARAMS + ${texel}); ${copies.join(' ')} }`;
  }).join('\n')}
  vec4 right = materialField(surface, FIELD_HEAD), head = materialField(surface, FIELD_HEAD + 3);
  vec3 baseColor = SrgbToLinear(clamp(texel * materialField(surface, FIELD_COLOR).rgb, 0.0, 1.0));
  PtPackOut o = PackEvaluate(PtPackIn(
    point.position, point.normal, V, point.uvs.xy, sunDirection, sunVis, baseColor, uint(materialClass), params,
    head.xyz, right.w, right.xyz, materialField(surface, FIELD_HEAD + 1).xyz, materialField(surface, FIELD_HEAD + 2).xyz, head.w > 0.0));

  albedo = o.${own('albedo')};
  isFlat = o.${own('flatFace')};
  vec2 ramp = o.${own('terminator')};
  if (ramp.y <= ramp.x) ramp = vec2(-0.12, 0.22);
  float lit = isFlat ? 0.2 + 0.8 * sunVis : smoothstep(ramp.x, ramp.y, dot(point.normal, sunDirection) + o.${own('shadowBias')}) * sunVis;
  return mix(albedo * o.${own('shadowTint')}, albedo, lit) * gSunIntensity + o.${own('specular')} * sunVis;
}`;

/** The direct light on a character: `defaultLight`, and `packLight` if there is a pack. */
export const toonLight = (code: PackCode | null): string => DEFAULT_LIGHT + (code ? packLight(code) : '');
