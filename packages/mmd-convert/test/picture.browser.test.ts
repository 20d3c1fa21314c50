import { convertToGlb } from '@scope/mmd-convert';
import { filesOf, modelOf, png, quad } from '@scope/testkit';
import { render, sceneOf } from '@scope/testkit/browser';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';

test('a model converted in the browser shows its front, the right way round, in stock three.js', async () => {
  const texture = png('corner.png', (x, y) => (x < 4 && y < 4 ? [200, 0, 0] : [0, 0, 100]), 8, 8);
  const behind = quad({ color: [0, 255, 0], centre: [0, 0, 1], size: 3 });
  const { glb } = await convertToGlb(filesOf(modelOf(quad({ texture }), behind)), { scale: 1, unlit: true });
  const { scene } = await new GLTFLoader().parseAsync(glb.buffer, '');
  const picture = render(sceneOf([scene]));
  expect(picture.at(24, 24)).toBeColor([200, 0, 0]);
  expect(picture.at(40, 24)).toBeColor([0, 0, 100]);
  expect(picture.at(24, 40)).toBeColor([0, 0, 100]);
  expect(picture.at(12, 12)).toBeColor([0, 255, 0]);
});
