import {
  AdditiveBlending,
  type Camera,
  Color,
  type Fog,
  type Material,
  type Mesh,
  type Object3D,
  Scene,
  type Texture,
} from 'three';
import { objectView } from '../draw/object-view.ts';
import { isHidden, isPassMesh } from '../draw/pass.ts';
import { blends } from '../materials/blending.ts';
import type { ToonMaterial } from '../materials/toon-properties.ts';
import { MMDModel } from '../model/model.ts';
import type { MMDPart } from '../model/part.ts';
import { partsOf } from '../model/targets.ts';
import { isCutOut } from '../stencil/plain-objects.ts';

/** A toon material stops at white, so glow is drawn this many times darker than it is. */
export const GLOW_RANGE = 8;

const COPIED = [
  'opacity',
  'alphaTest',
  'side',
  'transparent',
  'blending',
  'blendSrc',
  'blendDst',
  'blendSrcAlpha',
  'blendDstAlpha',
  'depthWrite',
  'depthTest',
  'clippingPlanes',
  'clipIntersection',
  'forceSinglePass',
] as const;

const ignore = (): void => {};

const glowOf = (part?: MMDPart): readonly number[] | undefined =>
  (part?.state.morph?.[0] ?? part?.description)?.glow?.emissive;

/** Light, smoke and glass let a lamp through. */
function hidesGlow(material: Material, part?: MMDPart): boolean {
  if (!material.colorWrite || material.blending === AdditiveBlending || Reflect.get(material, 'transmission') > 0)
    return false;
  return part !== undefined || (!('isShadowMaterial' in material) && (material.depthWrite || !material.transparent));
}

/** A scene as AutoLuminous sees it: glowing parts in their glow, and all else in black. The app's objects stay as they are. */
export class GlowScene {
  readonly scene: Scene = Object.assign(new Scene(), { background: new Color(0), matrixWorldAutoUpdate: false });

  readonly #createMaterial: () => ToonMaterial;
  readonly #views = new WeakMap<Mesh, Mesh>();
  readonly #hidden: Material;
  #materials = new Map<Material, ToonMaterial>();
  #fogOf: Scene['fog'] = null;

  constructor(createMaterial: () => ToonMaterial) {
    this.#createMaterial = createMaterial;
    this.#hidden = Object.assign(createMaterial(), { visible: false });
  }

  /** Catches up with a scene whose matrices are up to date, and tells whether anything in it glows. */
  update(source: Object3D, camera: Camera): boolean {
    const meshes: Mesh[] = [];
    source.traverseVisible((object) => {
      const isSeen = object.layers.test(camera.layers);
      if ((object as Mesh).isMesh && isSeen && !isPassMesh(object) && !isCutOut(object as Mesh))
        meshes.push(object as Mesh);
    });
    const glows = meshes.some((mesh) => partsOf(mesh).some((part) => part.material.visible && glowOf(part)));
    const before = this.#materials;
    this.#materials = new Map();
    this.scene.children = glows ? meshes.map((mesh) => this.#viewOf(mesh, before)) : [];
    // A lamp that blinks would otherwise compile its shaders each time.
    for (const own of glows ? [] : meshes.flatMap(({ material }) => material)) {
      const kept = before.get(own);
      if (kept) this.#materials.set(own, kept);
    }
    for (const [own, material] of before) if (!this.#materials.has(own)) material.dispose();
    this.#followFog((source as Scene).fog ?? null);
    return glows;
  }

  dispose(): void {
    for (const material of [...this.#materials.values(), this.#hidden]) material.dispose();
    this.#materials.clear();
    this.scene.children = [];
  }

  #followFog(fog: Scene['fog']): void {
    if (fog !== this.#fogOf) this.scene.fog = fog && (Object.create(fog, { color: { value: new Color(0) } }) as Fog);
    this.#fogOf = fog;
  }

  #viewOf(mesh: Mesh, before: Map<Material, ToonMaterial>): Mesh {
    const parts = partsOf(mesh);
    // With its own `visible`, a view is drawn even where renderers skip its mesh.
    const own = { visible: true, children: [], material: null, onBeforeRender: ignore, onAfterRender: ignore };
    const view = this.#views.get(mesh) ?? objectView(mesh, own);
    this.#views.set(mesh, view);
    const standIn = (material: Material, slot: number): Material => this.#standIn(material, parts[slot], before);
    view.material = Array.isArray(mesh.material) ? mesh.material.map(standIn) : standIn(mesh.material, 0);
    return view;
  }

  #standIn(
    own: Material & { map?: Texture | null },
    part: MMDPart | undefined,
    before: Map<Material, ToonMaterial>,
  ): Material {
    const glow = glowOf(part);
    const isDrawn =
      own?.visible && !(part && (isHidden(part.state.rules, 'surface') || part.description.primitive !== 'triangles'));
    if (!isDrawn || !(glow || hidesGlow(own, part))) return this.#hidden;
    const material = this.#materials.get(own) ?? before.get(own) ?? this.#createMaterial();
    this.#materials.set(own, material);
    const blueprint = part && MMDModel.of(part.mesh)?.blueprint;
    blueprint?.backend.extendMaterial(material, blueprint);

    for (const name of COPIED) Reflect.set(material, name, own[name]);
    const variant = `${own.side} ${own.transparent} ${own.blending}`;
    if (material.userData.variant !== variant) material.needsUpdate = true;
    material.userData.variant = variant;
    const hasAlpha = blends(own) || own.alphaTest > 0;
    material.map = ((glow || hasAlpha) && own.map) || null;
    material.color.setScalar(0);
    material.ambient.fromArray(glow ?? [0, 0, 0]);
    // A light that is too bright keeps its hue.
    material.ambient.multiplyScalar(1 / Math.max(GLOW_RANGE, ...material.ambient));
    return material;
  }
}
