import { MMDLight, MMDLoader } from '@scope/mmd-three';
import { camera, files, renderer, scene } from './given.ts';

const loader = new MMDLoader();
const model = await loader.loadAsync('models/stella.pmx');

// A dropped ZIP, or a folder's files, loads just the same.
const stage = await loader.parseAsync(files);

scene.add(model.root, stage.root, new MMDLight());
renderer.render(scene, camera);
