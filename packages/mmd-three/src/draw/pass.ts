import { type Camera, type GeometryGroup, Layers, type Material, type Mesh, type Object3D, type Scene } from 'three';
import { libraryHookOf } from '../materials/material-record.ts';
import { type MaterialState, MaterialView } from './material-view.ts';
import { unviewed } from './object-view.ts';
import { isInShadowPass, sceneOf } from './shadow-frustum.ts';

export type PassKind = 'shadow' | 'surface' | 'outline depth' | 'outline' | 'ground shadow' | 'stencil' | 'mask';

/** What three.js is about to draw with. */
export interface DrawContext {
  renderer: Parameters<Object3D['onBeforeRender']>[0];
  scene: Scene;
  camera: Camera;
}

/** What a feature asks of some kinds of pass. */
export interface DrawRule {
  kinds: readonly PassKind[];
  /** Of a plain mesh with several materials, the only one that the rule is for. */
  slot?: number;
  /** Those passes are not drawn at all. */
  hides?: boolean;
  /** Sets state on a view of the material, before each draw. */
  apply?(material: Material, context: DrawContext): void;
}

/** An override material would draw these as plain solid copies of the model. */
const NOT_UNDER_OVERRIDE: readonly PassKind[] = ['ground shadow', 'stencil', 'mask'];

export function rulesFor(rules: readonly DrawRule[], kind: PassKind): readonly DrawRule[] {
  return rules.length > 0 ? rules.filter(({ kinds }) => kinds.includes(kind)) : rules;
}

/** Only a view can take a rule's state, or run the library's `onBeforeRender` once an app has put its own in that place. */
export function needsView(material: Material, rules: readonly DrawRule[]): boolean {
  const hook = libraryHookOf(material);
  return rules.length > 0 || (hook !== undefined && hook !== material.onBeforeRender);
}

export function isHidden(rules: readonly DrawRule[], kind: PassKind, slot?: number): boolean {
  return rules.length > 0 && rules.some((it) => it.hides && it.kinds.includes(kind) && (it.slot ?? slot) === slot);
}

/** Whether the library has added an object to the scene, only to draw another's triangles. */
export function isPassMesh(object: Object3D): boolean {
  return 'isMMDPass' in object;
}

class LayersOutsideOverride extends Layers {
  readonly #mesh: Object3D;

  constructor(mesh: Object3D) {
    super();
    this.#mesh = mesh;
  }

  override test(layers: Layers): boolean {
    return super.test(layers) && !sceneOf(this.#mesh).overrideMaterial;
  }
}

/**
 * One more draw of a mesh's triangles, by a mesh of the library's own. Where the draw must differ
 * from a material, it takes a view of that material.
 */
export class Pass<PassMesh extends Mesh = Mesh> {
  readonly kind: PassKind;
  readonly mesh: PassMesh;
  readonly source: Mesh;

  readonly #views: (MaterialView | undefined)[] = [];
  readonly #hooks: Partial<Object3D>;
  #rules: readonly DrawRule[] = [];

  constructor(kind: PassKind, mesh: PassMesh, source: Mesh, group?: GeometryGroup) {
    this.kind = kind;
    this.mesh = mesh;
    this.source = source;
    Object.assign(mesh, {
      isMMDPass: true,
      pass: this,
      name: `${source.name} ${kind}`,
      layers: NOT_UNDER_OVERRIDE.includes(kind) ? new LayersOutsideOverride(mesh) : new Layers(),
    });
    // A pass that draws in its source's place calls the app's hooks, with the app's own geometry and material.
    const forward =
      (hook: 'onBeforeRender' | 'onAfterRender'): Object3D['onBeforeRender'] =>
      (renderer, scene, camera, _, material, drawn) => {
        if (kind !== 'surface') return;
        source[hook](renderer, scene, camera, source.geometry, unviewed(material), (group as never) ?? drawn);
      };
    const before = forward('onBeforeRender');
    this.#hooks = {
      onBeforeRender: (renderer, scene, camera, geometry, material, drawn) => {
        before(renderer, scene, camera, geometry, material, drawn);
        this.#applyRules((drawn as unknown as GeometryGroup | null)?.materialIndex, { renderer, scene, camera });
      },
      onAfterRender: forward('onAfterRender'),
      // three's types call the second argument a scene, but it is the caster.
      onBeforeShadow: (renderer, _, ...rest) => source.onBeforeShadow(renderer, source as never, ...rest),
      onAfterShadow: (renderer, _, ...rest) => source.onAfterShadow(renderer, source as never, ...rest),
    };
  }

  /** Catches up with the source before a render. It undoes what apps set on every mesh that they find. */
  follow(rules: readonly DrawRule[], renderOrder: number): void {
    const { mesh, source } = this;
    this.#rules = rulesFor(rules, this.kind);
    if (mesh.onBeforeRender !== this.#hooks.onBeforeRender) Object.assign(mesh, this.#hooks);
    mesh.renderOrder = renderOrder;
    mesh.layers.mask = source.layers.mask;
    mesh.frustumCulled = source.frustumCulled;
    mesh.castShadow = mesh.receiveShadow = false;
  }

  /** What to draw with: the material itself, or a view of it if some state or rule makes this pass differ. */
  materialFor(source: Material, state?: MaterialState, slot = 0): Material {
    if (this.#views[slot]?.source !== source) {
      this.#views[slot]?.dispose();
      this.#views[slot] = undefined;
    }
    if (!state && !needsView(source, this.#rules)) return source;
    this.#views[slot] ??= new MaterialView(source);
    return this.#views[slot].reset(state ?? {});
  }

  dispose(): void {
    this.mesh.removeFromParent();
    for (const view of this.#views.splice(0)) view?.dispose();
  }

  #applyRules(slot: number | undefined, context: DrawContext): void {
    const view = this.#views[slot ?? 0];
    // `WebGPURenderer` draws a shadow map in the middle of another draw, which may be this pass's own.
    if (!view || this.#rules.length === 0 || isInShadowPass(context.scene)) return;
    // three.js has just set these if it draws one side of glass at a time.
    const { side, version } = view.material;
    const material = Object.assign(view.reset(), { side, version });
    for (const rule of this.#rules) if ((rule.slot ?? slot) === slot) rule.apply?.(material, context);
  }
}
