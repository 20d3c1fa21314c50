import { library } from '../../tsdown.base.ts';

export default [
  { ...library, entry: ['src/index.ts', 'src/packs.ts', 'src/pbr.ts', 'src/tracing.ts'] },
  // Built apart, so that the code which it shares with the others can import three.js from `three/webgpu` instead.
  { ...library, entry: ['src/webgpu.ts'], outputOptions: { paths: { three: 'three/webgpu' } } },
];
