/**
 * Plays every dance under a folder on every humanoid there, with physics off, here and in babylon-mmd, and compares
 * the positions of all bones. It fails if, on any model, under 99% are within 0.05 units.
 *
 * babylon-mmd misreads a PMD's skeleton (see docs/motion.md), so a PMD is also compared, and judged, saved as PMX.
 *
 * Usage: check:motion FOLDER [PATTERN] [--step FRAMES]
 */
import { parseArgs } from 'node:util';
import { modelFormat, readModel, writePmx } from '@scope/mmd-formats';
import { MMDPlayer } from '@scope/mmd-three';
import { playInBabylon } from './motion/babylon.ts';
import { type Item, loadBare, readLibrary } from './motion/library.ts';

const TOLERANCE = 0.05;
const REQUIRED_SHARE = 0.99;

// An odd step visits whole frames and those in between alike.
const { values, positionals } = parseArgs({
  options: { step: { type: 'string', default: '2.5' } },
  allowPositionals: true,
});
const [folder, pattern] = positionals;
if (!folder) throw new Error('Name the folder of models and motions.');
const { humanoids, dances } = await readLibrary(folder, pattern);

interface Tally {
  name: string;
  precedesParent: boolean;
  samples: number;
  misses: number;
  worst: number;
}

async function compare(humanoid: Item): Promise<Tally[]> {
  const model = await loadBare(humanoid);
  const player = new MMDPlayer(model);
  const { bones } = model.data;
  const tallies = bones.map(({ name, layer, parent }, index) => {
    const precedesParent = parent >= 0 && (layer - bones[parent].layer || index - parent) < 0;
    return { name, precedesParent, samples: 0, misses: 0, worst: 0 };
  });
  for (const dance of dances) {
    const peer = await playInBabylon(humanoid, dance, 'js');
    const unpaired: (string | null)[] = [...peer.boneNames];
    const twins = tallies.map(({ name }, bone) => {
      const twin = unpaired.includes(name) ? unpaired.indexOf(name) : bone;
      unpaired[twin] = null;
      return twin;
    });
    player.stop();
    const { duration } = player.play(dance.motion);
    for (let time = 0; time < duration; time += Number(values.step) / 30) {
      player.seek(time);
      model.root.updateMatrixWorld();
      await peer.seek(time);
      peer.update(0);
      const theirs = peer.matrices();
      for (const [bone, tally] of tallies.entries()) {
        const ours = model.skeleton.bones[bone].matrixWorld.elements;
        const at = twins[bone] * 16;
        const distance = Math.hypot(ours[12] - theirs[at + 12], ours[13] - theirs[at + 13], ours[14] + theirs[at + 14]);
        tally.samples++;
        tally.misses += +!(distance <= TOLERANCE);
        tally.worst = Math.max(tally.worst, distance);
      }
    }
    peer.dispose();
  }
  model.dispose();
  return tallies;
}

function print(label: string, tallies: Tally[], decides: boolean): void {
  const sum = (field: 'samples' | 'misses') => tallies.reduce((total, tally) => total + tally[field], 0);
  const share = 1 - sum('misses') / sum('samples');
  const failed = decides && !(share >= REQUIRED_SHARE);
  const missed = tallies.filter(({ misses }) => misses > 0).sort((a, b) => b.misses - a.misses);
  const names = missed.slice(0, 4).map(({ name, misses }) => `, ${JSON.stringify(name)} ${misses}`);
  const worst = Math.max(...tallies.map((tally) => tally.worst));
  console.log(
    `  ${failed ? 'FAIL ' : ''}${label}: ${(share * 100).toFixed(3)}% of ${sum('samples')}, worst ${worst.toFixed(3)}${names.join('')}`,
  );
  if (failed) process.exitCode = 1;
}

for (const humanoid of humanoids) {
  console.log(humanoid.name);
  const isPmd = modelFormat(humanoid.bytes) === 'pmd';
  if (!isPmd) {
    const tallies = await compare(humanoid);
    // A bone that comes before its parent is a modelling error. We leave it at rest, and babylon-mmd near the origin.
    const sound = tallies.filter(({ precedesParent }) => !precedesParent);
    print('all bones', tallies, sound.length === tallies.length);
    if (sound.length < tallies.length) print('bones that come after their parents', sound, true);
    continue;
  }
  await compare(humanoid).then(
    (tallies) => print('as PMD', tallies, false),
    (error) => console.log(`  as PMD: not compared (${error})`),
  );
  print('saved as PMX', await compare({ ...humanoid, bytes: writePmx(readModel(humanoid.bytes)) }), true);
}
