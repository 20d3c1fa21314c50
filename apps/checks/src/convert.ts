/**
 * Converts every model, ZIP, FBX and glTF file under a folder, and gives each GLB to Khronos's validator.
 * It fails on any validator error, and on any failure that is not a coded refusal.
 *
 * Usage: check:convert FOLDER [PATTERN] [--motion FILE.vmd]
 */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { convertToGlb, MMDError } from '@scope/mmd-convert';
import { openPath } from '@scope/mmd-core/node';
import { validateBytes } from 'gltf-validator';

const { values, positionals } = parseArgs({ options: { motion: { type: 'string' } }, allowPositionals: true });
const [folder, pattern = ''] = positionals;
if (!folder) throw new Error('Name the folder of models.');

const motion = values.motion === undefined ? undefined : await readFile(values.motion);
const paths = (await readdir(folder, { recursive: true })).sort();
const tally = { valid: 0, invalid: 0, refused: 0 };
for (const path of paths.filter((name) => /\.(pmx|pmd|bpmx|zip|fbx|gltf|glb)$/i.test(name) && name.match(pattern))) {
  try {
    const isScene = /\.(fbx|gltf|glb)$/i.test(path);
    const { glb, diagnostics } = await convertToGlb(await openPath(join(folder, path)), isScene ? {} : { motion });
    const { issues } = await validateBytes(glb, { maxIssues: 0 });
    const codesOf = (list: { code: string }[]) => [...new Set(list.map(({ code }) => code))].join(' ') || 'none';
    const [errors, warnings] = [0, 1].map((level) =>
      codesOf(issues.messages.filter(({ severity }) => severity === level)),
    );
    const notes = codesOf(diagnostics.filter(({ code }) => code !== 'not-carried'));
    console.log(
      `${path}: ${(glb.length / 1e6).toFixed(2)} MB; errors: ${errors}; warnings: ${warnings}; notes: ${notes}`,
    );
    tally[issues.numErrors > 0 ? 'invalid' : 'valid']++;
  } catch (error) {
    if (!(error instanceof MMDError)) throw error;
    console.log(`${path}: refused, ${error.code}: ${JSON.stringify(error.message)}`);
    tally.refused++;
  }
}
console.log(tally);
process.exitCode = tally.invalid > 0 ? 1 : 0;
