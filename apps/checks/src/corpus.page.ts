import {
  type Diagnostic,
  MMDError,
  MMDLight,
  type MMDModel,
  MMDPhysicalMaterialBuilder,
  MMDStandardMaterialBuilder,
  MMDToonMaterialBuilder,
  RenderMethod,
} from '@scope/mmd-three';
import { createRenderer, type Picture, render, sceneOf } from '@scope/testkit/browser';
import { AmbientLight, Box3, PerspectiveCamera, Vector3 } from 'three';
import { loadFolder } from './load-folder.ts';

export interface Sheet {
  summary: string;
  diagnostics: Diagnostic[];
  picture?: string;
}

const renderer = await createRenderer({ antialias: true });

function camerasFor(model: MMDModel): PerspectiveCamera[] {
  const box = new Box3().setFromObject(model.root);
  const centre = box.getCenter(new Vector3());
  const extent = Math.max(...box.getSize(new Vector3()), 0.1);
  const bone = (name: string) => model.skeleton.getBoneByName(name)?.getWorldPosition(new Vector3());
  const face = bone('左目')?.setX(0) ?? bone('頭') ?? centre;
  const look = (target: Vector3, from: Vector3, distance: number): PerspectiveCamera => {
    const camera = new PerspectiveCamera(30, 1, distance / 10, extent * 10);
    camera.position.copy(from).setLength(distance).add(target);
    camera.lookAt(target);
    return camera;
  };
  return [
    look(centre, new Vector3(0, 0, 1), extent * 2.1),
    look(centre, new Vector3(1, 0, 0.1), extent * 2.1),
    look(centre, new Vector3(-0.7, 0.3, 1), extent * 2.1),
    look(face, new Vector3(0.15, 0, 1), extent * 0.4),
  ];
}

export async function drawSheet(entry: string, paths: string[], size: number, toonOnly: boolean): Promise<Sheet> {
  const model = await loadFolder(entry, paths).catch((error) =>
    error instanceof MMDError ? error : Promise.reject(error),
  );
  if (model instanceof MMDError)
    return { summary: 'refused', diagnostics: [{ code: model.code, message: model.message }] };

  const cameras = camerasFor(model);
  const light = new MMDLight().fitShadow(model.root);
  const scene = sceneOf([model.root, light], 0xb8c4d0);
  const builders = toonOnly
    ? []
    : [new MMDStandardMaterialBuilder(), new MMDPhysicalMaterialBuilder({ outlines: true })];
  const sheet = Object.assign(document.createElement('canvas'), {
    width: size * 4,
    height: size * (1 + builders.length),
  });
  const drawRow = (row?: number): Picture[] =>
    cameras.map((camera, column) => {
      light.castShadow = column === 2;
      const picture = render(scene, { camera, size, renderer, shadows: true });
      if (row !== undefined) sheet.getContext('2d')?.drawImage(renderer.domElement, column * size, row * size);
      return picture;
    });

  const { diagnostics } = structuredClone({ diagnostics: model.diagnostics });
  const blended = model.parts.filter(({ alphaMode }) => alphaMode === 'blend').length;
  const evaluated = drawRow(0);
  await model.setMaterialBuilder(new MMDToonMaterialBuilder({ renderMethod: RenderMethod.DepthWriteAlphaBlending }));
  const changed = drawRow().map((picture, view) => picture.countDifferences(evaluated[view], 1));
  scene.add(new AmbientLight(0xffffff, 1.2));
  for (const [i, builder] of builders.entries()) {
    await model.setMaterialBuilder(builder);
    drawRow(i + 1);
  }
  model.dispose();
  light.dispose();
  const summary = `${blended} of ${model.parts.length} parts blend; pixels changed by blending all: ${changed.join(', ')}`;
  return { summary, diagnostics, picture: sheet.toDataURL() };
}
