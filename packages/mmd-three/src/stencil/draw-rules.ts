import {
  AlwaysStencilFunc,
  type Camera,
  EqualStencilFunc,
  type GeometryGroup,
  KeepStencilOp,
  type Material,
  type Object3D,
} from 'three';
import type { Undo } from './handle.ts';
import { checkStencilBuffer } from './stencil-buffer.ts';

/**
 * Changes a material for the length of one draw of one object. So no material is swapped or left changed, and sharing,
 * tints, morphs, rebuilds and clones need not know of the helpers.
 */
export interface DrawRule {
  /** Of a mesh with several materials, the only one that the rule is for. */
  slot?: number;
  /** It sets the whole state, so it goes before the rules that add a test. */
  replaces?: boolean;
  apply?(material: Material, camera: Camera): void;
  /** Takes the place of `apply` in an override pass, or with no stencil buffer. */
  bypass?(material: Material, camera: Camera): void;
}

export const NO_STENCIL_TEST: Readonly<Partial<Material>> = {
  stencilWrite: true,
  stencilFunc: AlwaysStencilFunc,
  stencilRef: 0,
  stencilFuncMask: 0xff,
  stencilWriteMask: 0xff,
  stencilFail: KeepStencilOp,
  stencilZFail: KeepStencilOp,
  stencilZPass: KeepStencilOp,
};

/** All that a rule may change. None of it is compiled into a shader. */
function copyState(target: Partial<Material>, source: Partial<Material>): void {
  for (const key in NO_STENCIL_TEST) Reflect.set(target, key, source[key as keyof Material]);
  target.colorWrite = source.colorWrite;
  target.depthWrite = source.depthWrite;
  target.depthFunc = source.depthFunc;
}

export function drawNothing(material: Material): void {
  material.colorWrite = material.depthWrite = material.stencilWrite = false;
}

/** Lets a material draw only where `bits` hold `value`. Tests for equality add up; any other test gives way. */
export function requireBits(material: Material, value: number, bits: number): void {
  if (!material.stencilWrite) Object.assign(material, NO_STENCIL_TEST);
  material.stencilFuncMask = bits | (material.stencilFunc === EqualStencilFunc ? material.stencilFuncMask : 0);
  material.stencilFunc = EqualStencilFunc;
  material.stencilRef = (material.stencilRef & ~bits) | value;
  material.stencilWriteMask &= ~bits;
}

interface Hooks {
  rules: DrawRule[];
  remove: Undo;
}

const hooked = /* @__PURE__ */ new WeakMap<Object3D, Hooks>();

let isSuspended = false;

/** Renders as if there were no stencil buffer, and with no warning of that. */
export function withoutStencil(render: () => void): void {
  isSuspended = true;
  try {
    render();
  } finally {
    isSuspended = false;
  }
}

function hook(object: Object3D): Hooks {
  const rules: DrawRule[] = [];
  // Stacks, because `WebGPURenderer` draws an object's shadow in the middle of drawing the object.
  const changed: Material[] = [];
  const saved: Partial<Material>[] = [];
  const { onBeforeRender, onAfterRender } = object;

  const ours: Pick<Object3D, 'onBeforeRender' | 'onAfterRender'> = {
    onBeforeRender(renderer, scene, camera, geometry, material, group) {
      onBeforeRender.call(object, renderer, scene, camera, geometry, material, group);
      const slot = (group as unknown as GeometryGroup | null)?.materialIndex;
      const works = !isSuspended && !scene.overrideMaterial && checkStencilBuffer(renderer);
      const drawn = (material.allowOverride && scene.overrideMaterial) || material;
      saved[changed.length] ??= {};
      copyState(saved[changed.length], drawn);
      changed.push(drawn);
      for (const rule of rules) {
        if (rule.slot === undefined || rule.slot === slot) (works ? rule.apply : rule.bypass)?.(drawn, camera);
      }
    },
    onAfterRender(...draw) {
      const drawn = changed.pop();
      if (drawn) copyState(drawn, saved[changed.length]);
      onAfterRender.apply(object, draw);
    },
  };
  Object.assign(object, ours);

  const hooks = {
    rules,
    remove() {
      // An app that has wrapped ours since keeps its hooks.
      if (object.onBeforeRender !== ours.onBeforeRender || object.onAfterRender !== ours.onAfterRender) return;
      Object.assign(object, { onBeforeRender, onAfterRender });
      hooked.delete(object);
    },
  };
  hooked.set(object, hooks);
  return hooks;
}

export function addRule(object: Object3D, rule: DrawRule): Undo {
  const { rules, remove } = hooked.get(object) ?? hook(object);
  rules.splice(rule.replaces ? rules.filter(({ replaces }) => replaces).length : rules.length, 0, rule);
  return () => {
    rules.splice(rules.indexOf(rule), 1);
    if (rules.length === 0) remove();
  };
}

/** Keeps a rule on an object and on those under it that `enters` lets it reach, as they come and go. */
export function addRuleToTree(object: Object3D, rule: DrawRule, enters: (child: Object3D) => boolean): Undo {
  const undos = new Map<Object3D, Undo>();
  const added = ({ child }: { child: Object3D }): void => {
    if (enters(child)) undos.set(child, addRuleToTree(child, rule, enters));
  };
  const removed = ({ child }: { child: Object3D }): void => {
    undos.get(child)?.();
    undos.delete(child);
  };
  if ('material' in object) undos.set(object, addRule(object, rule));
  for (const child of object.children) added({ child });
  object.addEventListener('childadded', added);
  object.addEventListener('childremoved', removed);
  return () => {
    object.removeEventListener('childadded', added);
    object.removeEventListener('childremoved', removed);
    for (const undo of undos.values()) undo();
  };
}
