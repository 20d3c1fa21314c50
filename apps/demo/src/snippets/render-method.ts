import { MMDToonMaterialBuilder, RenderMethod } from '@scope/mmd-three';
import { model } from './given.ts';

const renderMethod = RenderMethod.AlphaEvaluation;
await model.setMaterialBuilder(new MMDToonMaterialBuilder({ renderMethod }));
