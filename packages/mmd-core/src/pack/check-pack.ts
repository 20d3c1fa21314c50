import { Findings, type PackFinding } from './findings.ts';
import { PackFolder, type PackInput, type PackSourceOptions } from './pack-folder.ts';
import { type PartialContents, readPack } from './read-pack.ts';

/** What could be read of a pack, and all that is wrong with it. */
export interface PackReport extends PartialContents {
  readonly findings: readonly PackFinding[];
}

/**
 * Finds what loading would find, and parses the GLSL too. Type errors need a compiler, and are not found.
 * It rejects only if the input is no pack, cannot be read, or is too large.
 */
export async function checkPack(input: PackInput, options: PackSourceOptions = {}): Promise<PackReport> {
  const findings = new Findings();
  const contents = await readPack(await PackFolder.open(input, options), findings);
  const { checkCode } = await import('./check-code.ts');
  // What follows from a missing include would only bury it.
  const isWhole = !findings.list.some(({ code }) => ['bad-include', 'pack-too-large'].includes(code));
  const textureCount = contents.manifest?.textures.length ?? Number.POSITIVE_INFINITY;
  for (const stage of ['surface', 'traced'] as const) {
    const code = contents[stage];
    if (code && isWhole) checkCode(code, stage, textureCount, findings);
  }
  return { ...contents, findings: findings.list };
}
