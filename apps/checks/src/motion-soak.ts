/**
 * Takes every humanoid under a folder through a whole dance with physics: past a loop, through seeks and a 5-second
 * stall, under a scaled and a mirrored root, and then to rest. It fails on NaN, on a bone that strays from where it
 * hangs, and on hair that does not settle.
 *
 * Usage: check:physics FOLDER [PATTERN] [--sturdy-joints]
 */
import { parseArgs } from 'node:util';
import { createPhysics } from '@scope/mmd-physics';
import { type MMDModel, MMDPlayer } from '@scope/mmd-three';
import { Vector3 } from 'three';
import { type Dance, loadBare, readLibrary } from './motion/library.ts';

const STEP = 1 / 60;
/** How much further from its parent than at rest a bone may get, in model units. A character is 20 tall. */
const MAX_STRETCH = 10;
/** The mean speed of the simulated bones at rest, in units a second. A unit is 8 cm. */
const MAX_RESTING_SPEED = 0.5;

const { values, positionals } = parseArgs({
  options: { 'sturdy-joints': { type: 'boolean' } },
  allowPositionals: true,
});
const [folder, pattern] = positionals;
if (!folder) throw new Error('Name the folder of models and motions.');
const physics = await createPhysics({ sturdyJoints: values['sturdy-joints'] });

function soak(model: MMDModel, { motion }: Dance): { passed: boolean; summary: string } {
  const { root, skeleton, data } = model;
  // Some rigs hang unseen counterweights a hundred units below the floor, on joints that are meant to give.
  const seen = new Set(data.vertices.boneIndices.filter((_, slot) => data.vertices.boneWeights[slot] > 0));
  const driven = new Set(data.rigidBodies.filter(({ mode }) => mode !== 'followBone').map(({ bone }) => bone));
  const hangs = (bone: number): boolean => bone >= 0 && (driven.has(bone) || hangs(data.bones[bone].parent));
  const simulated = skeleton.bones.filter((_, bone) => seen.has(bone) && hangs(bone));
  if (simulated.length === 0) return { passed: true, summary: 'nothing to simulate' };
  const lengths = simulated.map(({ position }) => position.length());
  const player = new MMDPlayer(model);
  player.setPhysics(physics);
  const { duration } = player.play(motion, { loop: true });

  const events: string[] = [];
  const worst = { stretch: 0, where: '' };
  function run(phase: string, seconds: number, step = STEP, eachStep?: () => void): void {
    for (let time = 0; time < seconds; time += step) {
      eachStep?.();
      player.update(step);
      for (const { code } of model.diagnostics.splice(0))
        if (code.startsWith('physics-')) events.push(`${code} (${phase}); `);
      for (const [i, { name, position, quaternion }] of simulated.entries()) {
        const stretch = position.length() * quaternion.length() - lengths[i];
        if (stretch <= worst.stretch || Number.isNaN(worst.stretch)) continue;
        Object.assign(worst, { stretch, where: `${JSON.stringify(name)}, ${phase}, ${player.time.toFixed(1)} s` });
      }
    }
  }

  root.scale.setScalar(0.08);
  run('dance and loop', duration + 2);
  for (const share of [0.7, 0.2, 0.45]) {
    player.seek(duration * share);
    run('seek', 1, 1 / 144);
  }
  run('stall', 5, 5);
  run('after the stall', 1, 1 / 24);
  root.scale.set(-10, 10, 10);
  root.position.set(5000, 0, -3000);
  run('mirrored, carried', 2, STEP, () => root.rotateY(0.03).translateZ(2));

  player.stop();
  run('rest', 10);
  const positions = () => simulated.map((bone) => root.worldToLocal(bone.getWorldPosition(new Vector3())));
  const speeds = simulated.map(() => 0);
  for (let step = 0, before = positions(); step < 60; step++) {
    player.update(STEP);
    const after = positions();
    for (const i of speeds.keys()) speeds[i] += after[i].distanceTo(before[i]);
    before = after;
  }
  const mean = speeds.reduce((sum, speed) => sum + speed) / speeds.length;
  return {
    passed: !events.join().includes('diverged') && worst.stretch < MAX_STRETCH && mean < MAX_RESTING_SPEED,
    summary: `${events.join('')}stretch ${worst.stretch.toFixed(2)} (${worst.where}); at rest ${mean.toFixed(3)} units/s, fastest ${Math.max(...speeds).toFixed(2)}`,
  };
}

const { humanoids, dances } = await readLibrary(folder, pattern);
for (const [i, humanoid] of humanoids.entries()) {
  const dance = dances[i % dances.length];
  const model = await loadBare(humanoid);
  const { passed, summary } = soak(model, dance);
  model.dispose();
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${humanoid.name}, ${dance.name}: ${summary}`);
  if (!passed) process.exitCode = 1;
}
