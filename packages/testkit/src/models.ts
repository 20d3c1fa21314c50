import { type MaterialData, type ModelData, type Vec3, writePmx } from '@scope/mmd-formats';
import { bone, material } from './records.ts';
import { type BallOptions, ballShape, type QuadOptions, quadShape, type Shape } from './shapes.ts';

/** An image file beside the model. */
export interface TestImage {
  path: string;
  bytes: Uint8Array;
}

export interface Look extends Partial<Omit<MaterialData, 'texture' | 'sphereTexture' | 'toonTexture'>> {
  /** Levels of 0..255 that show under any light: they become the ambient colour, and the diffuse is black. */
  color?: Vec3;
  alpha?: number;
  texture?: TestImage;
  sphereTexture?: TestImage;
  toonTexture?: TestImage;
  /** The one bone that the part follows. */
  bone?: number;
}

export interface TestPart {
  shape: Shape;
  look: Look;
}

/** A model's data, which a test may change before it saves it, and its images. */
export interface TestModel extends ModelData {
  images: TestImage[];
}

export function quad({ centre, size, normal, uv, facingAway, ...look }: QuadOptions & Look = {}): TestPart {
  return { shape: quadShape({ centre, size, normal, uv, facingAway }), look };
}

export function ball({ centre, radius, segments, ...look }: BallOptions & Look = {}): TestPart {
  return { shape: ballShape({ centre, radius, segments }), look };
}

/** One material for each part, in order, on one bone at the origin. */
export function modelOf(...parts: TestPart[]): TestModel {
  const images: TestImage[] = [];
  const indexOf = (image?: TestImage): number => {
    if (image && !images.includes(image)) images.push(image);
    return image ? images.indexOf(image) : -1;
  };
  const materials = parts.map(({ shape, look: { color, alpha, bone: _, ...look } }, index) => {
    const result = material({
      name: `part${index}`,
      ...(color && { diffuse: [0, 0, 0, 1], ambient: color.map((level) => level / 255) as Vec3 }),
      ...look,
      texture: indexOf(look.texture),
      sphereTexture: indexOf(look.sphereTexture),
      toonTexture: indexOf(look.toonTexture),
      indexCount: shape.indices.length,
    });
    result.diffuse = result.diffuse.with(3, alpha ?? result.diffuse[3]) as MaterialData['diffuse'];
    return result;
  });

  let count = 0;
  const indices = parts.flatMap(({ shape }) => {
    const first = count;
    count += shape.uvs.length / 2;
    return shape.indices.map((index) => first + index);
  });
  const bones = parts.flatMap(({ shape, look }) => Array(shape.uvs.length / 2).fill(look.bone ?? 0));
  return {
    format: 'pmx',
    name: 'model',
    englishName: '',
    comment: '',
    englishComment: '',
    vertices: {
      count,
      positions: Float32Array.from(parts.flatMap(({ shape }) => shape.positions)),
      normals: Float32Array.from(parts.flatMap(({ shape }) => shape.normals)),
      uvs: Float32Array.from(parts.flatMap(({ shape }) => shape.uvs)),
      additionalUvs: [],
      skinKinds: new Uint8Array(count),
      boneIndices: new Uint16Array(count * 4).map((_, slot) => (slot % 4 ? 0 : bones[slot / 4])),
      boneWeights: new Float32Array(count * 4).map((_, slot) => (slot % 4 ? 0 : 1)),
      sdef: null,
      edgeScales: new Float32Array(count).fill(1),
    },
    indices: Uint32Array.from(indices),
    textures: images.map(({ path }) => ({ path })),
    materials,
    bones: [bone('root')],
    morphs: [],
    displayFrames: [],
    rigidBodies: [],
    joints: [],
    softBodies: [],
    diagnostics: [],
    images,
  };
}

/** The model and its images, as a user would drop them. */
export function filesOf(model: TestModel, name = 'model.pmx'): File[] {
  const files = [{ path: name, bytes: writePmx(model) }, ...model.images];
  return files.map(({ path, bytes }) => new File([bytes as BlobPart], path));
}
