// Reads damaged copies of the models, motions and poses in some folders. Each must give data or an MMDError, quickly.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { getHeapStatistics } from 'node:v8';
import { MMDError, readModel, readMotion, readPose } from '@scope/mmd-formats';

const READERS: Record<string, (bytes: Uint8Array) => unknown> = {
  '.pmx': readModel,
  '.pmd': readModel,
  '.bpmx': readModel,
  '.vmd': readMotion,
  '.vpd': readPose,
};
const SLOWEST_ALLOWED_MS = 1000;
/** Counts and indices at their edges, then NaN and infinity. */
const HOSTILE_WORDS = [0, 1, -1, -2, 0xff, 0x7fff, 0xffff, 0x10000, 0x7fffffff, 0x80000000, 0x7fc00000, 0x7f800000];

/** Returns whole numbers below a bound. The same seed gives the same run. */
function seededRandom(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

function mutate(original: Uint8Array, random: (bound: number) => number): Uint8Array {
  let bytes = new Uint8Array(original);
  for (let edits = 1 + random(4); edits > 0 && bytes.length > 4; edits--) {
    // The middle of a real file is mostly plain floats, so two edits in three go near its ends.
    const span = bytes.length - 4;
    const at = [random(span), random(Math.min(span, 512)), span - random(span / 16)][random(3)];
    const kind = random(10);
    if (kind < 3) bytes[at] ^= 1 << random(8);
    else if (kind < 5) bytes[at] = random(256);
    else if (kind < 8) new DataView(bytes.buffer).setUint32(at, HOSTILE_WORDS[random(HOSTILE_WORDS.length)], true);
    else if (kind < 9) bytes.copyWithin(at, at + 1 + random(64));
    else bytes = bytes.subarray(0, at);
  }
  return bytes;
}

const { values, positionals: folders } = parseArgs({
  options: { count: { type: 'string', default: '100000' }, seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const files = folders
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
  .sort()
  .map((path) => ({ path, read: READERS[extname(path).toLowerCase()] }))
  .filter(({ read }) => read)
  .map((file) => ({ ...file, bytes: readFileSync(file.path) }));
const count = Number(values.count);
if (!files.length || !(count > 0)) {
  console.error('Usage: check:fuzz FOLDER... [--count N] [--seed N], with models, motions or poses in the folders.');
  process.exit(2);
}

const random = seededRandom(Number(values.seed));
const outcomes: Record<string, number> = {};
let slowest = { ms: 0, label: '' };
let crashes = 0;
for (let mutation = 0; mutation < count; mutation++) {
  const { path, read, bytes } = files[mutation % files.length];
  const label = `mutation ${mutation}, of ${JSON.stringify(path)}`;
  const damaged = mutate(bytes, random);
  let outcome = 'read';
  const start = performance.now();
  try {
    read(damaged);
  } catch (error) {
    outcome = error instanceof MMDError ? error.code : 'other error';
    if (!(error instanceof MMDError) && crashes++ < 10) console.error(label, error);
  }
  const ms = performance.now() - start;
  if (ms > slowest.ms) slowest = { ms, label };
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
}

const heapMegabytes = Math.round(getHeapStatistics().heap_size_limit / 2 ** 20);
console.log(`${count} mutations of ${files.length} files, in a heap of ${heapMegabytes} MB`);
console.table(outcomes);
console.log(`Errors other than MMDError: ${crashes}`);
console.log(`Slowest read: ${slowest.ms.toFixed(0)} ms (${slowest.label})`);
process.exitCode = crashes || slowest.ms > SLOWEST_ALLOWED_MS ? 1 : 0;
