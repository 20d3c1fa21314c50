/**
 * Times conversion to GLB and takes its peak memory, each in a process of its own: for the sample character, a typical
 * character, and that character made ten times as large in two ways. It also converts any models that are named.
 *
 * Usage: bench:convert [MODEL...]
 */
import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { writePmx } from '@scope/mmd-formats';
import { type SampleFile, sampleCharacter, sampleDance } from '@scope/sample';
import { ball, bone, modelOf, png, vertexMorph } from '@scope/testkit';
import type { Cost } from './convert-once.ts';

const SIDE = 1024;

/** Shading with a little grain, which compresses about as a painted texture does. */
function paint(x: number, y: number): number[] {
  const grain = (Math.imul(x * 7919 + y, x + y * 104729) >>> 13) % 3;
  return [0, 1, 2].map(
    (channel) => Math.round(128 + 100 * Math.sin(x / (90 + 30 * channel)) * Math.cos(y / 70)) + grain,
  );
}

function tga(): Uint8Array {
  const bytes = new Uint8Array(18 + SIDE * SIDE * 3);
  bytes.set([0, 0, 2, ...Array(9).fill(0), SIDE & 255, SIDE >> 8, SIDE & 255, SIDE >> 8, 24, 32]);
  for (let texel = 0; texel < SIDE * SIDE; texel++)
    bytes.set(paint(texel % SIDE, Math.floor(texel / SIDE)), 18 + texel * 3);
  return bytes;
}

const images = { png: png('', paint, SIDE, SIDE).bytes, tga: tga() };

/**
 * At a size of 1: 41,000 vertices, 200 bones, 171 morphs of 300 vertices, and 4 PNG and 2 TGA textures.
 * The vertices lie in 38 materials for each step of `spread`.
 */
function character(size: number, spread: number): SampleFile[] {
  const textures = Array.from({ length: 6 * size }, (_, index) => {
    const kind = index % 3 ? 'png' : 'tga';
    return { path: `${index}.${kind}`, bytes: images[kind] };
  });
  const segments = Math.round(33 * Math.sqrt(size / spread)) - 1;
  const model = modelOf(
    ...Array.from({ length: 38 * spread }, (_, part) =>
      ball({ segments, bone: part, texture: textures[part % textures.length] }),
    ),
  );
  model.bones = Array.from({ length: 200 * size }, (_, index) =>
    bone(`bone ${index}`, [0, index % 20, 0], { parent: (index - 1) >> 1 }),
  );
  // As on a face, the morphs crowd on a tenth of the model.
  const vertexOf = (morph: number, entry: number) => (morph * 97 + entry) % Math.floor(model.vertices.count / 10);
  model.morphs = Array.from({ length: 171 * size }, (_, morph) =>
    vertexMorph(
      `morph ${morph}`,
      Array.from({ length: 300 }, (_, entry) => vertexOf(morph, entry)),
      [0, 0.1, 0],
    ),
  );
  return [{ path: 'model.pmx', bytes: writePmx(model) }, ...model.images];
}

function measure(label: string, ...paths: string[]): Cost {
  const args = [...process.execArgv, join(import.meta.dirname, 'convert-once.ts'), ...paths];
  const cost: Cost = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  const times = `${cost.seconds.toFixed(2)} s (${cost.cpuSeconds.toFixed(2)} s of CPU)`;
  const memory = `peak ${cost.peakMegabytes.toFixed(0)} MB (${cost.addedMegabytes.toFixed(0)} MB for the conversion)`;
  console.log(
    `${label.padEnd(38)} ${String(cost.vertices).padStart(7)} vertices  ${times}  ${memory}  GLB ${cost.glbMegabytes.toFixed(1)} MB`,
  );
  return cost;
}

const folder = await mkdtemp(join(tmpdir(), 'bench-convert-'));
async function save(name: string, files: SampleFile[]): Promise<string> {
  for (const { path, bytes } of files) {
    await mkdir(dirname(join(folder, name, path)), { recursive: true });
    await writeFile(join(folder, name, path), bytes);
  }
  return join(folder, name, files[0].path);
}

try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
  const sample = await save('sample', sampleCharacter());
  measure('sample character', sample);
  measure('sample character and dance', sample, await save('dance', [{ path: 'dance.vmd', bytes: sampleDance() }]));
  const typical = measure('typical character', await save('typical', character(1, 1)));
  for (const [label, spread] of [
    ['ten times everything', 10],
    ['ten times, in the same 38 materials', 1],
  ] as const) {
    const large = measure(label, await save(label, character(10, spread)));
    const ratio = (key: keyof Cost) => (large[key] / typical[key]).toFixed(1);
    console.log(
      `    ${ratio('seconds')} times the time, ${ratio('cpuSeconds')} times the CPU, ${ratio('addedMegabytes')} times the memory`,
    );
  }
  for (const path of process.argv.slice(2)) measure(basename(path), path);
} finally {
  await rm(folder, { recursive: true });
}
