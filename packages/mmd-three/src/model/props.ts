import { checkArgument, MMDError } from '@scope/mmd-formats';
import type { Bone, Object3D } from 'three';
import type { MMDModel } from './model.ts';

/** What can ride on a bone. */
export type Prop = MMDModel | Object3D;

/** For each attached object: what it hangs on, and the parent that it had before. */
const attached = /* @__PURE__ */ new WeakMap<Object3D, { on: Object3D; home: Object3D | null }>();

function objectOf(prop: Prop): Object3D {
  const object = (prop as MMDModel | undefined)?.root ?? prop;
  checkArgument((object as Object3D | undefined)?.isObject3D, 'prop', 'an MMDModel or an Object3D');
  return object as Object3D;
}

/** An app may have moved or disposed a prop since it was attached. */
const isAttached = (object: Object3D): boolean => attached.get(object)?.on === object.parent;

export function findBone({ skeleton, data }: Pick<MMDModel, 'skeleton' | 'data'>, bone: Bone | string): number {
  const index =
    typeof bone === 'string' ? skeleton.bones.findIndex(({ name }) => name === bone) : skeleton.bones.indexOf(bone);
  if (index >= 0) return index;
  const name = typeof bone === 'string' ? bone : (bone?.name ?? String(bone));
  throw new MMDError(
    'unknown-bone',
    `"${name}" is no bone of "${data.name}". Take one from model.skeleton.bones; the ＩＫ in a name is usually full-width.`,
  );
}

export function attachProp(holder: MMDModel, prop: Prop, bone?: Bone | string): void {
  const object = objectOf(prop);
  (prop as Partial<MMDModel>).checkAlive?.();
  const wanted = bone ?? (prop as MMDModel).accessory?.bone;
  const on = wanted == null ? holder.root : holder.skeleton.bones[findBone(holder, wanted)];
  for (let above: Object3D | null = on; above; above = above.parent)
    checkArgument(above !== object, 'prop', 'neither the model nor what holds it');
  checkArgument(!holder.skeleton.bones.includes(object as Bone), 'prop', "no bone of the model's");
  attached.set(object, { on, home: isAttached(object) ? (attached.get(object)?.home ?? null) : object.parent });
  on.add(object);
}

export function propsOf({ root, skeleton }: MMDModel): Object3D[] {
  return [root, ...skeleton.bones].flatMap(({ children }) => children.filter(isAttached));
}

export function detachProp(holder: MMDModel, prop: Prop): void {
  const object = objectOf(prop);
  if (!propsOf(holder).includes(object)) return;
  attached.get(object)?.home?.add(object) ?? object.removeFromParent();
  attached.delete(object);
}
