import { MMDLoader, openSource } from '@scope/mmd-three';
import { scene, zip } from './given.ts';

// For a ZIP from Chinese Windows. The default is 'shift_jis'.
const encoding = 'gbk';

const { models } = await openSource(zip, { encoding });
const model = await new MMDLoader().parseAsync(zip, { encoding, entry: models[0] });
scene.add(model.root);
