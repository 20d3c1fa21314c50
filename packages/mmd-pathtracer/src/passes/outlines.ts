import { MMDOutlineMaterial } from '@scope/mmd-three';
import { MMDPackOutlineMaterial } from '@scope/mmd-three/tracing';
import {
  type Camera,
  Color,
  HalfFloatType,
  type Scene,
  type Texture,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Surface } from '../scene/surfaces.ts';
import { withTarget } from './draw.ts';
import { type Draw, withDrawHook } from './draw-hook.ts';

/** Draws MMD's outlines in colour, and the traced surfaces for their depth alone. */
function outlinesOnly(surfaces: readonly Surface[]): (draw: Draw) => Draw {
  const traced = new Set(surfaces.map(({ mesh }): object => mesh));
  return (draw) => (camera, scene, geometry, material, object, group) => {
    const isOutline = material instanceof MMDOutlineMaterial;
    // Shadow maps are drawn with no scene.
    if (scene && !isOutline && !traced.has(object)) return;
    const change = material instanceof MMDPackOutlineMaterial ? 'runsPackEdge' : 'colorWrite';
    const before = Reflect.get(material, change);
    if (scene && (change === 'runsPackEdge' || !isOutline)) Reflect.set(material, change, false);
    try {
      draw(camera, scene, geometry, material, object, group);
    } finally {
      Reflect.set(material, change, before);
    }
  };
}

/** The default outlines as a layer of premultiplied colour, to lay over the denoised picture. */
export class Outlines {
  readonly #target = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    samples: 4,
    stencilBuffer: true,
    resolveDepthBuffer: false,
  });

  /** `null` if nothing has an outline. */
  draw(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    surfaces: readonly Surface[],
    size: { width: number; height: number },
  ): Texture | null {
    if (!surfaces.some(({ part }) => part?.outline)) return null;
    const { background } = scene;
    const clear = [renderer.getClearColor(new Color()), renderer.getClearAlpha()] as const;
    this.#target.setSize(size.width, size.height);
    scene.background = null;
    try {
      withTarget(renderer, this.#target, () => {
        renderer.setClearColor(0, 0);
        renderer.clear();
        withDrawHook(renderer, outlinesOnly(surfaces), () => renderer.render(scene, camera));
      });
    } finally {
      scene.background = background;
      renderer.setClearColor(...clear);
    }
    return this.#target.texture;
  }

  dispose(): void {
    this.#target.dispose();
  }
}
