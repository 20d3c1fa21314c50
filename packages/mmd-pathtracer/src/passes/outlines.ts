import { MMDOutlineMaterial } from '@scope/mmd-three';
import { objectView } from '@scope/mmd-three/tracing';
import {
  type Camera,
  Color,
  HalfFloatType,
  Layers,
  type Material,
  type Mesh,
  Scene,
  type Texture,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { Signature } from '../scene/signature.ts';
import type { Surface } from '../scene/surfaces.ts';
import type { TracedScene } from '../scene/traced-scene.ts';
import { withTarget } from './draw.ts';
import { MaterialViews } from './material-views.ts';

type State = Parameters<MaterialViews['of']>[1];

const DEPTH_ALONE: State = { colorWrite: false };
const DEFAULT_OUTLINE: State = { runsPackEdge: false };

/** Rays know no stencil, so neither may what they hit: the hooks and culling that carry the helpers' rules are left out. */
function drawnPlainly(mesh: Mesh, materialOf: (own: Material) => Material): Mesh {
  const ignore = (): void => {};
  return objectView(mesh, {
    // With its own `visible`, a view is drawn even where renderers skip its mesh.
    visible: true,
    children: [],
    frustumCulled: false,
    layers: Object.assign(new Layers(), { mask: mesh.layers.mask }),
    material: Array.isArray(mesh.material) ? mesh.material.map(materialOf) : materialOf(mesh.material),
    onBeforeRender: ignore,
    onAfterRender: ignore,
  });
}

/** The default outlines and MMD's ground shadows, as a layer of premultiplied colour, to lay over the denoised picture. */
export class Outlines {
  readonly #target = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    samples: 4,
    resolveDepthBuffer: false,
  });
  readonly #look = new Signature();
  readonly #views = new MaterialViews();

  /** Whether any outline looks different since the last call. */
  changed(surfaces: readonly Surface[], hasOutlines: boolean): boolean {
    this.#look.add(hasOutlines);
    for (const { model, part } of surfaces) {
      this.#look.add(model?.groundShadow);
      const outline = part?.outline;
      if (!(outline instanceof MMDOutlineMaterial)) continue;
      const { visible, opacity, size, color } = outline;
      this.#look.add(model?.outlinesVisible, visible, opacity, size, color.r, color.g, color.b);
    }
    return this.#look.changed();
  }

  /** `null` if there is nothing to draw. */
  draw(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    { surfaces, lighting: { sun } }: TracedScene,
    size: { width: number; height: number },
    hasOutlines: boolean,
  ): Texture | null {
    const passes = [...new Set(surfaces.map(({ model }) => model))].flatMap((model) => model?.plan.passes ?? []);
    const outlines = passes.filter(
      ({ pass }) => hasOutlines && (pass.kind === 'outline' || pass.kind === 'outline depth'),
    );
    const shadows = passes.filter(({ pass }) => pass.kind === 'ground shadow');
    if (outlines.length + shadows.length === 0) return null;
    const layerOf = (meshes: Mesh[], state: State): Scene => {
      const children = meshes.map((mesh) => drawnPlainly(mesh, (own) => own && this.#views.of(own, state)));
      return Object.assign(new Scene(), { viewOf: scene, children, fog: scene.fog, matrixWorldAutoUpdate: false });
    };
    const clear = [renderer.getClearColor(new Color()), renderer.getClearAlpha()] as const;
    this.#target.setSize(size.width, size.height);
    try {
      withTarget(renderer, this.#target, () => {
        renderer.setClearColor(0, 0);
        renderer.clear();
        // All depth comes first: a model must also hide the outlines of those that draw before it.
        renderer.render(layerOf([...new Set(surfaces.map(({ mesh }) => mesh))], DEPTH_ALONE), camera);
        renderer.render(layerOf(outlines, DEFAULT_OUTLINE), camera);
        if (shadows.length === 0) return;
        const floor = layerOf(shadows, {});
        if (sun) floor.children.push(objectView(sun, { children: [], castShadow: false }));
        renderer.render(floor, camera);
      });
    } finally {
      renderer.setClearColor(...clear);
    }
    return this.#target.texture;
  }

  dispose(): void {
    this.#target.dispose();
    this.#views.dispose();
  }
}
