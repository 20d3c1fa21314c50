import { signal } from '@preact/signals';
import { createDie } from '@scope/sample/die';
import { Box3, Vector3 } from 'three';
import { watch } from '../viewer/loop.ts';
import type { Exhibit } from './exhibit.ts';
import { diePass } from './settings.ts';

const HALF_SIDE = 5;

export function showDie(): Exhibit {
  const die = createDie();
  die.root.scale.setScalar(HALF_SIDE);
  // Square to the axes, two of its faces would take the same light and merge.
  die.root.rotation.y = -0.6;
  const stop = watch(() => die.showPass(diePass.value === 'all' ? null : diePass.value));
  return {
    root: die.root,
    bounds: signal(new Box3().setFromCenterAndSize(new Vector3(), new Vector3().setScalar(3.6 * HALF_SIDE))),
    direction: new Vector3(0, 0.5, 1),
    selfShadow: false,
    dispose() {
      stop();
      die.dispose();
    },
  };
}
