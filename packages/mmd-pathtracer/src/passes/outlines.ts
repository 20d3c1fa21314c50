import { MMDOutlineMaterial, MMDToonMaterial } from '@scope/mmd-three';
import { withoutStencil } from '@scope/mmd-three/tracing';
import {
  type Camera,
  Color,
  HalfFloatType,
  type Material,
  type Object3D,
  type Scene,
  type Texture,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { Signature } from '../scene/signature.ts';
import type { Surface } from '../scene/surfaces.ts';
import { withTarget } from './draw.ts';
import { type Draw, withDrawHook } from './draw-hook.ts';

/** Draws only what `wanted` picks, each with one property switched off. Shadow maps, which have no scene, pass. */
function drawOnly(wanted: (material: Material, object: Object3D) => boolean, off: string): (draw: Draw) => Draw {
  return (draw) => (camera, scene, geometry, material, object, group) => {
    // The toon material counts on this call to follow its `onBeforeRender`.
    if (scene && !wanted(material, object)) return void material.customProgramCacheKey();
    const wasOn = scene && Reflect.get(material, off);
    if (wasOn) Reflect.set(material, off, false);
    try {
      draw(camera, scene, geometry, material, object, group);
    } finally {
      if (wasOn) Reflect.set(material, off, true);
    }
  };
}

/** Another target needs other programs. Toon materials share one, but only when they are told to look again. */
function shareProgramsAnew(surfaces: readonly Surface[]): void {
  for (const { material } of surfaces) if (material instanceof MMDToonMaterial) material.needsUpdate = true;
}

/** The default outlines as a layer of premultiplied colour, to lay over the denoised picture. */
export class Outlines {
  readonly #target = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    samples: 4,
    resolveDepthBuffer: false,
  });
  readonly #look = new Signature();

  /** Whether any outline looks different since the last call. */
  changed(surfaces: readonly Surface[]): boolean {
    for (const { part } of surfaces) {
      const outline = part?.outline;
      if (!(outline instanceof MMDOutlineMaterial)) continue;
      const { visible, opacity, size, color } = outline;
      this.#look.add(visible, opacity, size, color.r, color.g, color.b);
    }
    return this.#look.changed();
  }

  /** `null` if nothing has an outline. */
  draw(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    surfaces: readonly Surface[],
    size: { width: number; height: number },
  ): Texture | null {
    if (!surfaces.some(({ part }) => part?.outline)) return null;
    const traced = new Set<Object3D>(surfaces.map(({ mesh }) => mesh));
    // Rays know no stencil, so neither may the outlines of what they hit.
    const render = () => withoutStencil(() => renderer.render(scene, camera));
    const { background } = scene;
    const { autoUpdate } = renderer.shadowMap;
    const clear = [renderer.getClearColor(new Color()), renderer.getClearAlpha()] as const;
    this.#target.setSize(size.width, size.height);
    scene.background = null;
    shareProgramsAnew(surfaces);
    try {
      withTarget(renderer, this.#target, () => {
        renderer.setClearColor(0, 0);
        renderer.clear();
        // All depth comes first: a model must also hide the outlines of those that draw before it.
        withDrawHook(
          renderer,
          drawOnly((_, object) => traced.has(object), 'colorWrite'),
          render,
        );
        renderer.shadowMap.autoUpdate = false;
        withDrawHook(
          renderer,
          drawOnly((material) => material instanceof MMDOutlineMaterial, 'runsPackEdge'),
          render,
        );
      });
    } finally {
      shareProgramsAnew(surfaces);
      scene.background = background;
      renderer.shadowMap.autoUpdate = autoUpdate;
      renderer.setClearColor(...clear);
    }
    return this.#target.texture;
  }

  dispose(): void {
    this.#target.dispose();
  }
}
