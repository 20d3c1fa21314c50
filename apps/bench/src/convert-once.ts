/** Converts one model, with a motion if one is named, and prints the cost as JSON. `convert.ts` runs it. */
import { readFile } from 'node:fs/promises';
import { convertToGlb } from '@scope/mmd-convert';
import { openPath } from '@scope/mmd-core/node';
import { filesOf, modelOf, png, quad } from '@scope/testkit';

export interface Cost {
  vertices: number;
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
  /** The peak, less what the process held before. */
  addedMegabytes: number;
  glbMegabytes: number;
}

const [modelPath, motionPath] = process.argv.slice(2);
// Loading the code is a fixed cost, which would flatter the ratio of a large model to a small one.
await convertToGlb(filesOf(modelOf(quad({ texture: png('a.png', [0, 0, 0]) }))));

const before = { time: performance.now(), cpu: process.cpuUsage(), memory: process.memoryUsage.rss() };
const motion = motionPath ? await readFile(motionPath) : undefined;
const { glb, counts } = await convertToGlb(await openPath(modelPath), { motion });
const { user, system } = process.cpuUsage(before.cpu);
const peak = process.resourceUsage().maxRSS * 1024;
const cost: Cost = {
  vertices: counts.vertices,
  seconds: (performance.now() - before.time) / 1e3,
  cpuSeconds: (user + system) / 1e6,
  peakMegabytes: peak / 1e6,
  addedMegabytes: (peak - before.memory) / 1e6,
  glbMegabytes: glb.length / 1e6,
};
console.log(JSON.stringify(cost));
