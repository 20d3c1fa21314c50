import { library } from '../../tsdown.base.ts';

export default { ...library, entry: ['src/bin.ts'], platform: 'node', dts: false };
