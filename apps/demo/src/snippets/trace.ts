import { MMDPathTracer } from '@scope/mmd-pathtracer';
import { setOptics } from '@scope/mmd-three/packs';
import { camera, model, renderer, scene } from './given.ts';

for (const part of model.parts) {
  if (part.name === 'mirror') setOptics(part, { reflectivity: 1 });
  if (part.name === 'glass') setOptics(part, { ior: 1.5 });
}

// The mode is 'raster', 'rt', 'pt' or 'gi'.
const tracer = new MMDPathTracer(renderer, { mode: 'pt', samples: 64 });
renderer.setAnimationLoop(() => {
  tracer.render(scene, camera);
  document.title = `${tracer.samples} samples`;
});
