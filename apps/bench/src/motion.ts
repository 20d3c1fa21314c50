/**
 * Times a frame of motion and IK beside babylon-mmd's two runtimes, and a step of physics. It uses the sample
 * character, and humanoids and a dance from FOLDER if one is named. The contenders take turns, and each figure is the
 * median of its turns, in CPU time.
 *
 * Usage: bench:motion [FOLDER]
 */
import { cpus } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { playInBabylon } from '@scope/checks/motion/babylon';
import { type Dance, type Item, loadBare, readLibrary } from '@scope/checks/motion/library';
import { readModel, readMotion } from '@scope/mmd-formats';
import { createPhysics } from '@scope/mmd-physics';
import { MMDPlayer } from '@scope/mmd-three';
import { sampleCharacter, sampleDance } from '@scope/sample';

const STEP = 1 / 60;
const FRAMES = 240;
const WARM_UP_TURNS = 4;
const TURNS = 7;
const MODELS_FROM_FOLDER = 5;

interface Contender {
  seek(seconds: number): unknown;
  update(seconds: number): void;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Microseconds a frame. Each turn plays another part of the dance. */
async function race(contenders: Contender[], duration: number, frames = FRAMES): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
    for (const [i, contender] of contenders.entries()) {
      await contender.seek(((duration - frames * STEP) * Math.abs(turn)) / TURNS);
      const start = process.cpuUsage();
      for (let frame = 0; frame < frames; frame++) contender.update(STEP);
      const { user, system } = process.cpuUsage(start);
      if (turn >= 0) times[i].push((user + system) / frames);
    }
  }
  return times.map(median);
}

/** Bytes an update. A batch in which the heap was collected comes out negative, and the median passes over it. */
function garbageOf(player: MMDPlayer): number {
  const grownBy = (frames: number) => {
    const before = getHeapStatistics().used_heap_size;
    for (let frame = 0; frame < frames; frame++) player.update(STEP);
    return getHeapStatistics().used_heap_size - before;
  };
  player.seek(1);
  return median(Array.from({ length: 9 }, () => (grownBy(20) - grownBy(0)) / 20));
}

const physics = await createPhysics();

async function measure(item: Item, dance: Dance) {
  const model = await loadBare(item);
  const player = new MMDPlayer(model);
  const { duration } = player.play(dance.motion);
  const topBones = model.skeleton.bones.filter(({ parent }) => parent === model.root);
  const seek = (seconds: number) => player.seek(seconds);
  // babylon-mmd's frame ends with every bone's matrix, so ours does too. Its vertex morphs are the GPU's work.
  const withMatrices = (seconds: number) => {
    player.update(seconds);
    for (const bone of topBones) bone.updateMatrixWorld();
  };
  const withVertices = (seconds: number) => {
    player.update(seconds);
    model.root.updateMatrixWorld();
  };
  const peers = [await playInBabylon(item, dance, 'js'), await playInBabylon(item, dance, 'wasm')];
  const [ours, whole, js, wasm] = await race(
    [{ seek, update: withMatrices }, { seek, update: withVertices }, ...peers],
    duration,
  );

  const dancer = new MMDPlayer(await loadBare(item));
  dancer.play(dance.motion);
  dancer.setPhysics(physics);
  const [plain, simulated] = await race([player, dancer], duration, FRAMES / 4);
  const row = {
    bones: model.data.bones.length,
    'ours µs': Math.round(ours),
    'babylon JS µs': Math.round(js),
    'ours / JS': +(ours / js).toFixed(2),
    'babylon WASM µs': Math.round(wasm),
    'ours + vertex morphs µs': Math.round(whole),
    bodies: model.data.rigidBodies.length,
    'physics step µs': Math.round(simulated - plain),
    'garbage B': `${Math.round(garbageOf(player))}, ${Math.round(garbageOf(dancer))} with physics`,
  };
  for (const disposable of [model, dancer.model, ...peers]) disposable.dispose();
  return row;
}

const bytes = sampleDance();
const cases: [Item, Dance][] = [
  [
    { name: 'sample', bytes: sampleCharacter()[0].bytes },
    { name: 'sample', bytes, motion: readMotion(bytes) },
  ],
];
if (process.argv[2]) {
  const { humanoids, dances } = await readLibrary(process.argv[2]);
  const bySize = humanoids
    .map((item) => ({ item, data: readModel(item.bytes) }))
    .filter(({ data }) => data.vertices.count > 0 && data.joints.length > 0)
    .sort((a, b) => a.data.bones.length - b.data.bones.length);
  const picks = Array.from(
    { length: MODELS_FROM_FOLDER },
    (_, i) => bySize[Math.round((i * (bySize.length - 1)) / (MODELS_FROM_FOLDER - 1))],
  );
  const dance = dances.at(-1);
  if (!dance || !picks[0]) throw new Error('The folder needs a humanoid with physics, and a dance.');
  for (const { item } of new Set(picks)) cases.push([item, dance]);
}

const rows: Record<string, unknown> = {};
for (const [item, dance] of cases) rows[item.name] = await measure(item, dance);
console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}; dance: ${cases.at(-1)?.[1].name}`,
);
console.table(rows);
