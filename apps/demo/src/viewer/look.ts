import { signal } from '@preact/signals';
import { RenderMethod } from '@scope/mmd-three';

export const BUILDERS = { toon: 'Toon', standard: 'Standard', physical: 'Physical' } as const;
export type BuilderKind = keyof typeof BUILDERS;

/** The colours behind the scene, from top to bottom. The page and saved files both paint them. */
export const BACKDROPS = {
  Dawn: ['#e6e4fb', '#fdeef0'],
  Sky: ['#cfe4fb', '#f0faf7'],
  Paper: ['#ffffff', '#ffffff'],
  Slate: ['#8c8c98', '#c6c6ce'],
  Dusk: ['#231f47', '#d3b4d0'],
} as const;

export const builderKind = signal<BuilderKind>('toon');
export const renderMethod = signal<RenderMethod>(RenderMethod.DepthWriteAlphaBlendingWithEvaluation);
export const pbrOutlines = signal(false);
export const selfShadow = signal(true);
export const groundShadow = signal(true);
export const backdrop = signal<keyof typeof BACKDROPS>(
  matchMedia('(prefers-color-scheme: dark)').matches ? 'Dusk' : 'Dawn',
);
