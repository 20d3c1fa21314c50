import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';

const DEMO = fileURLToPath(new URL('..', import.meta.url));
const PACKS = join(DEMO, '../../packs');
const MODULE = 'virtual:bundled-files';

interface Bundle {
  files: Map<string, Uint8Array>;
  /** The exports of the virtual module. `src/bundled-files.d.ts` has their types. */
  facts: Record<string, unknown>;
}

async function generate(): Promise<Bundle> {
  const { module: sample } = await runnerImport<typeof import('@scope/sample')>('@scope/sample', {
    root: DEMO,
    environments: { inline: { resolve: { conditions: ['@scope/source'], noExternal: [/^@scope\//] } } },
  });
  const files = new Map<string, Uint8Array>();
  /** Gives the URL of the first file. */
  const add = (folder: string, ...added: { path: string; bytes: Uint8Array }[]): string => {
    for (const { path, bytes } of added) files.set(`${folder}/${path}`, bytes);
    return `${folder}/${added[0].path}`;
  };

  const packFiles = (await readdir(PACKS, { recursive: true }))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\/.*\.\w+$/.test(path));
  for (const path of packFiles) add('packs', { path, bytes: await readFile(join(PACKS, path)) });

  const facts = {
    CHARACTER_URL: add('sample/character', ...sample.sampleCharacter({ dyed: false })),
    DYE_MASK_URL: `sample/character/${sample.SAMPLE_DYE_MASK}`,
    STAGE_URL: add('sample/stage', ...sample.sampleStage()),
    DANCE_URL: add('sample', { path: 'dance.vmd', bytes: sample.sampleDance() }),
    POSE_URL: add('sample', { path: 'pose.vpd', bytes: sample.samplePose() }),
    PACK_URLS: packFiles.filter((path) => path.endsWith('/pack.json')).map((path) => `packs/${dirname(path)}`),
    SAMPLE_PARTS: sample.SAMPLE_PARTS,
    SAMPLE_DYE_COLORS: sample.SAMPLE_DYE_COLORS,
  };
  return { files, facts };
}

/** Generates the sample's files, and serves or emits them with the shader packs. The page loads them by URL. */
export function bundledFiles(): Plugin {
  let generating: Promise<Bundle> | undefined;
  const bundle = () => (generating ??= generate());
  return {
    name: 'bundled-files',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const facts = Object.entries((await bundle()).facts);
      return facts.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`).join('\n');
    },
    configureServer({ middlewares }) {
      middlewares.use(async ({ url = '' }, response, next) => {
        const bytes = /^\/(sample|packs)\//.test(url) && (await bundle()).files.get(url.slice(1));
        if (bytes) response.setHeader('content-length', bytes.length).end(bytes);
        else next();
      });
    },
    async generateBundle() {
      for (const [fileName, source] of (await bundle()).files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
