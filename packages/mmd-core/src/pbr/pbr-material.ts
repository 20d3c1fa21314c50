import type { Vec3 } from '@scope/mmd-formats';
import type { DecodedImage } from '../image/image.ts';

/** Pixels with a name, and the file that they came from unless they were computed. */
export interface PbrImage extends DecodedImage {
  name: string;
  file?: Uint8Array;
}

/** What a map shows outside 0..1. */
export type Wrap = 'repeat' | 'clamp' | 'mirror';

/** (u, v) becomes (a·u + c·v + e, b·u + d·v + f). */
export type UvTransform = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** How an image lies on a mesh. */
export interface Placement {
  uvSet: number;
  transform: UvTransform;
  /** v runs up the image, as in FBX. In glTF and MMD it runs down. */
  flipY: boolean;
  wrap: readonly [u: Wrap, v: Wrap];
  /** Magnified without smoothing. */
  pixelated: boolean;
}

/** An image, and how it lies on the mesh. */
export interface PbrMap {
  image: PbrImage;
  placement: Placement;
}

/** Maps multiply their factors, and use glTF's channels. */
export interface PbrMaps<Map = PbrMap> {
  /** sRGB, with alpha. */
  map: Map | null;
  /** In B. */
  metalnessMap: Map | null;
  /** In G. */
  roughnessMap: Map | null;
  /** In R. */
  aoMap: Map | null;
  normalMap: Map | null;
  /** sRGB. */
  emissiveMap: Map | null;
}

/** The terms that MMD, FBX and glTF materials all come to. Colours are linear. */
export interface PbrValues {
  unlit: boolean;
  color: Vec3;
  opacity: number;
  metalness: number;
  roughness: number;
  emissive: Vec3;
  normalScale: number;
  aoMapIntensity: number;
  transparent: boolean;
  /** Texels of less alpha are cut out. */
  alphaTest: number;
  depthWrite: boolean;
  doubleSided: boolean;
  /** Use the mesh's vertex colours, if it has any. */
  vertexColors: boolean;
}

/** A whole material in PBR terms, for any engine. `Map` is whatever stands for a texture. */
export interface PbrMaterial<Map = PbrMap> extends PbrValues, PbrMaps<Map> {
  name: string;
}

/** glTF's cutoff for a masked material that gives none. */
export const DEFAULT_ALPHA_TEST = 0.5;

/** Where an image lies unless its file says otherwise. */
export const PLAIN_PLACEMENT: Placement = {
  uvSet: 0,
  transform: [1, 0, 0, 1, 0, 0],
  flipY: false,
  wrap: ['repeat', 'repeat'],
  pixelated: false,
};

/** Matt, white, opaque and without maps, apart from the given fields. */
export function pbrMaterial<Map = PbrMap>(fields: Partial<PbrMaterial<Map>>): PbrMaterial<Map> {
  return {
    name: '',
    unlit: false,
    color: [1, 1, 1],
    opacity: 1,
    metalness: 0,
    roughness: 1,
    emissive: [0, 0, 0],
    normalScale: 1,
    aoMapIntensity: 1,
    transparent: false,
    alphaTest: 0,
    depthWrite: !fields.transparent,
    doubleSided: false,
    vertexColors: true,
    map: null,
    metalnessMap: null,
    roughnessMap: null,
    aoMap: null,
    normalMap: null,
    emissiveMap: null,
    ...fields,
  };
}
