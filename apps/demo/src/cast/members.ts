import { type Signal, signal } from '@preact/signals';
import type { MMDModel, SourceInput } from '@scope/mmd-three';
import type { PbrScene } from '@scope/mmd-three/pbr';
import { Box3, Group } from 'three';
import { type Job, loadOptions } from '../tasks.ts';
import { currentEngine, type Engine } from '../viewer/engine.ts';
import { Choices } from './choices.ts';
import { Figure } from './figure.ts';

const METRES_PER_MMD_UNIT = 0.08;

/** How to read ZIP names that lack the UTF-8 flag. */
export const zipEncoding = signal('shift_jis');

/** Where a model came from. It is kept so as to load it again for another renderer, and to convert it. */
export interface Origin {
  name: string;
  input: SourceInput;
  entry?: string;
  /** The encoding under which `entry` was listed. */
  encoding?: string;
}

interface Placed {
  origin: Origin;
  name: string;
  /** Holds the model, and carries the user's placing of it. */
  holder: Group;
  /** At rest, before that placing. */
  bounds: Box3;
  x: Signal<number>;
  size: Signal<number>;
}

/** An MMD model: a character or a stage. */
export interface Actor extends Placed {
  kind: 'actor';
  choices: Choices;
  figure: Signal<Figure>;
}

/** An FBX or glTF scene. */
export interface Prop extends Placed {
  kind: 'prop';
  scene: PbrScene;
}

export type Member = Actor | Prop;

function place(origin: Origin, name: string, root: Group): Placed {
  const holder = new Group().add(root);
  const bounds = new Box3().setFromObject(holder);
  // An empty box has infinite corners, which would carry the line and the camera off with them.
  if (bounds.isEmpty()) bounds.expandByPoint(holder.position);
  return { origin, name, holder, bounds, x: signal(0), size: signal(1) };
}

function displayName({ data }: MMDModel, fallback: string): string {
  return data.name.trim() || data.englishName.trim() || fallback;
}

export async function loadFigure(
  { name, input, ...where }: Origin,
  choices: Choices,
  job: Job,
  engine: Engine = currentEngine(),
  materialBuilder = engine.builder.peek(),
): Promise<Figure> {
  const options = { ...where, ...loadOptions(job, name), materialBuilder };
  return new Figure(await new engine.library.MMDLoader().parseAsync(input, options), engine, choices, materialBuilder);
}

export async function loadActor(origin: Origin, job: Job): Promise<Actor> {
  const choices = new Choices();
  const figure = await loadFigure(origin, choices, job);
  const { model } = figure;
  return {
    kind: 'actor',
    ...place(origin, displayName(model, origin.name), model.root),
    choices,
    figure: signal(figure),
  };
}

export async function loadProp(origin: Origin, job: Job): Promise<Prop> {
  const { name, input, ...where } = origin;
  const options = { ...where, ...loadOptions(job, name) };
  const { PbrSceneLoader } = await import('@scope/mmd-three/pbr');
  const scene = await new PbrSceneLoader().parseAsync(input, options);
  scene.root.scale.multiplyScalar(scene.metresPerUnit / METRES_PER_MMD_UNIT);
  scene.root.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true }));
  return { kind: 'prop', ...place(origin, name, scene.root), scene };
}
