// A trick that leans on the inside of three.js.
//
// A pass may draw in an object's place, and the object must then not draw too. Each switch that three.js has for that is
// the app's: `visible`, `layers`, `castShadow` and the material. So they stay as they are, and a renderer is told apart
// from an app by the order in which it reads an object's properties. The order is the same in every supported release.
import type { Object3D } from 'three';

/** A run of reads that only a renderer makes, and what the properties that it reads next must give for it to pass on. */
const WALKS: readonly { run: readonly string[]; answers: Record<string, unknown> }[] = [
  // Both renderers, as they list what a camera sees.
  {
    run: ['visible', 'layers', 'isGroup', 'isLOD', 'isLight'],
    answers: { isSprite: false, isMesh: false, isLine: false, isPoints: false },
  },
  // `WebGLRenderer`, as it draws a shadow map.
  {
    run: ['visible', 'layers', 'castShadow', 'frustumCulled', 'isInstancedMesh', 'isSkinnedMesh'],
    answers: { material: { visible: false } },
  },
];

/** A renderer reads `children` at the end of each visit, so no run outlasts one. */
const RUN_KEYS = /* @__PURE__ */ new Set<unknown>(/* @__PURE__ */ WALKS.flatMap(({ run }) => [...run, 'children']));
const ANSWER_KEYS = /* @__PURE__ */ new Set<unknown>(
  /* @__PURE__ */ WALKS.flatMap(({ answers }) => Object.keys(answers)),
);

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
    if (ANSWER_KEYS.has(key)) return walks.find(({ run, matched }) => matched === run.length)?.answers[key as string];
    for (const walk of RUN_KEYS.has(key) ? walks : []) {
      walk.matched = key === walk.run[walk.matched] ? walk.matched + 1 : Number(key === walk.run[0]);
    }
    return undefined;
  };
  const ownKeys = Object.keys(object).filter((key) => RUN_KEYS.has(key) || ANSWER_KEYS.has(key));
  const undos = [watchInherited(object, onRead), ...ownKeys.map((key) => watchOwn(object, key, onRead))];
  return () => {
    for (const undo of undos) undo();
  };
}
