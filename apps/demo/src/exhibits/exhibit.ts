import { type ReadonlySignal, signal } from '@preact/signals';
import type { Box3, Object3D, Vector3 } from 'three';
import { castGroup } from '../cast/cast.ts';
import { watch } from '../viewer/loop.ts';
import { scene } from '../viewer/scene.ts';

/** Something shown for a while in place of the cast. */
export interface Exhibit {
  root: Object3D;
  bounds: ReadonlySignal<Box3>;
  /** Where the camera looks from. */
  direction?: Vector3;
  /** Captions, each under an object's origin. */
  labels?: { text: string; under: Object3D }[];
  /** Overrules the user's choice. */
  selfShadow?: boolean;
  dispose(): void;
}

export type ExhibitName = 'builders' | 'stages' | 'crowd' | 'die';

export const exhibit = signal<(Exhibit & { name: ExhibitName }) | null>(null);

watch(() => {
  const shown = exhibit.value;
  // Taken out and not just hidden, so that neither a ray nor the tracer finds it.
  const root = shown?.root ?? castGroup;
  scene.add(root);
  return () => {
    root.removeFromParent();
    shown?.dispose();
  };
});
