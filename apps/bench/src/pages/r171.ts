// In this page `three` is r171, the last release with an MMDLoader.
import { DirectionalLight, LoadingManager, type SkinnedMesh } from 'three';
import { OutlineEffect } from 'three/addons/effects/OutlineEffect.js';
import { MMDAnimationHelper } from 'three-r171/addons/animation/MMDAnimationHelper.js';
import { MMDParser } from 'three-r171/addons/libs/mmdparser.module.js';
import { MMDLoader } from 'three-r171/addons/loaders/MMDLoader.js';
import type { Contender } from './contender.ts';
import { enter } from './measures.ts';
import { createStage } from './stage.ts';

enter((canvas): Contender<SkinnedMesh> => {
  const light = new DirectionalLight(0xffffff, 3);
  light.position.set(-0.5, 1, 0.5);
  const { renderer, scene, camera } = createStage(canvas, light);
  const effect = new OutlineEffect(renderer);
  const manager = new LoadingManager();
  const loader = new MMDLoader(manager);
  return {
    async load(url) {
      // Its loader does not wait for the textures, but its manager does.
      const textures = new Promise<void>((resolve) => Object.assign(manager, { onLoad: resolve }));
      const [mesh] = await Promise.all([loader.loadAsync(url), textures]);
      return mesh;
    },
    add: (mesh) => scene.add(mesh),
    draw: () => effect.render(scene, camera),
    read: (bytes) => new MMDParser.Parser().parsePmx(bytes, true),
    async dance(meshes, url) {
      const helper = new MMDAnimationHelper();
      for (const mesh of meshes) {
        const animation = await new Promise((resolve) => loader.loadAnimation(url, mesh, resolve));
        helper.add(mesh, { animation, physics: false });
      }
      return (seconds) => helper.update(seconds);
    },
  };
});
