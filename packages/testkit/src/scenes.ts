import { encodeBinaryFbx, encodeTextFbx, type FbxRecord } from './fbx-encoding.ts';
import type { TestImage } from './models.ts';

type Properties = Record<string, number | string | number[]>;

export interface FbxTexture {
  image: TestImage;
  /** Leaves the image out of the file, which then only names it. */
  beside?: boolean;
  properties?: Properties;
}

export interface FbxMaterial {
  name?: string;
  shading?: string;
  properties?: Properties;
  /** By the property that each is attached to. */
  textures?: Record<string, FbxTexture>;
}

export interface FbxOptions {
  /** A square of 2 by 2 units for each, side by side along x, in one mesh. The first is centred on the origin. */
  materials?: FbxMaterial[];
  template?: Properties;
  /** A bone `arm` at y = 1 holds every vertex, and rises by 4 in a second, while a shape `lean` moves the first vertex by 3 in x. */
  animated?: boolean;
  camera?: boolean;
  binary?: boolean;
  version?: number;
}

function properties70(properties: Properties = {}): FbxRecord {
  const typeOf = (name: string, value: Properties[string]) => {
    if (name.startsWith('Lcl')) return name;
    return Array.isArray(value) ? 'Color' : typeof value === 'string' ? 'KString' : 'Number';
  };
  const entries = Object.entries(properties);
  return [
    'Properties70',
    [],
    entries.map(([name, value]) => ['P', [name, typeOf(name, value), '', 'A', ...[value].flat()]]),
  ];
}

/** An FBX file in centimetres, whose mesh has the UV sets `first` and `second`. */
export function fbxFile(options: FbxOptions = {}): Uint8Array {
  const { materials = [{}], version = 7400 } = options;
  const objects: FbxRecord[] = [];
  const links: FbxRecord[] = [];
  const link = (child: bigint, parent: bigint, property?: string) =>
    links.push(['C', property ? ['OP', child, parent, property] : ['OO', child, parent]]);
  const add = (kind: string, name: string, type: string, children: FbxRecord[], parent: bigint, property?: string) => {
    const id = BigInt(1000 + objects.length);
    objects.push([kind, [id, `${kind}::${name}`, type], children]);
    link(id, parent, property);
    return id;
  };
  const layer = (kind: string, index: number, mapping: string, ...data: FbxRecord[]): FbxRecord => [
    `LayerElement${kind}`,
    [index],
    [['MappingInformationType', [mapping]], ['ReferenceInformationType', ['Direct']], ...data],
  ];
  const each = (numbers: (square: number) => number[]) => materials.flatMap((_, square) => numbers(square));

  const model = add('Model', 'squares', 'Mesh', [properties70()], 0n);
  const uvSet = (name: string, index: number) =>
    layer('UV', index, 'ByVertice', ['Name', [name]], ['UV', [each(() => [0, 0, 1, 0, 1, 1, 0, 1])]]);
  const shape: FbxRecord[] = [
    ['Vertices', [each((n) => [2 * n - 1, -1, 0, 2 * n + 1, -1, 0, 2 * n + 1, 1, 0, 2 * n - 1, 1, 0])]],
    ['PolygonVertexIndex', [Int32Array.from(each((n) => [4 * n, 4 * n + 1, 4 * n + 2, ~(4 * n + 3)]))]],
    layer('Normal', 0, 'ByPolygon', ['Normals', [each(() => [0, 0, 1])]]),
    layer('Material', 0, 'ByPolygon', ['Materials', [Int32Array.from(each((n) => [n]))]]),
    ...['first', 'second'].map(uvSet),
  ];
  const geometry = add('Geometry', 'squares', 'Mesh', shape, model);

  for (const { name = 'paint', shading = 'phong', properties, textures = {} } of materials) {
    const material = add('Material', name, '', [['ShadingModel', [shading]], properties70(properties)], model);
    for (const [property, { image, beside, properties: placement }] of Object.entries(textures)) {
      const path: FbxRecord = ['RelativeFilename', [image.path]];
      const texture = add('Texture', property, '', [path, properties70(placement)], material, property);
      add('Video', property, 'Clip', beside ? [path] : [path, ['Content', [image.bytes]]], texture);
    }
  }

  if (options.camera) add('NodeAttribute', 'lens', 'Camera', [properties70()], add('Model', 'eye', 'Camera', [], 0n));
  if (options.animated) {
    const corners = Int32Array.from(each((n) => [4 * n, 4 * n + 1, 4 * n + 2, 4 * n + 3]));
    const bone = add('Model', 'arm', 'LimbNode', [properties70({ 'Lcl Translation': [0, 1, 0] })], 0n);
    const binding: FbxRecord[] = [
      ['Indexes', [corners]],
      ['Weights', [Array.from(corners, () => 1)]],
      ['TransformLink', [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1]]],
    ];
    link(bone, add('Deformer', 'arm', 'Cluster', binding, add('Deformer', 'skin', 'Skin', [], geometry)));
    const shapes = add('Deformer', 'shapes', 'BlendShape', [], geometry);
    const channel = add('Deformer', 'lean', 'BlendShapeChannel', [['FullWeights', [[100]]]], shapes);
    add(
      'Geometry',
      'lean',
      'Shape',
      [
        ['Indexes', [Int32Array.of(0)]],
        ['Vertices', [[3, 0, 0]]],
      ],
      channel,
    );

    const take = add('AnimationLayer', 'base', '', [], add('AnimationStack', 'wave', '', [], 0n));
    const animate = (name: string, target: bigint, property: string, part: string, values: number[]) => {
      const node = add('AnimationCurveNode', name, '', [], take);
      link(node, target, property);
      const oneSecond = 46186158000n;
      add(
        'AnimationCurve',
        '',
        '',
        [
          ['KeyTime', [BigInt64Array.of(0n, oneSecond)]],
          ['KeyValueFloat', [values]],
        ],
        node,
        part,
      );
    };
    animate('T', bone, 'Lcl Translation', 'd|Y', [1, 5]);
    animate('DeformPercent', channel, 'DeformPercent', 'd|DeformPercent', [0, 100]);
  }

  const records: FbxRecord[] = [
    ['FBXHeaderExtension', [], [['FBXVersion', [version]]]],
    ['GlobalSettings', [], [properties70({ UnitScaleFactor: 1 })]],
    [
      'Definitions',
      [],
      [['ObjectType', ['Material'], [['PropertyTemplate', ['FbxSurfacePhong'], [properties70(options.template)]]]]],
    ],
    ['Objects', [], objects],
    ['Connections', [], links],
  ];
  return options.binary ? encodeBinaryFbx(records, version) : encodeTextFbx(records);
}

/**
 * A `.gltf` file of one square, 2 by 2 and centred on the origin, with this material and red vertex colours if asked for.
 * Texture i shows image i, which the file names by its path. `fields` go in at the top level.
 */
export function gltfFile(
  material: object,
  images: TestImage[] = [],
  { colored = false, ...fields }: Record<string, unknown> = {},
): Uint8Array {
  const corners = [
    [-1, 1],
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, -1],
    [1, 1],
  ];
  const numbers = Float32Array.from(corners.flatMap(([x, y]) => [x, y, 0, 0, 0, 1, (x + 1) / 2, (1 - y) / 2, 1, 0, 0]));
  const accessor = (type: string, offset: number) => ({
    bufferView: 0,
    byteOffset: offset * 4,
    componentType: 5126,
    count: 6,
    type,
  });
  const attributes = { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2, ...(colored ? { COLOR_0: 3 } : {}) };
  const base64 = btoa(String.fromCharCode(...new Uint8Array(numbers.buffer)));
  const json = {
    asset: { version: '2.0' },
    extensionsUsed: [...new Set(JSON.stringify(material).match(/(KHR|MSFT)_\w+/g))],
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes, material: 0 }] }],
    materials: [{ name: 'paint', ...material }],
    textures: images.map((_, source) => ({ source })),
    images: images.map(({ path }) => ({ uri: encodeURI(path) })),
    accessors: [
      { ...accessor('VEC3', 0), min: [-1, -1, 0], max: [1, 1, 0] },
      accessor('VEC3', 3),
      accessor('VEC2', 6),
      accessor('VEC3', 8),
    ],
    bufferViews: [{ buffer: 0, byteLength: numbers.byteLength, byteStride: 44 }],
    buffers: [{ byteLength: numbers.byteLength, uri: `data:application/octet-stream;base64,${base64}` }],
    ...fields,
  };
  return new TextEncoder().encode(JSON.stringify(json));
}

/** A list of files as `openSource` takes it. Anything but bytes is saved as JSON. */
export function namedFiles(
  files: Record<string, unknown>,
  images: TestImage[] = [],
): { path: string; data: Uint8Array }[] {
  const dataOf = (content: unknown) =>
    content instanceof Uint8Array ? content : new TextEncoder().encode(JSON.stringify(content));
  return [
    ...Object.entries(files).map(([path, content]) => ({ path, data: dataOf(content) })),
    ...images.map(({ path, bytes }) => ({ path, data: bytes })),
  ];
}
