import { MMDLight } from '@scope/mmd-three';
import { Color, DataTexture, EquirectangularReflectionMapping, LinearFilter, PerspectiveCamera, Scene } from 'three';

/** A soft sky over a warm floor. PBR materials and traced bounces need it; the toon material ignores it. */
function createEnvironment(): DataTexture {
  const [width, height] = [64, 32];
  const [floor, sky] = [new Color(0.62, 0.48, 0.45), new Color(0.6, 0.56, 0.62)];
  const texels = new Uint8Array(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    const { r, g, b } = floor.clone().lerp(sky, Math.floor(i / width) / (height - 1));
    texels.set([r * 255, g * 255, b * 255, 255], i * 4);
  }
  const texture = new DataTexture(texels, width, height);
  const settings = { mapping: EquirectangularReflectionMapping, magFilter: LinearFilter, minFilter: LinearFilter };
  return Object.assign(texture, settings, { needsUpdate: true });
}

export const FIELD_OF_VIEW = 27;

export const light = new MMDLight();
export const camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 5000);
export const scene = new Scene().add(light);
scene.environment = createEnvironment();
