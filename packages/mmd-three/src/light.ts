import { DEFAULT_LIGHT, mirrorVector } from '@scope/mmd-core';
import type { Vec3 } from '@scope/mmd-formats';
import { Box3, DirectionalLight, type Object3D, Sphere, Vector3 } from 'three';

/** The half-width of the shadow at first: room for a character of the usual 20 units, dancing about the origin. */
const SHADOW_RADIUS = 25;

/**
 * In MMD a shadow starts about this far behind its caster. Moving the caster, rather than biasing the light, keeps
 * models free of acne at any scale, under any light and builder.
 */
export const SHADOW_GAP = 0.3;

const sceneLights = /* @__PURE__ */ new WeakMap<Object3D, MMDLight>();
const targetPosition = /* @__PURE__ */ new Vector3();

/**
 * MMD's one light. With it alone, the toon material shows MMD's own colours, and PBR materials are well lit.
 * For self-shadow, set `castShadow` and enable the renderer's shadow map.
 */
export class MMDLight extends DirectionalLight {
  constructor() {
    super(0xffffff, Math.PI);
    this.name = 'MMDLight';
    this.position.y = 1;
    this.setMMDDirection(DEFAULT_LIGHT.direction);
    this.shadow.mapSize.set(2048, 2048);
    this.#cover(new Sphere(new Vector3(), SHADOW_RADIUS));
  }

  /** Aims the light by the numbers of MMD's light panel: the way it travels, in MMD's space. */
  setMMDDirection([x, y, z]: Readonly<Vec3>): this {
    if (x === 0 && y === 0 && z === 0) return this;
    const distance = this.position.distanceTo(this.target.position);
    mirrorVector(this.position.set(x, y, z))
      .setLength(-distance)
      .add(this.target.position);
    return this;
  }

  /** Colours the light by the numbers of MMD's light panel, as 0..1. The default, 0.602, is white. */
  setMMDColor([r, g, b]: Readonly<Vec3>): this {
    this.color.setRGB(r, g, b).multiplyScalar(1 / DEFAULT_LIGHT.level);
    return this;
  }

  /** Moves the light, without turning it, so that its shadow just covers a box, or an object as it stands now. */
  fitShadow(subject: Object3D | Box3): this {
    const box = 'isBox3' in subject ? subject : new Box3().setFromObject(subject);
    if (!box.isEmpty()) this.#cover(box.getBoundingSphere(new Sphere()));
    return this;
  }

  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force);
    let scene: Object3D = this;
    while (scene.parent) scene = scene.parent;
    if (this.visible) sceneLights.set(scene, this);
  }

  #cover({ center, radius }: Sphere): void {
    this.position
      .sub(this.target.position)
      .setLength(2 * radius)
      .add(center);
    this.target.position.copy(center);
    this.target.updateMatrixWorld();
    const frustum = { left: -radius, right: radius, top: radius, bottom: -radius, near: 0, far: 6 * radius };
    Object.assign(this.shadow.camera, frustum).updateProjectionMatrix();
  }
}

/** The world direction towards a scene's `MMDLight`, or zero if it has none. It tells that light from the others. */
export function directionToMMDLight(scene: Object3D, target: Vector3): Vector3 {
  const light = sceneLights.get(scene);
  if (!light) return target.setScalar(0);
  targetPosition.setFromMatrixPosition(light.target.matrixWorld);
  return target.setFromMatrixPosition(light.matrixWorld).sub(targetPosition).normalize();
}
