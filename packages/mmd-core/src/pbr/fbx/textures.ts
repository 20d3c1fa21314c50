import { MMDError } from '@scope/mmd-formats';
import type { Source } from '../../source/source.ts';
import { loadImage } from '../image-loader.ts';
import type { Mapping } from '../mapping.ts';
import type { PbrMap, Placement } from '../pbr-material.ts';
import { readSideFile } from '../scene-source.ts';
import type { FbxFile } from './fbx-file.ts';
import { childNamed, childrenNamed, type FbxNode, propertiesOf, textOf } from './node.ts';

/** Finds the images of an FBX file's textures: embedded in it, or else in its source. */
export class FbxTextures {
  readonly #file: FbxFile;
  readonly #source: Pick<Source, 'findTexture'>;
  readonly #mapping: Mapping;
  /** Of several videos with one path, only one holds the image. */
  readonly #contents = new Map<string, FbxNode>();

  constructor(file: FbxFile, source: Pick<Source, 'findTexture'>, mapping: Mapping) {
    this.#file = file;
    this.#source = source;
    this.#mapping = mapping;
    for (const video of file.objectsOf('Video')) {
      const content = contentOf(video);
      if (content) this.#contents.set(pathOf(video), content);
    }
  }

  /** `model` is one that the texture lies on: its geometry names the UV sets. */
  async load(linked: FbxNode, model: FbxNode): Promise<PbrMap | undefined> {
    const layers =
      linked.name === 'Texture' ? [linked] : this.#file.linksTo(linked, 'Texture').map(({ child }) => child);
    const [texture] = layers;
    if (!texture) return undefined;
    const video = this.#file.linksTo(texture, 'Video')[0]?.child;
    const path = pathOf(video) || pathOf(texture);
    const content = contentOf(video) ?? this.#contents.get(path);
    const properties = propertiesOf(texture);
    if (layers.length > 1) this.#reportDropped(`the texture layers over "${path}"`);
    if (properties.get('Rotation')?.some(Boolean)) this.#reportDropped(`the rotation of texture "${path}"`);

    const name = path.replace(/^.*[\\/]/s, '');
    const read = async () => (content ? this.#bytesOf(content, path) : this.#readBeside(path, name));
    const image = await loadImage({ key: content?.offset ?? path, name, read }, this.#mapping);
    const numberOf = (property: string, index: number, fallback: number) => {
      const value = Number(properties.get(property)?.[index]);
      return Number.isFinite(value) ? value : fallback;
    };
    const [u, v] = [0, 1].map((axis) => ({
      scale: numberOf('Scaling', axis, 1),
      offset: numberOf('Translation', axis, 0),
      wrap: numberOf(axis ? 'WrapModeV' : 'WrapModeU', 0, 0) ? ('clamp' as const) : ('repeat' as const),
    }));
    const placement: Placement = {
      uvSet: Math.max(0, this.#uvSetsOf(model).indexOf(String(properties.get('UVSet')?.[0]))),
      transform: [u.scale, 0, 0, v.scale, u.offset, v.offset],
      flipY: true,
      wrap: [u.wrap, v.wrap],
      pixelated: false,
    };
    return image && { image, placement };
  }

  #uvSetsOf(model: FbxNode): string[] {
    const geometry = this.#file.linksTo(model, 'Geometry')[0]?.child;
    return childrenNamed(geometry, 'LayerElementUV').map((layer) => textOf(layer, 'Name'));
  }

  /** The path is often one on the artist's machine, and the image now lies beside the file. */
  async #readBeside(path: string, name: string): Promise<Uint8Array> {
    const read = (reference: string) => readSideFile(this.#source, reference, this.#mapping);
    try {
      return await read(path);
    } catch (error) {
      if (name === path || !(error instanceof MMDError)) throw error;
      return read(name);
    }
  }

  /** A text file holds the image as lines of Base64. */
  #bytesOf({ values }: FbxNode, path: string): Uint8Array {
    if (values[0] instanceof Uint8Array) return values[0];
    try {
      return Uint8Array.from(values.map((line) => atob(String(line))).join(''), (byte) => byte.charCodeAt(0));
    } catch (cause) {
      throw new MMDError('bad-fbx', `${this.#file.name} holds a damaged copy of "${path}". Export it again.`, {
        cause,
      });
    }
  }

  #reportDropped(what: string): void {
    const message = `${this.#file.name}: ${what} cannot be mapped. Bake it into one plain image.`;
    this.#mapping.report({ code: 'unmapped-texture', message });
  }
}

function pathOf(node: FbxNode | undefined): string {
  return textOf(node, 'RelativeFilename') || textOf(node, 'Filename') || textOf(node, 'FileName');
}

function contentOf(video: FbxNode | undefined): FbxNode | undefined {
  const content = childNamed(video, 'Content');
  const first = content?.values[0];
  return typeof first !== 'number' && first?.length ? content : undefined;
}
