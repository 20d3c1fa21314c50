// A trick that leans on the inside of three.js.
//
// A pass may draw in an object's place, and the object must then not draw too. Each switch that three.js has for that is
// the app's: `visible`, `layers`, `castShadow` and the material. So they stay as they are, and a renderer is told apart
// from an app by the order in which it reads an object's properties. The order is the same in every supported release.
import type { Object3D } from 'three';

/** A run of reads that only a renderer makes, the property that it reads next, and the value that has it pass on. */
const WALKS = [
  // Both renderers, as they list what a camera sees. They draw no `LOD`, but go on to its children.
  { run: ['visible', 'layers', 'isGroup'], next: 'isLOD', answer: true },
  // `WebGLRenderer`, as it draws a shadow map.
  {
    run: ['visible', 'layers', 'castShadow', 'frustumCulled', 'isInstancedMesh', 'isSkinnedMesh'],
    next: 'material',
    answer: { visible: false },
  },
];

const WATCHED = /* @__PURE__ */ new Set<unknown>(/* @__PURE__ */ WALKS.flatMap(({ run, next }) => [...run, next]));

/** Sees a read of a property, and may answer it. */
type OnRead = (key: unknown) => unknown;

/** Views inherit the accessors. A view keeps what is written to it, and is skipped too unless it has its own `visible`. */
function watchOwn(object: Object3D, key: string, onRead: OnRead): () => void {
  const own = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
  const store = Object.defineProperty({}, key, own);
  Object.defineProperty(object, key, {
    get(this: Object3D) {
      return onRead(key) ?? Reflect.get(store, key, this);
    },
    set(this: Object3D, value: unknown) {
      if (Object.hasOwn(this, key)) Reflect.set(store, key, value, own.set ? this : store);
      else Reflect.set({}, key, value, this);
    },
  });
  return () => Object.defineProperties(object, Object.getOwnPropertyDescriptors(store));
}

/** Accessors would not do for flags that the object lacks: `'isGroup' in object` must stay false. */
function watchInherited(object: Object3D, onRead: OnRead): () => void {
  const prototype = Object.getPrototypeOf(object);
  const get = (target: object, key: PropertyKey, receiver: unknown): unknown =>
    onRead(key) ?? Reflect.get(target, key, receiver);
  Object.setPrototypeOf(object, new Proxy(Object.create(prototype), { get }));
  return () => Object.setPrototypeOf(object, prototype);
}

/** Keeps renderers from drawing an object, but not its children, until the result is called. */
export function skipInRenderers(object: Object3D): () => void {
  const walks = WALKS.map((walk) => ({ ...walk, matched: 0 }));
  const onRead: OnRead = (key) => {
    if (!WATCHED.has(key)) return undefined;
    const ended = walks.find(({ run, next, matched }) => key === next && matched === run.length);
    for (const walk of walks) {
      // An object's own bounds may read its material in the middle of a run.
      if (key === walk.next && !ended) continue;
      walk.matched = key === walk.run[walk.matched] ? walk.matched + 1 : Number(key === walk.run[0]);
    }
    return ended?.answer;
  };
  const ownKeys = Object.keys(object).filter((key) => WATCHED.has(key));
  const undos = [watchInherited(object, onRead), ...ownKeys.map((key) => watchOwn(object, key, onRead))];
  return () => {
    for (const undo of undos) undo();
  };
}
