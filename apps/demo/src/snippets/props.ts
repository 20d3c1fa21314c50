import { PbrSceneLoader } from '@scope/mmd-three/pbr';
import { scene } from './given.ts';

// FBX or glTF, with its materials mapped to PBR.
const prop = await new PbrSceneLoader().loadAsync('props/chair.fbx');

// One MMD unit is about 8 cm.
prop.root.scale.multiplyScalar(prop.metresPerUnit / 0.08);
scene.add(prop.root);
