import { MMDError } from '@scope/mmd-formats';
import { readBinaryFbx } from './binary.ts';
import { checkCurves } from './curves.ts';
import { childNamed, childrenNamed, damagedFbx, type FbxNode, type FbxValue, propertiesOf } from './node.ts';
import { readTextFbx } from './text.ts';

/** FBX 2011. */
const OLDEST_VERSION = 7100;
const UNDERSCORE = 0x5f;

/** One object attached to another, or to one of its properties. */
export interface FbxLink {
  child: FbxNode;
  parent: FbxNode;
  property?: string;
  record: FbxNode;
}

/** An FBX file's objects and the links between them, without geometry or animation. */
export class FbxFile {
  readonly name: string;
  readonly objects: Map<FbxValue, FbxNode>;
  readonly #bytes: Uint8Array;
  readonly #root: FbxNode;
  readonly #links = new Map<FbxNode, FbxLink[]>();

  constructor(bytes: Uint8Array, name: string) {
    const isBinary = new TextDecoder().decode(bytes.subarray(0, 18)) === 'Kaydara FBX Binary';
    const { version, root } = (isBinary ? readBinaryFbx : readTextFbx)(bytes, name);
    if (!version) throw damagedFbx(name, 'is not an FBX file');
    if (version < OLDEST_VERSION) {
      throw new MMDError('fbx-too-old', `${name} is FBX version ${version}. Export it as FBX 2011 (7100) or later.`);
    }
    this.name = name;
    this.#bytes = bytes;
    this.#root = root;
    this.objects = new Map(childNamed(root, 'Objects')?.children.map((object) => [object.values[0], object]));
    for (const object of this.objects.values()) this.#links.set(object, []);
    for (const record of childrenNamed(childNamed(root, 'Connections'), 'C')) {
      const [, childId, parentId, property] = record.values;
      const [child, parent] = [this.objects.get(childId), this.objects.get(parentId)];
      if (child && parent) this.#links.get(parent)?.push({ child, parent, property: property?.toString(), record });
    }
  }

  /** How many metres one unit of the file is. */
  get metresPerUnit(): number {
    const centimetres = Number(propertiesOf(childNamed(this.#root, 'GlobalSettings')).get('UnitScaleFactor')?.[0]);
    return (centimetres > 0 && Number.isFinite(centimetres) ? centimetres : 1) / 100;
  }

  objectsOf(kind: string): FbxNode[] {
    return [...this.objects.values()].filter(({ name }) => name === kind);
  }

  /** The links to an object from objects of these kinds, in file order. */
  linksTo(parent: FbxNode | undefined, ...kinds: string[]): FbxLink[] {
    return (parent && this.#links.get(parent)?.filter(({ child }) => kinds.includes(child.name))) ?? [];
  }

  /** The property values that objects of this kind have unless they give their own. */
  templateOf(kind: string): Map<FbxValue, FbxValue[]> {
    const types = childrenNamed(childNamed(this.#root, 'Definitions'), 'ObjectType');
    const type = types.find(({ values }) => values[0] === kind);
    return propertiesOf(childNamed(type, 'PropertyTemplate'));
  }

  /**
   * Has a loader such as three.js's `FBXLoader` make the scene, from a copy of the file in which the records of
   * textures are renamed. It overlooks them, so it fetches nothing and needs no DOM, except a `window` for cameras.
   */
  parseScene<Scene>(
    loader: { parse(buffer: ArrayBuffer, path: string): Scene },
    { cameras }: { cameras: boolean },
  ): Scene {
    const hidden = [
      ...['Texture', 'LayeredTexture', 'Video'].flatMap((kind) => this.objectsOf(kind)),
      ...[...this.#links.values()]
        .flat()
        .filter(({ child }) => child.name.endsWith('Texture') || (!cameras && isCameraAttribute(child)))
        .map(({ record }) => record),
    ];
    const copy = new Uint8Array(this.#bytes);
    for (const { offset } of hidden) copy[offset] = UNDERSCORE;
    const rotationNodes = this.objectsOf('AnimationCurveNode').filter(({ values }) => /::R$/.test(String(values[1])));
    const rotations = rotationNodes.flatMap((node) => this.linksTo(node, 'AnimationCurve').map(({ child }) => child));
    try {
      checkCurves(this.objectsOf('AnimationCurve'), rotations);
      return loader.parse(copy.buffer, '');
    } catch (cause) {
      throw damagedFbx(this.name, `has a scene that cannot be read (${cause})`, cause);
    }
  }
}

function isCameraAttribute({ name, values }: FbxNode): boolean {
  return name === 'NodeAttribute' && values[2] === 'Camera';
}
