import { BufferTarget, CanvasSource, Mp4OutputFormat, Output, Quality } from 'mediabunny';
import { camera, player, renderer, scene } from './given.ts';

const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
const video = new CanvasSource(renderer.domElement, { codec: 'avc', quality: new Quality('high') });
output.addVideoTrack(video);
await output.start();

// The same steps give the same poses, however long a frame takes.
for (let frame = 0; frame < player.duration * 30; frame++) {
  renderer.render(scene, camera);
  await video.add(frame / 30, 1 / 30);
  player.update(1 / 30);
}
await output.finalize();
