import * as effects from '@scope/mmd-three/effects';
import * as ours from '@scope/mmd-three/postprocessing';
import { frontCamera, Picture, sharedRenderer } from '@scope/testkit/browser';
import * as postprocessing from 'postprocessing';
import { HalfFloatType, Scene } from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { describe, expect, test, vi } from 'vitest';
import { testGlow } from './glow-cases.ts';

const renderer = sharedRenderer();
renderer.setSize(64, 64, false);

describe.each([
  ["three's composer", effects, () => new EffectComposer(renderer)],
  ['postprocessing', ours, () => new postprocessing.EffectComposer(renderer, { frameBufferType: HalfFloatType })],
])('MMDGlowPass in %s', (_, { MMDRenderPass, MMDGlowPass }, createComposer) => {
  testGlow((scene) => {
    const composer = createComposer();
    for (const Pass of [MMDRenderPass, MMDGlowPass]) composer.addPass(new Pass(scene, frontCamera()));
    composer.render();
    return Picture.of(renderer.domElement);
  });

  test('a draw that throws leaves autoClear as it was', () => {
    const composer = createComposer();
    composer.addPass(new MMDGlowPass(new Scene(), frontCamera()));
    renderer.autoClear = true;
    const draw = vi.spyOn(renderer, 'render').mockImplementation(() => {
      throw new Error('no draw');
    });
    expect(() => composer.render()).toThrow('no draw');
    draw.mockRestore();
    renderer.setRenderTarget(null);
    expect(renderer.autoClear).toBe(true);
  });

  test('refuses a strength that is no number', () => {
    expect(() => new MMDGlowPass(new Scene(), frontCamera(), { strength: Number.NaN })).toThrow(/strength/);
  });
});
