// Stencil state belongs to a material, which other objects may share. So an object that is under a rule is drawn by a
// pass, with a view of its material.
import { type Material, type Mesh, Object3D } from 'three';
import { objectView } from '../draw/object-view.ts';
import { type DrawRule, isHidden, Pass, type PassKind } from '../draw/pass.ts';
import { skipInRenderers } from '../draw/skip-in-renderers.ts';
import type { Undo } from './handle.ts';

/** What a pass mesh has of its own, so that an app which walks the scene and sets them does not reach the source. */
const OWN_KEYS = [
  'uuid',
  'parent',
  'children',
  'userData',
  'visible',
  'position',
  'rotation',
  'quaternion',
  'scale',
  'matrix',
];

const replacements = /* @__PURE__ */ new WeakMap<Object3D, Replacement>();

/** A slot that is left out gets a hidden view, since `renderer.compile` fails on an empty one. */
export function materialsOrHidden(
  source: Mesh,
  pass: Pass,
  materialAt: (own: Material, slot?: number) => Material | null,
): Material | Material[] {
  const at = (own: Material, slot?: number): Material =>
    own && (materialAt(own, slot) ?? pass.materialFor(own, { visible: false }, slot));
  return Array.isArray(source.material) ? source.material.map(at) : at(source.material);
}

/**
 * A pass over any object that has a material. It is never picked or cloned.
 * @param update Called before each render.
 */
export function createObjectPass(kind: PassKind, source: Mesh, update: () => void): Pass {
  const blank = new Object3D();
  const mesh = objectView(source, {
    ...Object.fromEntries(OWN_KEYS.map((key) => [key, Reflect.get(blank, key)])),
    material: source.material,
    updateMatrixWorld: update,
    updateWorldMatrix: () => false,
    raycast() {},
    clone: () => new Object3D(),
  });
  return new Pass(kind, mesh, source);
}

/** Keeps rays off a cutter. If the app has set another `raycast` since, that one stays. */
function ignoreRays(object: Mesh): Undo {
  const before = Object.hasOwn(object, 'raycast') && object.raycast;
  const ignore = (): void => {};
  object.raycast = ignore;
  return () => {
    if (object.raycast !== ignore) return;
    if (before) object.raycast = before;
    else Reflect.deleteProperty(object, 'raycast');
  };
}

/** Takes over the drawing of an object that is no model's, for as long as rules apply to it. */
class Replacement {
  rules: readonly DrawRule[] = [];

  readonly #object: Mesh;
  readonly #pass: Pass;
  readonly #stopSkipping: Undo;
  #restorePicking: Undo | undefined;
  // An app that empties the object means only its own children. Not at once, or a loop over them would never end.
  readonly #putBack = (): void =>
    queueMicrotask(() => {
      if (this.rules.length > 0 && !this.#pass.mesh.parent) this.#object.add(this.#pass.mesh);
    });

  constructor(object: Mesh) {
    this.#object = object;
    this.#pass = createObjectPass('surface', object, () => this.update());
    // Read through, so that it holds also in a scene whose matrices are frozen.
    const casts = (): boolean => object.castShadow && !isHidden(this.rules, 'shadow');
    Object.defineProperty(this.#pass.mesh, 'castShadow', { get: casts, set() {} });
    this.#stopSkipping = skipInRenderers(object);
    object.addEventListener('childremoved', this.#putBack);
    object.add(this.#pass.mesh);
  }

  setRules(rules: readonly DrawRule[]): void {
    this.rules = rules;
    this.#restorePicking?.();
    this.#restorePicking = rules.includes(CUT_OUT) ? ignoreRays(this.#object) : undefined;
  }

  update(): void {
    const [object, pass, rules] = [this.#object, this.#pass, this.rules];
    pass.follow(rules, object.renderOrder);
    pass.mesh.visible = true;
    pass.mesh.receiveShadow = object.receiveShadow;
    pass.mesh.material = materialsOrHidden(object, pass, (own, slot) =>
      isHidden(rules, 'surface', slot) ? null : pass.materialFor(own, undefined, slot),
    );
  }

  dispose(): void {
    const object = this.#object;
    this.#stopSkipping();
    object.removeEventListener('childremoved', this.#putBack);
    this.#pass.dispose();
  }
}

/** The rule of a hole's cutter: only the hole's own passes draw it. */
export const CUT_OUT: DrawRule = { kinds: ['surface', 'shadow'], hides: true };

export function rulesOfObject(object: Object3D): readonly DrawRule[] {
  return replacements.get(object)?.rules ?? [];
}

/** Whether a mesh is a hole's cutter, which no ray meets. */
export function isCutOut(object: Object3D): boolean {
  return rulesOfObject(object).includes(CUT_OUT);
}

export function setRulesOfObject(object: Mesh, rules: readonly DrawRule[]): void {
  const replacement = replacements.get(object) ?? new Replacement(object);
  replacement.setRules(rules);
  replacements.set(object, replacement);
  if (rules.length > 0) replacement.update();
  else if (replacements.delete(object)) replacement.dispose();
}
