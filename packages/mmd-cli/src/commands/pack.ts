import type { Command } from 'commander';
import type { Terminal } from '../terminal.ts';

export function addPackCommand(program: Command, terminal: Terminal): void {
  const pack = program.command('pack').description('start and check shader packs');

  pack
    .command('new')
    .description('write a starter pack')
    .argument('<folder>', 'a new or empty folder; its name gives the id')
    .action(async (folder: string) => {
      const { createPack } = await import('../pack/create.ts');
      const files = await createPack(folder);
      terminal.print(
        `Wrote ${files.join(', ')} to "${folder}".`,
        'Edit shared.glsl, then run mmd pack check on the folder.',
      );
    });

  pack
    .command('check')
    .description("print a pack's fields, and every problem and warning with its file and line")
    .argument('<pack>', 'a folder or a ZIP')
    .option('--compile', 'also compile every variant in a headless Chrome, which finds type errors')
    .option('--json', 'print the result, or the error, as JSON')
    .action(async (path: string, flags: { compile?: boolean; json?: boolean }) => {
      const { check, describeCheck } = await import('../pack/check.ts');
      const result = await check(path, flags.compile ?? false);
      if (result.findings.some(({ severity }) => severity === 'problem')) terminal.status = 1;
      if (flags.json) terminal.printJson(result);
      else terminal.print(...describeCheck(result));
    });
}
