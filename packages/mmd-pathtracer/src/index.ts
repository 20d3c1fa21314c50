export { type FramesOptions, MMDPathTracer, type PathTracerOptions, type StillOptions } from './path-tracer.ts';
export type { SceneStats } from './scene/traced-scene.ts';
export type { RenderMode, TraceSettings } from './settings.ts';
