import type { Object3D } from 'three';

/** What a renderer calls on an object. They may write to it or read its private fields, so they run on the source. */
const METHODS = [
  ...['onBeforeRender', 'onAfterRender', 'onBeforeShadow', 'onAfterShadow'],
  ...['addEventListener', 'hasEventListener', 'removeEventListener'],
  ...['intersectsFrustum', 'computeBoundingSphere', 'computeBoundingBox', 'update'],
];

/** What a hook of the app's gets in place of a view of an object or a material. */
export const unviewed = <T>(value: T): T => (value as { viewOf?: T } | null)?.viewOf ?? value;

/** An object that reads through to another, of whatever class, in all but the properties and getters of `own`. */
export function objectView<Source extends Object3D>(source: Source, own: object): Source {
  // An empty list of listeners keeps the view's own events, such as `added`, from those of the source.
  const view = Object.assign(Object.create(source), { _listeners: {}, viewOf: source });
  for (const name of METHODS.filter((method) => method in source)) {
    view[name] = (...args: unknown[]) =>
      Reflect.apply(Reflect.get(source, name) as () => unknown, source, args.map(unviewed));
  }
  return Object.defineProperties(view, Object.getOwnPropertyDescriptors(own));
}
