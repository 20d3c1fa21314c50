import { linearToSrgb } from '@scope/mmd-core';
import { MMDPathTracer } from '@scope/mmd-pathtracer';
import {
  type MaterialBuilder,
  MMDLight,
  MMDLoader,
  MMDPlayer,
  MMDStandardMaterialBuilder,
  MMDToonMaterialBuilder,
  VMDLoader,
} from '@scope/mmd-three';
import { LinearPicture, linearTarget, Picture } from '@scope/testkit/browser';
import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { GradientEquirectTexture, WebGLPathTracer } from 'three-gpu-pathtracer';

export interface Speeds {
  description: string;
  rows: { name: string; rate: number; build: number; refit: number; first: number; level: number }[];
}

export interface Errors {
  description: string;
  rows: { name: string; errors: number[] }[];
}

const SIZE = 128;
const BOUNCES = 3;
const ROUNDS = 5;
const SAMPLES_PER_ROUND = 2;

const PICTURE = 720;
const WINDOW = 48;
const CONVERGED = 320;

const renderer = new WebGLRenderer();
let paths: string[];

export function setModels(...models: string[]): string {
  paths = models;
  const gl = renderer.getContext();
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
}

async function createScene(materialBuilder: MaterialBuilder): Promise<{ scene: Scene; player: MMDPlayer }> {
  // The peer ignores draw ranges, and would copy the whole model for each part.
  const options = { materialBuilder, meshLayout: 'single' } as const;
  const [character, stage] = await Promise.all(
    paths.map((path) => new MMDLoader().loadAsync(`/files/${path}`, undefined, options)),
  );
  const player = new MMDPlayer(character);
  player.play(await new VMDLoader().loadAsync('/files/dance.vmd'));
  player.seek(1);
  const sky = new GradientEquirectTexture(32);
  sky.topColor.setRGB(0.4, 0.5, 0.6);
  sky.bottomColor.setRGB(0.2, 0.2, 0.2);
  sky.update();
  return {
    scene: Object.assign(new Scene(), { environment: sky }).add(stage.root, character.root, new MMDLight()),
    player,
  };
}

function createCamera(): PerspectiveCamera {
  const camera = new PerspectiveCamera(30, 1, 1, 500);
  camera.position.set(0, 12, 45);
  camera.lookAt(0, 9, 0);
  return camera;
}

/** Milliseconds until the GPU has finished the work too. */
async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  const gl = renderer.getContext();
  renderer.setRenderTarget(null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - start;
}

/** How bright the canvas is, which shows that the tracers drew alike. */
function meanLevel(): number {
  const { data } = Picture.of(renderer.domElement);
  return data.reduce((sum, level, i) => sum + (i % 4 < 3 ? level : 0), 0) / (0.75 * data.length);
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

interface Contestant {
  name: string;
  /** Each gives the milliseconds that it took on the CPU to pose the vertices, make the BVH and pack both. */
  build(): Promise<number>;
  refit(): Promise<number>;
  addSamples(count: number): Promise<void>;
}

async function ours(name: string, builder: MaterialBuilder, count: (triangles: number) => void): Promise<Contestant> {
  const { scene, player } = await createScene(builder);
  const camera = createCamera();
  const tracer = new MMDPathTracer(renderer, { maxBounces: BOUNCES, denoise: false, outlines: false });
  const restart = async () => {
    await tracer.renderStill(scene, camera, { samples: 1 });
    count(tracer.stats.triangles);
    return tracer.stats;
  };
  return {
    name,
    async build() {
      // Another order is another list of triangles.
      scene.add(scene.children.find((child) => !('isLight' in child)) ?? scene);
      return (await restart()).buildTime;
    },
    async refit() {
      player.update(1 / 30);
      return (await restart()).refitTime;
    },
    addSamples: (more) => tracer.renderStill(scene, camera, { samples: tracer.samples + more }),
  };
}

async function peer(): Promise<Contestant> {
  const { scene, player } = await createScene(new MMDStandardMaterialBuilder());
  const camera = createCamera();
  // It counts the camera's ray as a bounce.
  const tracer = Object.assign(new WebGLPathTracer(renderer), {
    bounces: BOUNCES + 1,
    renderDelay: 0,
    minSamples: 0,
    fadeDuration: 0,
    rasterizeScene: false,
  });
  tracer.tiles.set(1, 1);
  const addSamples = async (more: number) => {
    tracer.renderSample();
    for (const goal = tracer.samples + more - 1; tracer.samples < Math.max(goal, 1); tracer.renderSample()) {
      if (tracer.samples === 0) await new Promise((resolve) => setTimeout(resolve, 10));
    }
  };
  // setScene also copies the materials and their textures, which is no part of the BVH's cost.
  const { updateMaterials, updateEnvironment, updateLights } = tracer;
  const setScene = async () => {
    Object.assign(tracer, { updateMaterials() {}, updateEnvironment() {}, updateLights() {} });
    const start = performance.now();
    tracer.setScene(scene, camera);
    const took = performance.now() - start;
    for (const update of [updateMaterials, updateEnvironment, updateLights]) update.call(tracer);
    await addSamples(1);
    return took;
  };
  return {
    name: 'three-gpu-pathtracer, PBR materials',
    build() {
      tracer.setScene(new Scene(), camera);
      return setScene();
    },
    refit() {
      player.update(1 / 30);
      return setScene();
    },
    addSamples,
  };
}

export async function measureSpeed(): Promise<Speeds> {
  renderer.setSize(SIZE, SIZE, false);
  let triangles = 0;
  const count = (counted: number) => {
    triangles = counted;
  };
  const contestants = [
    await ours('ours, PBR materials', new MMDStandardMaterialBuilder(), count),
    await peer(),
    await ours('ours, MMD materials', new MMDToonMaterialBuilder(), count),
  ];
  const results = [];
  for (const contestant of contestants) {
    results.push({
      contestant,
      first: await time(contestant.build),
      builds: [] as number[],
      refits: [] as number[],
      samples: [] as number[],
      level: 0,
    });
  }
  // In turns, so that a busy machine slows all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const result of results) {
      const { contestant, builds, refits, samples } = result;
      await time(async () => builds.push(await contestant.build()));
      await time(async () => refits.push(await contestant.refit()));
      samples.push(await time(() => contestant.addSamples(SAMPLES_PER_ROUND)));
      result.level = meanLevel();
    }
  }
  return {
    description: `${triangles} triangles, ${SIZE}×${SIZE} pixels, ${BOUNCES} bounces, sun and sky. Medians of ${ROUNDS} rounds.`,
    rows: results.map(({ contestant: { name }, first, builds, refits, samples, level }) => ({
      name,
      level,
      first,
      rate: (1000 * SAMPLES_PER_ROUND) / median(samples),
      build: median(builds),
      refit: median(refits),
    })),
  };
}

/** A grid of windows stands for the whole picture, which would take hours to converge with no GPU. */
export async function measureErrors(): Promise<Errors> {
  const { scene } = await createScene(new MMDToonMaterialBuilder());
  const camera = createCamera();
  const tracer = new MMDPathTracer(renderer, { outlines: false });
  const target = linearTarget(WINDOW);
  renderer.setRenderTarget(target);
  const levelOf = (light: number): number => 255 * linearToSrgb(Math.min(light, 1));
  const rows: Errors['rows'] = [];
  for (const [row, y] of ['top', 'middle', 'bottom'].entries()) {
    for (const [column, x] of ['left', 'centre', 'right'].entries()) {
      const [left, top] = [column, row].map((cell) => ((cell + 0.5) * PICTURE) / 3 - WINDOW / 2);
      camera.setViewOffset(PICTURE, PICTURE, left, top, WINDOW, WINDOW);
      const lightAt = async (samples: number, denoise: boolean) => {
        tracer.settings.denoise = denoise;
        await tracer.renderStill(scene, camera, { samples });
        return LinearPicture.read(renderer, target).pixels.flat();
      };
      const [raw16, denoised16] = [await lightAt(16, false), await lightAt(16, true)];
      const [raw64, all] = [await lightAt(64, false), await lightAt(64 + CONVERGED, false)];
      // Without the first 64 samples, which would draw it towards the pictures that are judged.
      const converged = all.map((light, i) => (light * (64 + CONVERGED) - raw64[i] * 64) / CONVERGED);
      const errorOf = (picture: number[]) =>
        Math.sqrt(
          picture.reduce((sum, light, i) => sum + (levelOf(light) - levelOf(converged[i])) ** 2, 0) / picture.length,
        );
      rows.push({ name: `${y} ${x}`, errors: [raw16, raw64, denoised16].map(errorOf) });
    }
  }
  const overall = [0, 1, 2].map((i) =>
    Math.sqrt(rows.reduce((sum, { errors }) => sum + errors[i] ** 2, 0) / rows.length),
  );
  return {
    description: `RMS error in levels of 255 against ${CONVERGED} other samples, in pt: ${WINDOW}-pixel windows of a ${PICTURE}-pixel picture.`,
    rows: [...rows, { name: 'all', errors: overall }],
  };
}
