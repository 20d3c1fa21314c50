import { loadPack, setPack, setPackParams } from '@scope/mmd-three/packs';
import { model } from './given.ts';

await setPack(model, await loadPack('packs/soft-anime'));

// A param is a uniform, so nothing is compiled.
setPackParams(model, { rim: 0.8 });
