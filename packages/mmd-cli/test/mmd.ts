import { run } from '../src/run.ts';
import { Terminal } from '../src/terminal.ts';

/** Runs the command in this process. */
export async function mmd(...args: string[]) {
  const output = { out: '', err: '' };
  const stream = (name: 'out' | 'err') => ({
    write: (text: string) => Object.assign(output, { [name]: output[name] + text }),
  });
  const terminal = new Terminal(stream('out'), stream('err'));
  // A slow machine would add lines of progress.
  terminal.progress = () => {};
  const status = await run(args, terminal);
  return { status, ...output, json: args.includes('--json') && JSON.parse(output.out) };
}
