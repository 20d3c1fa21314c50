import { DEFAULT_LIGHT } from '@scope/mmd-core';

/** Turns one of three's light colours into MMD's. `MMDLight`, at intensity π, gives MMD's default. */
export const mmdLightScale: string = `#define MMD_LIGHT_SCALE (${DEFAULT_LIGHT.level} * RECIPROCAL_PI)`;

/**
 * For vertex shaders. MMD has one light: the scene's `MMDLight`, or else its brightest sun or directional light.
 * `index` counts the suns, then the directional lights, and is −1 with none.
 */
export const keyLight: string = /* glsl */ `
${mmdLightScale}
uniform vec3 mmdLightDirection;

struct KeyLight { vec3 direction, color; int index; bool casts; float rank; };

#if NUM_SUN_LIGHTS > 0
struct SunLight { vec3 direction; vec3 color; };
uniform SunLight sunLights[NUM_SUN_LIGHTS];
#endif
#if NUM_DIR_LIGHTS > 0
struct DirectionalLight { vec3 direction; vec3 color; };
uniform DirectionalLight directionalLights[NUM_DIR_LIGHTS];
#endif

void mmdConsider(inout KeyLight key, vec3 direction, vec3 color, int index, bool casts) {
  bool isMMDLight = distance(direction, mat3(viewMatrix) * mmdLightDirection) < .001;
  float rank = dot(color, vec3(1)) + (isMMDLight ? 1e4 : 0.);
  if (rank > key.rank) key = KeyLight(direction, color * MMD_LIGHT_SCALE, index, casts, rank);
}

KeyLight mmdKeyLight() {
  KeyLight key = KeyLight(normalize(mat3(viewMatrix) * vec3(1, 2, 1)), vec3(0), -1, false, -1.);
  #if NUM_SUN_LIGHTS > 0
  for (int i = 0; i < NUM_SUN_LIGHTS; i++)
    mmdConsider(key, sunLights[i].direction, sunLights[i].color, i, i < NUM_SUN_LIGHT_SHADOWS);
  #endif
  #if NUM_DIR_LIGHTS > 0
  for (int i = 0; i < NUM_DIR_LIGHTS; i++)
    mmdConsider(key, directionalLights[i].direction, directionalLights[i].color, NUM_SUN_LIGHTS + i, i < NUM_DIR_LIGHT_SHADOWS);
  #endif
  #ifdef MMD_TRACED_SHADOWS
  key.casts = true;
  #elif !defined(USE_SHADOWMAP)
  key.casts = false;
  #endif
  return key;
}
`;
