import { Box3, Vector3 } from 'three';
import { cast, selectedActor, standsInLine } from '../cast/cast.ts';
import { exhibit } from '../exhibits/exhibit.ts';
import { followCamera } from './clock.ts';
import { selfShadow } from './look.ts';
import { watch } from './loop.ts';
import { frameBox } from './orbit.ts';
import { light } from './scene.ts';

/** How far, in MMD units, a dancer may stray from her place and still cast a shadow. */
const DANCE_FLOOR = 7;
/** How much of a stage shows round those who stand on it. */
const SCENERY = new Box3(new Vector3(-14.5, 0, 0), new Vector3(14.5, 21, 0));

/** The box of whatever is the subject: an exhibit, or those who stand in line, or else the scenery. */
function subjectBounds(): Box3 {
  if (exhibit.value) return exhibit.value.bounds.value.clone();
  const line = cast.value.filter(standsInLine);
  const box = new Box3();
  for (const { bounds, x, size } of line.length > 0 ? line : cast.value) {
    const [min, max] = [bounds.min, bounds.max].map((corner) => corner.clone().multiplyScalar(size.value));
    box.union(new Box3(min, max).translate(new Vector3(x.value, 0, 0)));
  }
  if (box.isEmpty() || (line.length > 0 && line.length < cast.value.length)) box.union(SCENERY);
  return box;
}

export function frameScene(): void {
  followCamera.value = false;
  frameBox(subjectBounds(), exhibit.value?.direction);
}

export function frameFace(): void {
  const actor = selectedActor.value;
  const model = actor?.figure.value.model;
  const head = model?.skeleton.getBoneByName('頭');
  if (!actor || !model || !head || exhibit.value) return;
  const chin = model.data.bones[model.skeleton.bones.indexOf(head)].position[1];
  const height = Math.max(actor.bounds.max.y - chin, 2) * actor.size.value;
  const centre = head.getWorldPosition(new Vector3()).add(new Vector3(0, height * 0.3, 0));
  followCamera.value = false;
  frameBox(new Box3().setFromCenterAndSize(centre, new Vector3(1.3, 1.5, 1).multiplyScalar(height)));
}

watch(() => {
  light.fitShadow(subjectBounds().expandByVector(new Vector3(DANCE_FLOOR, 0, DANCE_FLOOR)));
  light.castShadow = exhibit.value?.selfShadow ?? selfShadow.value;
});
