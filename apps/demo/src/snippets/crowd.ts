import { setTint } from '@scope/mmd-three';
import { model, scene } from './given.ts';

for (const [i, color] of ['#d63a4f', '#3fb79c', '#f3b53c'].entries()) {
  const teammate = model.clone();
  const dress = teammate.parts.filter(({ name }) => name === 'dress');
  setTint(dress, { color });
  teammate.root.position.x = 12 * (i + 1);
  scene.add(teammate.root);
}
