import {
  MMDLight,
  MMDStandardMaterialBuilder,
  MMDToonMaterialBuilder,
  RenderMethod,
  showThrough,
} from '@scope/mmd-three';
import { type Picture, render, sceneOf } from '@scope/testkit/browser';
import { AmbientLight, PerspectiveCamera, Vector3, WebGLRenderer } from 'three';
import { loadFolder } from './load-folder.ts';

export interface Sheet {
  lines: string[];
  picture: string;
}

/** Degrees round the head, from the front. */
const VIEWS = [0, 40, 90, 135, 180];

const BUILDERS = {
  toon: new MMDToonMaterialBuilder(),
  'toon, AlphaEvaluation': new MMDToonMaterialBuilder({ renderMethod: RenderMethod.AlphaEvaluation }),
  Standard: new MMDStandardMaterialBuilder(),
};

export async function drawSheet(
  entry: string,
  paths: string[],
  parts: string[],
  through: string[],
  size: number,
): Promise<Sheet> {
  const model = await loadFolder(entry, paths);
  const renderer = new WebGLRenderer({ stencil: true });
  const eye = (model.skeleton.getBoneByName('左目') ?? model.root).getWorldPosition(new Vector3()).setX(0);
  const cameras = VIEWS.map((degrees) => {
    const camera = new PerspectiveCamera(12, 1, 2, 60);
    camera.position.setFromSphericalCoords(15, Math.PI / 2.1, (degrees * Math.PI) / 180).add(eye);
    camera.lookAt(eye);
    return camera;
  });
  const scene = sceneOf([model.root, new MMDLight()], 0xb8c4d0);
  const sheet = Object.assign(document.createElement('canvas'), { width: size * VIEWS.length, height: size * 4 });
  const drawRow = (row?: number): Picture[] =>
    cameras.map((camera, column) => {
      const picture = render(scene, { camera, size, renderer });
      if (row !== undefined) sheet.getContext('2d')?.drawImage(renderer.domElement, column * size, row * size);
      return picture;
    });

  const lines = [`pixels changed, at ${VIEWS.join(', ')} degrees`];
  for (const [index, [name, builder]] of Object.entries(BUILDERS).entries()) {
    await model.setMaterialBuilder(builder);
    if (builder instanceof MMDStandardMaterialBuilder) scene.add(new AmbientLight(0xffffff, 1.2));
    const before = drawRow(index === 0 ? 0 : undefined);
    const changed = (row: Picture[], within: number): string =>
      row.map((picture, view) => picture.countDifferences(before[view], within)).join(', ');
    const handle = showThrough(model, { parts, through, opacity: 0.7 });
    const shown = changed(drawRow(index + 1), 2);
    handle.opacity = 0;
    const unseen = changed(drawRow(), 2);
    handle.dispose();
    lines.push(`${name}: ${shown}; at opacity 0: ${unseen}; once disposed: ${changed(drawRow(), 0)}`);
  }
  return { lines, picture: sheet.toDataURL() };
}
