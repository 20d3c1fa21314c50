import { MMDPathTracer } from '@scope/mmd-pathtracer';
import { camera, renderer, scene } from './given.ts';

const show = (png: Blob | null) => png && window.open(URL.createObjectURL(png));

renderer.render(scene, camera);
renderer.domElement.toBlob(show);

// Or a traced still, once all its samples are in.
show(await new MMDPathTracer(renderer, { mode: 'gi' }).toBlob(scene, camera));
