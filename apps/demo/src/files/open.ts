import { signal } from '@preact/signals';
import type { MMDModel } from '@scope/mmd-three';
import { addMember, characters, isCharacter, removeMember, selectedActor } from '../cast/cast.ts';
import type { Motion } from '../cast/choices.ts';
import { type Actor, loadActor, loadProp, type Member } from '../cast/members.ts';
import { giveMotions, loadMotion, movesModels, playFromStart } from '../cast/motions.ts';
import { sampleCharacter } from '../cast/sample.ts';
import { closeExhibit } from '../exhibits/show.ts';
import { fail, notices, warn } from '../notices.ts';
import { type Job, runTask } from '../tasks.ts';
import { followCamera, playMusic, playSceneTracks } from '../viewer/clock.ts';
import { currentEngine } from '../viewer/engine.ts';
import { frameScene } from '../viewer/framing.ts';
import { addPack, choosePack } from '../viewer/packs.ts';
import { type Find, findIn, isZip, opensAtOnce, type PickedFile } from './finds.ts';

/** What was found but not opened. */
export const shelf = signal<readonly Find[]>([]);

/** What one drop has brought so far. */
interface Arrivals {
  characters: Actor[];
  motions: Motion[];
}

let sampleHasMadeWay = false;

function partsNamed({ parts }: MMDModel, pattern: RegExp): number[] {
  return parts.flatMap(({ name, index, description }) =>
    pattern.test(`${name} ${description.englishName}`) ? index : [],
  );
}

function warnIfBlank({ name, bounds }: Member): void {
  if (!bounds.min.equals(bounds.max)) return;
  warn(`${name} shows nothing`, [{ code: '', message: 'The file has no surfaces to draw.' }]);
}

function warnIfIdle(motion: Motion, dancers: readonly Actor[]): void {
  const { name, data } = motion;
  if (data.camera || data.light || (movesModels(motion) && dancers.length > 0)) return;
  const message = movesModels(motion)
    ? 'There is no character to play it. Open one, then tick the motion under Scene.'
    : 'It has no keys for a model, a camera or a light.';
  warn(`${name} moves nothing`, [{ code: '', message }]);
}

async function openModel(find: Find, job: Job, arrivals: Arrivals): Promise<void> {
  const actor = await loadActor(find, job);
  const { model } = actor.figure.value;
  warn(`${actor.name} opened with problems`, model.diagnostics);
  warnIfBlank(actor);
  if (isCharacter(actor)) {
    const { choices } = actor;
    choices.hair.value = partsNamed(model, /髪|hair|fringe/i);
    choices.eyes.value = partsNamed(model, /目|眼|瞳|眉|まゆ|まつ|睫|eye|brow|lash/i).filter(
      (index) => !choices.hair.value.includes(index),
    );
    choices.motions.value = characters.value.at(-1)?.choices.motions.value ?? [];
    arrivals.characters.push(actor);
    // Only for the user's first character: after that, she is there because she was asked for.
    if (!sampleHasMadeWay && sampleCharacter.value) removeMember(sampleCharacter.value);
    sampleHasMadeWay = true;
  }
  addMember(actor);
}

async function openPack({ source, entry }: Find, { signal }: Job): Promise<void> {
  const folder = entry.slice(0, entry.lastIndexOf('/') + 1);
  const parent = folder.replace(/[^/]+\/$/, '');
  const paths = source.files?.filter((path) => path.startsWith(folder)) ?? [];
  const read = async (path: string) => ({
    path: path.slice(parent.length),
    data: await source.findFile(path).read({ signal }),
  });
  choosePack(await addPack(await Promise.all(paths.map(read)), signal));
  if (currentEngine().kind === 'webgpu') {
    warn('Shader pack', [{ code: '', message: 'Packs need the WebGL renderer. Choose it under Look.' }]);
  }
}

async function openFind(find: Find, job: Job, arrivals: Arrivals): Promise<void> {
  switch (find.kind) {
    case 'model':
      return openModel(find, job, arrivals);
    case 'prop': {
      const prop = await loadProp(find, job);
      warn(`${prop.name} opened with problems`, prop.scene.diagnostics);
      warnIfBlank(prop);
      return addMember(prop);
    }
    case 'motion':
      arrivals.motions.push(await loadMotion(find, job));
      return;
    case 'music': {
      const bytes = await find.source.findFile(find.entry).read(job);
      return playMusic(find.name, new Blob([bytes as BlobPart]));
    }
    case 'pack':
      return openPack(find, job);
  }
}

/** One bad file does not stop the others. */
async function openFinds(finds: readonly Find[], job: Job): Promise<void> {
  closeExhibit();
  const arrivals: Arrivals = { characters: [], motions: [] };
  for (const find of finds) {
    if (job.signal.aborted) break;
    await openFind(find, job, arrivals).catch((error) => fail(`${find.name} could not be opened`, error));
  }
  const has = (...kinds: Find['kind'][]) => finds.some(({ kind }) => kinds.includes(kind));
  if (has('model', 'prop') && !followCamera.value) frameScene();

  const dances = arrivals.motions.filter(movesModels);
  const chosen = characters.value.find((actor) => actor === selectedActor.value) ?? characters.value.at(-1);
  const dancers = arrivals.characters.length > 0 ? arrivals.characters : [chosen ?? []].flat();
  if (dances.length > 0) for (const dancer of dancers) giveMotions(dancer, dances);
  for (const motion of arrivals.motions) {
    playSceneTracks(motion.name, motion.data);
    warnIfIdle(motion, dancers);
  }
  if (has('motion', 'music')) playFromStart();
}

export function openFromShelf(find: Find): void {
  shelf.value = shelf.value.filter((other) => other !== find);
  runTask(`Opening ${find.name}`, (job) => openFinds([find], job));
}

/** Opens any mix of ZIPs, folders, models, motions, music and packs. */
export function openFiles(picked: Promise<PickedFile[]>): void {
  runTask('Opening the files', async (job) => {
    const files = await picked;
    if (files.length === 0) return;
    notices.value = [];
    const groups = [files.filter((file) => !isZip(file)), ...files.filter(isZip).map((zip) => [zip])];
    const finds: Find[] = [];
    let isReadable = true;
    for (const group of groups.filter(({ length }) => length > 0)) {
      try {
        finds.push(...(await findIn(group, job.signal)));
      } catch (error) {
        isReadable = false;
        fail(`${group[0].data.name} could not be opened`, error);
      }
    }
    if (finds.length === 0 && isReadable) {
      throw new Error(
        `There is nothing to show in ${files[0].data.name}${files.length > 1 ? ' or the other files' : ''}. ` +
          'The studio opens PMX, PMD, BPMX, VMD, VPD, FBX, glTF, music and shader packs, loose or in a folder or ZIP. ' +
          'Unpack a RAR or 7z first, and drop textures together with their model.',
      );
    }
    const atOnce = finds.filter((find) => opensAtOnce(find, finds));
    const others = shelf.value.filter((old) => !finds.some(({ parcel }) => parcel === old.parcel));
    shelf.value = [...finds.filter((find) => !atOnce.includes(find)), ...others];
    await openFinds(atOnce, job);
  });
}
