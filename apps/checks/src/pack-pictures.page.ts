import { MMDPathTracer, type RenderMode } from '@scope/mmd-pathtracer';
import { MMDLight, MMDLoader, type MMDModel, MMDPlayer, VMDLoader } from '@scope/mmd-three';
import { loadPack, setPack } from '@scope/mmd-three/packs';
import { Color, HemisphereLight, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';

const renderer = new WebGLRenderer({ antialias: true });
const tracer = new MMDPathTracer(renderer);
const scene = new Scene();
// From one side, so that both light and shade show.
const light = new MMDLight().setMMDDirection([-0.7, -0.65, 0.6]);
const sky = new HemisphereLight(0xdde8ff, 0x887766, 1.5);
let stage: MMDModel | undefined;
let character: MMDModel;

const urlOf = (path: string): string => `/files/${path.split('/').map(encodeURIComponent).join('/')}`;

export async function setScene(stagePath: string, characterPath: string, posePath: string): Promise<void> {
  stage ??= await new MMDLoader().loadAsync(urlOf(stagePath));
  character?.dispose();
  character = await new MMDLoader().loadAsync(urlOf(characterPath));
  // Clear of what stands in the middle of a room.
  character.root.position.set(-6, 0, 6);
  const player = new MMDPlayer(character);
  player.play(await new VMDLoader().loadAsync(urlOf(posePath)));
  player.update(0);
  scene.background = new Color(0xbfd4ee);
  scene.add(stage.root, character.root, light, sky).updateMatrixWorld();
  light.fitShadow(stage.root).castShadow = true;
  renderer.shadowMap.enabled = true;
}

function cameraFor(view: string): PerspectiveCamera {
  const head = character.skeleton.getBoneByName('頭')?.getWorldPosition(new Vector3()) ?? new Vector3(0, 16, 0);
  const target = view === 'face' ? head.add(new Vector3(0, 0.7, 0)) : head.setY(head.y * 0.6);
  const camera = new PerspectiveCamera(30, 1, 1, 500);
  camera.position
    .set(0.1, 0.08, 1)
    .multiplyScalar(view === 'face' ? 10 : 4.3 * target.y)
    .add(target);
  camera.lookAt(target);
  return camera;
}

export async function drawSheet(
  pack: [string, number[]][],
  modes: RenderMode[],
  views: string[],
  size: number,
  samples: number,
): Promise<string> {
  const files = pack.map(([path, bytes]) => ({ path, data: Uint8Array.from(bytes) }));
  await setPack(character, files.length ? await loadPack(files) : null);
  renderer.setSize(size, size, false);
  const sheet = Object.assign(document.createElement('canvas'), {
    width: size * modes.length,
    height: size * views.length,
  });
  for (const [column, mode] of modes.entries()) {
    tracer.mode = mode;
    // In raster it would only brighten the toon materials.
    sky.visible = mode === 'pt' || mode === 'gi';
    for (const [row, view] of views.entries()) {
      await tracer.renderStill(scene, cameraFor(view), { samples });
      sheet.getContext('2d')?.drawImage(renderer.domElement, column * size, row * size);
    }
  }
  return sheet.toDataURL();
}
