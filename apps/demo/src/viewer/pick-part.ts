import { batch } from '@preact/signals';
import { MMDModel } from '@scope/mmd-three';
import { Raycaster, Vector2 } from 'three';
import { cast, castGroup, selected } from '../cast/cast.ts';
import { camera } from './scene.ts';

/** Selects the part under a point of the view, whose coordinates run from -1 to 1. Tells whether there was one. */
export function pickPart(x: number, y: number): boolean {
  if (!castGroup.parent) return false;
  const raycaster = new Raycaster();
  raycaster.setFromCamera(new Vector2(x, y), camera);
  const object = raycaster.intersectObject(castGroup)[0]?.object;
  const model = MMDModel.of(object);
  const actor = cast.value.find((member) => member.kind === 'actor' && member.figure.value.model === model);
  const part = model?.parts.find(({ mesh }) => mesh === object);
  if (actor?.kind !== 'actor' || !part) return false;
  batch(() => {
    selected.value = actor;
    actor.choices.part.value = part.index;
  });
  return true;
}
