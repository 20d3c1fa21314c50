import { light, model, renderer } from './given.ts';

// Self-shadow, through three.js's shadow maps.
renderer.shadowMap.enabled = true;
light.castShadow = true;
light.fitShadow(model.root);

// MMD's flat shadow on the ground needs none of that.
model.groundShadow = true;
