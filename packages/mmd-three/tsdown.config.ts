import { library } from '../../tsdown.base.ts';

export default { ...library, entry: ['src/index.ts', 'src/packs.ts', 'src/pbr.ts', 'src/tracing.ts'] };
