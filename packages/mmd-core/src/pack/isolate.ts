/** The words of GLSL ES 3.00, reserved ones included, that are not types with a size in their name. */
const LANGUAGE = `
  const uniform layout centroid flat smooth break continue do for while switch case default if else in out inout
  float int uint void bool true false invariant discard return lowp mediump highp precision struct defined
  attribute varying coherent volatile restrict readonly writeonly resource noperspective patch sample subroutine
  common partition active asm class union enum typedef template this goto inline noinline public static extern
  external interface long short double half fixed unsigned superp input output filter sizeof cast namespace using
  radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt inversesqrt
  abs sign floor trunc round roundEven ceil fract mod modf min max clamp mix step smoothstep isnan isinf
  floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 unpackSnorm2x16 packUnorm2x16
  unpackUnorm2x16 packHalf2x16 unpackHalf2x16 length distance dot cross normalize faceforward reflect refract
  matrixCompMult outerProduct transpose determinant inverse lessThan lessThanEqual greaterThan greaterThanEqual
  equal notEqual any all not dFdx dFdy fwidth __LINE__ __FILE__ __VERSION__`;
const SIZED_TYPE_OR_SWIZZLE = /^([biu]?vec[234]|mat[234](x[234])?|[xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4})$/;
const API = /^((Pt)?Pack[A-Z]|PACK_|gl_|GL_)|^(gLightColor|gSunIntensity|SrgbToLinear|LinearToSrgb)$/;
/** A directive, a number or a name. Only the name is captured. */
const TOKEN = /#[ \t]*\w+|\.?\d[\w.]*|([A-Za-z_]\w*)/g;

let language: Set<string> | undefined;

/**
 * Puts a prefix on every name that is not GLSL's or the API's own, struct fields too. A pack can then have its own
 * `PI` or `luminance` beside three.js's, and cannot lean on what one renderer happens to declare.
 */
export function isolateNames(glsl: string): string {
  language ??= new Set(LANGUAGE.split(/\s+/));
  return glsl.replace(TOKEN, (token, name?: string) => {
    if (!name || language?.has(name) || SIZED_TYPE_OR_SWIZZLE.test(name) || API.test(name)) return token;
    // GLSL reserves names with two underscores in a row.
    return name.startsWith('_') ? `own0${name}` : `own_${name}`;
  });
}

/** A compiler's message, with the names as the artist wrote them. */
export function restoreNames(message: string): string {
  return message.replace(/\bown(_|0(?=_))/g, '');
}
