import { signal } from '@preact/signals';
import type { Physics } from '@scope/mmd-three';
import { fail } from '../notices.ts';

export const wantsPhysics = signal(true);
export const physics = signal<Physics | null>(null);

let loading: Promise<void> | undefined;

/** Fetches Bullet, once. Models go on without it until it is there. */
export function loadPhysics(): Promise<void> {
  loading ??= import('@scope/mmd-physics')
    .then(async ({ createPhysics }) => {
      physics.value = await createPhysics();
    })
    .catch((error) => fail('Loading physics failed', error));
  return loading;
}
