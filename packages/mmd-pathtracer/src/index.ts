export { type Optics, setOptics } from '@scope/mmd-three/packs';
export { type FramesOptions, MMDPathTracer, type PathTracerOptions, type StillOptions } from './path-tracer.ts';
export type { SceneStats } from './scene/traced-scene.ts';
export { RENDER_MODES, type RenderMode, type TraceSettings } from './settings.ts';
