import { checkPack, hasPackEdge, loadPack, type PackCode } from '@scope/mmd-core/packs';
import { png } from '@scope/testkit';
import { expect, test } from 'vitest';
import { type Files, findingsOf, MANIFEST, packOf, SURFACE } from './packs.ts';

/** Entry files whose line 2 is the statement. */
const shade = (statement: string): Files => ({
  'surface.glsl': `PackResult PackShade(PackSurface s) {\n${statement}\nreturn PackResult(s.N, 1.0, 0.0, false); }`,
});
const OUTPUT = 'return PtPackOut(i.baseColor, vec3(1.0), 0.0, vec2(0.0), vec3(0.0), false);';
const evaluate = (statement: string, end = OUTPUT): Files => ({
  'pt_surface.glsl': `PtPackOut PackEvaluate(PtPackIn i) {\n${statement}\n${end} }`,
});
const before = (code: string): Files => ({ 'surface.glsl': `${code}\n${SURFACE}` });
const texture = (file: Uint8Array | string | null): Files => ({
  'pack.json': { ...MANIFEST, textures: [{ file: 'a.png' }] },
  'a.png': file,
});
const ONE_TEXTURE = texture(png('', [0, 0, 0]).bytes);

test.each<[string, Files, string]>([
  ['a file of another kind', { 'run.exe': '' }, 'forbidden-pack-file run.exe'],
  ['no entry file', { 'surface.glsl': null }, 'no-pack-shader surface.glsl'],
  ['an undecodable texture', texture(png('', [0, 0, 0]).bytes.slice(0, 45)), 'bad-pack-texture a.png'],
  ['text for a texture', texture('hello'), 'bad-pack-texture a.png'],
  ['a texture of 4097', texture(png('', [0, 0, 0], 4097, 1).bytes), 'bad-pack-texture a.png'],
  ['#version', before('#version 300 es'), 'forbidden-glsl surface.glsl:1'],
  ['main', before('void main() {}'), 'forbidden-glsl surface.glsl:1'],
  ['a uniform', before('uniform float a;'), 'forbidden-glsl surface.glsl:1'],
  ['a global in', before('flat in int a;'), 'forbidden-glsl surface.glsl:1'],
  ['a global out', before('layout(location = 1) out vec4 a;'), 'forbidden-glsl surface.glsl:1'],
  ['a missing include', before('\n#include "none.glsl"'), 'bad-include surface.glsl:2'],
  ['an include that leaves', before('#include "../a.glsl"'), 'bad-include surface.glsl:1'],
  ['an absolute include', before('#include "/a.glsl"'), 'bad-include surface.glsl:1'],
  ["an include of three's", before('#include <common>'), 'bad-include surface.glsl:1'],
  ['over 1 MiB of code', before(' '.repeat(2 ** 20)), 'pack-too-large surface.glsl'],
  ['a missing semicolon', shade('float a = 1.0'), 'glsl-syntax surface.glsl:3'],
  ['a reserved word', shade('float flat = 1.0;'), 'glsl-syntax surface.glsl:2'],
  ['an #endif too many', before('\n#endif'), 'glsl-syntax surface.glsl:2'],
  ['an undeclared variable', shade('float a = b;'), 'undeclared-name surface.glsl:2'],
  ['an undeclared function', shade('float a = lerp(0.0, 1.0, 0.5);'), 'undeclared-name surface.glsl:2'],
  ['an undeclared type', shade('float3 a;'), 'undeclared-name surface.glsl:2'],
  ['too many arguments', shade('PackParam(0, 1);'), 'undeclared-name surface.glsl:2'],
  ['a missing entry function', { 'surface.glsl': 'float a;' }, 'bad-entry-function surface.glsl'],
  [
    'a wrong result',
    { 'surface.glsl': '\nvec4 PackShade(PackSurface s) { return s.tex; }' },
    'bad-entry-function surface.glsl:2',
  ],
  [
    'a wrong parameter',
    { 'pt_surface.glsl': 'PtPackOut PackEvaluate(vec3 a) { return PtPackOut(a); }' },
    'bad-entry-function pt_surface.glsl:1',
  ],
  ['PACK_HAS_EDGE with no PackEdge', before('#define PACK_HAS_EDGE 1'), 'bad-entry-function surface.glsl'],
  ['dFdx in traced code', evaluate('dFdx(i.uv);'), 'raster-only-function pt_surface.glsl:2'],
  ['dFdy in traced code', evaluate('dFdy(i.uv);'), 'raster-only-function pt_surface.glsl:2'],
  ['fwidth in traced code', evaluate('fwidth(i.uv);'), 'raster-only-function pt_surface.glsl:2'],
  ['PackParam in traced code', evaluate('PackParam(0u);'), 'raster-only-function pt_surface.glsl:2'],
  ['texture 1 of 1', { ...ONE_TEXTURE, ...shade('PackSampleTex(1u, s.uv);') }, 'bad-texture-index surface.glsl:2'],
  ['texture 0 of 0, by a macro', evaluate('#define T 0\nPtPackTexSize(T);'), 'bad-texture-index pt_surface.glsl:3'],
])('%s is a problem', async (_, files, finding) => {
  expect(await findingsOf(files)).toEqual([`problem ${finding}`]);
});

test.each<[string, Files, string]>([
  ['a missing texture', texture(null), 'missing-pack-texture a.png'],
  ['while', shade('while (s.alpha > 0.0) s.alpha -= 0.1;'), 'unbounded-loop surface.glsl:2'],
  ['do', shade('do { s.alpha -= 0.1; } while (s.alpha > 0.0);'), 'unbounded-loop surface.glsl:2'],
  ['for with no bound', shade('for (;;) {}'), 'unbounded-loop surface.glsl:2'],
  ['for with a variable bound', shade('for (float k = 0.0; k < s.viewZ; k++) {}'), 'unbounded-loop surface.glsl:2'],
])('%s is a warning', async (_, files, finding) => {
  expect(await findingsOf(files)).toEqual([`warn ${finding}`]);
});

test.each<[string, Files]>([
  [
    'constant bounds',
    shade('const int N = 4; for (int k = 0; k < 2 * N && s.hasHead; k++) for (int j = 3; j >= 0; j--) {}'),
  ],
  ['derivatives and a valid texture in raster code', { ...ONE_TEXTURE, ...shade('fwidth(PackSampleTex(0, s.uv));') }],
  [
    'in and out parameters, and prototypes',
    before('void f(in float a,\nout float b);\nvoid f(in float a, out float b) { b = a; }'),
  ],
  ['anything in a comment', before('// uniform 髪 #include "a"\n/*\n#version 1\nvoid main() */')],
  ['a continued macro', before('#define TWICE(x) \\\n(2.0 * (x))\nconst float A = TWICE(1.0);')],
  ["an array's length", shade('const float K[2] = float[](1.0, 2.0); for (int k = 0; k < K.length(); k++) {}')],
  ["the compiler's own macros", { 'surface.glsl': `#if defined(GL_ES) && __VERSION__ == 300\n${SURFACE}\n#endif` }],
  ['traced code alone', { ...evaluate(''), 'surface.glsl': null }],
  [
    'notes, HLSL and litter',
    { LICENSE: '', 'a.md': '', 'old/a.hlsl': '', '.DS_Store': '', 'Thumbs.db': '', '.git/HEAD': '' },
  ],
])('%s: no finding', async (_, files) => {
  expect(await findingsOf(files)).toEqual([]);
});

test('each output that is never left of an = gets a warning', async () => {
  const code =
    'PtPackOut o; o.albedo.rgb = i.baseColor; o.shadowTint = o.specular; o.shadowBias += 1.0; o.flatFace = true;';
  const { findings } = await checkPack(packOf(evaluate(code, 'return o;')));
  expect(findings.map(({ severity, message }) => `${severity} ${message.match(/PtPackOut\.(\w+)/)?.[1]}`)).toEqual([
    'warn shadowBias',
    'warn terminator',
    'warn specular',
  ]);
});

test('a fault in shared code names its own file and line, once, after directives, comments and CRLF', async () => {
  const include = '#include "lib/a.glsl"\n';
  const findings = await findingsOf({
    'surface.glsl': include + SURFACE,
    'pt_surface.glsl': include + evaluate('')['pt_surface.glsl'],
    'lib/a.glsl': '#include "b.glsl"',
    'lib/b.glsl': '\ufeff#define A \\\r\n1\r\n#if A\r\n/* one\r\ntwo */\r\n#endif\r\nconst float x = y;',
  });
  expect(findings).toEqual(['problem undeclared-name lib/b.glsl:7']);
});

test('a file is pasted once, through cycles and other spellings of its path', async () => {
  const { contents } = await loadPack(
    packOf({
      ...before('#include "lib/a.glsl"\n#include "./lib\\a.glsl"\n#include "b.glsl"'),
      'lib/a.glsl': '#include "../b.glsl"\nfloat a;',
      'b.glsl': '#include "lib/a.glsl"\n#include "surface.glsl"\nfloat b;',
    }),
  );
  expect(contents.surface?.text).toBe(`float b;\nfloat a;\n${SURFACE}`);
});

test('a full-width space in the code is named', async () => {
  await expect(loadPack(packOf(shade('\u3000float a;')))).rejects.toThrow('surface.glsl:2: U+3000');
});

test('PACK_HAS_EDGE counts only outside a comment', async () => {
  const turnsOn = async (line: string) =>
    hasPackEdge((await loadPack(packOf(before(line)))).contents.surface as PackCode);
  expect(await turnsOn('#define PACK_HAS_EDGE 1 // mine')).toBe(true);
  for (const line of ['// #define PACK_HAS_EDGE 1', '/*\n#define PACK_HAS_EDGE 1\n*/', '#define PACK_HAS_EDGE 0']) {
    expect(await turnsOn(line)).toBe(false);
  }
});

test('a pack of HLSL alone is told to port it', async () => {
  await expect(loadPack(packOf({ 'surface.glsl': null, 'surface.hlsl': '' }))).rejects.toThrow('need porting');
});
