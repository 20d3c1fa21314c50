import { MMDPhysicalMaterialBuilder, MMDStandardMaterialBuilder } from '@scope/mmd-three';
import { model, scene } from './given.ts';

// Toon is the default. A rebuild keeps the pose, morphs and dyes.
await model.setMaterialBuilder(new MMDStandardMaterialBuilder());

const twin = model.clone();
await twin.setMaterialBuilder(new MMDPhysicalMaterialBuilder({ outlines: true }));
twin.root.position.x = 12;
scene.add(twin.root);
