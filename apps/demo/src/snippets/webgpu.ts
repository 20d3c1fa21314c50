import { MMDLight, MMDLoader } from '@scope/mmd-three/webgpu';
import { WebGPURenderer } from 'three/webgpu';
import { camera, scene } from './given.ts';

const renderer = await new WebGPURenderer({ antialias: true, stencil: true }).init();

// The same names, from another entry.
const model = await new MMDLoader().loadAsync('models/stella.pmx');
scene.add(model.root, new MMDLight());
renderer.render(scene, camera);
