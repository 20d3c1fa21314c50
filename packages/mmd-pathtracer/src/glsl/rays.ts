import { FIELDS, FLAGS, MATERIAL_TEXELS } from '../scene/material-record.ts';
import { RECORD_GLSL } from '../scene/record-texture.ts';
import { MAX_TREE_DEPTH, NODE_TEXELS } from '../scene/tree.ts';
import { VERTEX_TEXELS } from '../scene/world-geometry.ts';

const defines = (prefix: string, values: object): string =>
  Object.entries(values)
    .map(([name, value]) => `#define ${prefix}_${name} ${value}`)
    .join('\n');

/**
 * A loop over the triangles that the ray from `origin` along `direction` meets between `near` and `far`, roughly
 * nearest first. The body may lower `far`, or break. It sees the triangle's `node`, `surface` and `order`, the hit's
 * `t` and `weights`, and `isFront`.
 *
 * three-mesh-bvh's own shader gives only the nearest hit. Starting again behind a clear texel would lose the layer
 * that lies in the same plane, as lashes and blushes do, and shadow rays could not stop at any hit.
 */
export const forEachHit = (body: string): string => /* glsl */ `
vec3 inverse = 1.0 / mix(direction, vec3(1e-20), equal(direction, vec3(0.0)));
int stack[${MAX_TREE_DEPTH + 2}], top = 0, next = traceSpan.x;
stack[0] = -1;
while (next >= 0) {
  int node, surface;
  float t, order;
  vec2 weights;
  bool isHit = false, isFront;
  do {
    node = next;
    ivec2 at = recordAt(node * ${NODE_TEXELS});
    vec4 a = texelFetch(traceNodes, at, 0), b = texelFetch(traceNodes, at + ivec2(1, 0), 0);
    vec4 c = texelFetch(traceNodes, at + ivec2(2, 0), 0);
    if (node < traceSpan.y) {
      vec4 d = texelFetch(traceNodes, at + ivec2(3, 0), 0);
      vec2 entries = vec2(boxEntry(a.xyz, b.xyz, origin, inverse, near, far), boxEntry(c.xyz, d.xyz, origin, inverse, near, far));
      bool swaps = entries.y < entries.x;
      ivec2 children = ivec2(swaps ? vec2(c.w, a.w) : vec2(a.w, c.w));
      if (max(entries.x, entries.y) < NO_ENTRY) stack[++top] = children.y;
      next = min(entries.x, entries.y) < NO_ENTRY ? children.x : -1;
    } else {
      vec3 fromCorner = origin - a.xyz, p = cross(direction, c.xyz), q = cross(fromCorner, b.xyz);
      float area = dot(b.xyz, p);
      weights = vec2(dot(fromCorner, p), dot(direction, q)) / area;
      t = dot(c.xyz, q) / area;
      // A little overlap, so that no ray slips between two triangles.
      isHit = weights.x >= -1e-6 && weights.y >= -1e-6 && weights.x + weights.y <= 1.000001 && t > near && t < far;
      isFront = area > 0.0;
      next = int(a.w);
      surface = int(b.w);
      order = c.w;
    }
    if (next < 0) next = stack[top--];
  } while (next >= 0 && !isHit);
  if (!isHit) break;
  ${body}
}`;

/** Reads the traced scene, and casts shadow rays. It also goes into three's own shaders, in the `rt` mode. */
export const rays = (): string => /* glsl */ `
${defines('FIELD', FIELDS)}
${defines('FLAG', FLAGS)}
#define NO_ENTRY 1e30
#define LEAST_ALPHA 0.004
uniform highp sampler2D traceNodes, traceVertices, traceMaterials, traceAtlas;
uniform ivec2 traceSpan;
${RECORD_GLSL}

vec4 materialField(int surface, int field) {
  return readRecord(traceMaterials, surface * ${MATERIAL_TEXELS} + field);
}

ivec3 cornersOf(int node) {
  return ivec3(readRecord(traceNodes, node * ${NODE_TEXELS} + 3).xyz) * ${VERTEX_TEXELS};
}

vec4 interpolateVertices(ivec3 corners, int texel, vec2 weights) {
  return readRecord(traceVertices, corners.x + texel) * (1.0 - weights.x - weights.y) +
    readRecord(traceVertices, corners.y + texel) * weights.x + readRecord(traceVertices, corners.z + texel) * weights.y;
}

// The stored colour of one of a material's images, or white if it has none.
vec4 readImage(int surface, int field, vec2 uv) {
  vec4 area = materialField(surface, field);
  if (area.z == 0.0) return vec4(1.0);
  vec4 u = materialField(surface, field + 1), v = materialField(surface, field + 2);
  vec2 at = vec3(uv, 1.0) * mat2x3(u.xyz, v.xyz), wrap = mod(vec2(u.w, v.w), 4.0);
  vec2 bounded = mix(clamp(at, 0.0, 1.0), 1.0 - abs(mod(at, 2.0) - 1.0), equal(wrap, vec2(2.0)));
  at = mix(bounded, fract(at), equal(wrap, vec2(0.0))) * area.zw;
  if (u.w >= 4.0) at = floor(at) + 0.5;
  return textureLod(traceAtlas, (area.xy + at) / vec2(textureSize(traceAtlas, 0)), 0.0);
}

float alphaAt(int node, int surface, vec2 weights, vec4 coverage) {
  int flags = int(coverage.x);
  if ((flags & FLAG_HAS_ALPHA) == 0) return 1.0;
  vec2 uv = interpolateVertices(cornersOf(node), 1, weights).xy;
  float alpha = coverage.y;
  if ((flags & FLAG_DYES_BY_ALPHA) == 0) alpha *= readImage(surface, FIELD_MAP, uv).a;
  if ((flags & FLAG_IS_MMD) == 0) alpha *= readImage(surface, FIELD_ALPHA_MAP, uv).g;
  if (alpha < max(coverage.z, LEAST_ALPHA)) return 0.0;
  return (flags & FLAG_BLENDS) == 0 ? 1.0 : min(alpha, 1.0);
}

float boxEntry(vec3 least, vec3 greatest, vec3 origin, vec3 inverse, float near, float far) {
  vec3 a = (least - origin) * inverse, b = (greatest - origin) * inverse, enters = min(a, b), leaves = max(a, b);
  float entry = max(max(enters.x, enters.y), max(enters.z, near));
  return entry <= 1.00001 * min(min(leaves.x, leaves.y), min(leaves.z, far)) ? entry : NO_ENTRY;
}

// The share of the sun's light that gets through: the mean of what skipping hits at random would give.
float sunlightAlong(vec3 origin, vec3 direction, float near) {
  float far = 1e20, light = 1.0;
  ${forEachHit(/* glsl */ `
  vec4 coverage = materialField(surface, FIELD_COVERAGE);
  int flags = int(coverage.x);
  // The ray runs towards the sun, so the sun sees the other side.
  bool isCulled = isFront && (flags & FLAG_ONE_SIDED) != 0;
  if ((flags & FLAG_BLOCKS_SUN) != 0 && !isCulled) light *= 1.0 - alphaAt(node, surface, weights, coverage);
  if (light < LEAST_ALPHA) break;`)}
  return light < LEAST_ALPHA ? 0.0 : light;
}
`;
