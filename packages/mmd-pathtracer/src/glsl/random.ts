/**
 * Owen-scrambled Sobol points (Burley, "Practical Hash-based Owen Scrambling", 2020). Each use has its own seed, and
 * across the samples of a pixel its numbers are evenly spread. They depend on nothing but the pixel and the sample.
 */
export const RANDOM: string = /* glsl */ `
uint mixBits(uint x) {
  x = (x ^ x >> 16) * 0x7feb352du;
  x = (x ^ x >> 15) * 0x846ca68bu;
  return x ^ x >> 16;
}

uint reverseBits(uint x) {
  x = (x & 0x55555555u) << 1 | x >> 1 & 0x55555555u;
  x = (x & 0x33333333u) << 2 | x >> 2 & 0x33333333u;
  x = (x & 0x0f0f0f0fu) << 4 | x >> 4 & 0x0f0f0f0fu;
  x = (x & 0x00ff00ffu) << 8 | x >> 8 & 0x00ff00ffu;
  return x << 16 | x >> 16;
}

// Flips each bit by a hash of the bits below it.
uint scramble(uint x, uint seed) {
  x += seed;
  x ^= x * 0x6c50b47cu;
  x ^= x * 0xb82f1e52u;
  x ^= x * 0xc7afe638u;
  return x ^ x * 0x8d22f6e6u;
}

float toFraction(uint reversed, uint seed) {
  return float(reverseBits(scramble(reversed, seed)) >> 8) / 16777216.0;
}

uint pixelSeed;
uint reversedSample;

void startRandom(uvec2 pixel, uint sampleNumber) {
  pixelSeed = mixBits(pixel.x + mixBits(pixel.y + 1u));
  reversedSample = reverseBits(sampleNumber);
}

float random1(uint use) {
  uint seed = mixBits(pixelSeed + use);
  return toFraction(reverseBits(scramble(reversedSample, seed)), mixBits(seed));
}

vec2 random2(uint use) {
  uint seed = mixBits(pixelSeed + use);
  uint x = reverseBits(scramble(reversedSample, seed));
  // Sobol's second dimension is Pascal's triangle modulo 2.
  uint y = x ^ x >> 1 & 0x55555555u;
  y ^= y >> 2 & 0x33333333u;
  y ^= y >> 4 & 0x0f0f0f0fu;
  y ^= y >> 8 & 0x00ff00ffu;
  y ^= y >> 16;
  return vec2(toFraction(x, mixBits(seed)), toFraction(y, mixBits(seed + 1u)));
}

// The unit vector at an angle from an axis, turned about it by a fraction of a circle.
vec3 aboutAxis(vec3 axis, float cosine, float turn) {
  vec3 side = normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  float angle = 6.28318531 * turn;
  return normalize(axis * cosine + sqrt(max(1.0 - cosine * cosine, 0.0)) * (side * cos(angle) + cross(axis, side) * sin(angle)));
}

vec3 inCone(vec3 axis, float cosMax, vec2 random) {
  return aboutAxis(axis, mix(1.0, cosMax, random.x), random.y);
}

vec3 cosineWeighted(vec3 axis, vec2 random) {
  return aboutAxis(axis, sqrt(1.0 - random.x), random.y);
}
`;
