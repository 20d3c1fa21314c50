import { MMDError, type Vec3, type Vec4 } from '@scope/mmd-formats';

/** The parts of a glTF file's JSON that mapping reads. */
export interface GltfJson {
  materials?: GltfMaterial[];
  textures?: { source?: number; sampler?: number; extensions?: Record<string, unknown> }[];
  samplers?: { wrapS?: number; wrapT?: number; magFilter?: number }[];
  images?: { name?: string; uri?: string; bufferView?: number }[];
}

/** A glTF material's reference to a texture. */
export interface GltfTextureInfo {
  index: number;
  texCoord?: number;
  extensions?: {
    KHR_texture_transform?: { offset?: number[]; rotation?: number; scale?: number[]; texCoord?: number };
  };
}

/** A material in a glTF file's JSON. */
export interface GltfMaterial {
  name?: string;
  pbrMetallicRoughness?: {
    baseColorFactor?: Vec4;
    baseColorTexture?: GltfTextureInfo;
    metallicFactor?: number;
    roughnessFactor?: number;
    metallicRoughnessTexture?: GltfTextureInfo;
  };
  normalTexture?: GltfTextureInfo & { scale?: number };
  occlusionTexture?: GltfTextureInfo & { strength?: number };
  emissiveFactor?: Vec3;
  emissiveTexture?: GltfTextureInfo;
  alphaMode?: 'OPAQUE' | 'MASK' | 'BLEND';
  alphaCutoff?: number;
  doubleSided?: boolean;
  extensions?: {
    KHR_materials_unlit?: object;
    KHR_materials_pbrSpecularGlossiness?: GltfSpecularGlossiness;
    MSFT_packing_occlusionRoughnessMetallic?: GltfPacking;
  };
}

/** `KHR_materials_pbrSpecularGlossiness`. */
export interface GltfSpecularGlossiness {
  diffuseFactor?: Vec4;
  diffuseTexture?: GltfTextureInfo;
  specularFactor?: Vec3;
  glossinessFactor?: number;
  specularGlossinessTexture?: GltfTextureInfo;
}

/** The packed images of Microsoft's extensions. */
export interface GltfPacking {
  occlusionRoughnessMetallicTexture?: GltfTextureInfo;
  roughnessMetallicOcclusionTexture?: GltfTextureInfo;
  normalTexture?: GltfTextureInfo;
}

/** glTF's numbers for wrap modes and for the filter that does not smooth. */
export const GLTF_SAMPLER = { repeat: 10497, clamp: 33071, mirror: 33648, nearest: 9728 } as const;

/** Gives a coded error for whatever a glTF reader threw. */
export function damagedGltf(fileName: string, cause: unknown): MMDError {
  if (cause instanceof MMDError) return cause;
  const problem = cause instanceof Error ? cause.message : cause;
  return new MMDError('bad-gltf', `${fileName} cannot be read as glTF 2.0 (${problem}). Download or export it again.`, {
    cause,
  });
}
