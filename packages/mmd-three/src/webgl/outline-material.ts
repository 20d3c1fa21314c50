import { type Camera, Color, type Object3D, type Scene, type WebGLRenderer } from 'three';
import { BLEND_IN_ORDER } from '../materials/blending.ts';
import { type MMDOutlineMaterialParameters, OUTLINE_STATE } from '../materials/outline-properties.ts';
import { outlineUnit } from '../materials/outline-width.ts';
import { liveUniform, writeStored } from '../materials/uniforms.ts';
import { MMDShaderMaterial } from './mmd-shader-material.ts';
import { finishVertex, fragmentDeclarations, writeStoredColor } from './shaders/common.ts';
import { posedVertex, posedVertexDeclarations } from './shaders/skinning.ts';

const vertexShader = /* glsl */ `
#undef FLIP_SIDED
${posedVertexDeclarations}
uniform float mmdOutlineWidth;

void main() {
  ${posedVertex}
  mvPosition.xyz += N * (mmdOutlineWidth * (1. + mmdVertex.y) - mmdVertex.z * length(modelMatrix[0].xyz));
  gl_Position = projectionMatrix * mvPosition;
  ${finishVertex}
}
`;

const fragmentShader = /* glsl */ `
${fragmentDeclarations}
uniform vec4 mmdOutlineColor;

void main() {
  vec4 diffuseColor = mmdOutlineColor;
  #include <clipping_planes_fragment>
  #include <logdepthbuf_fragment>
  ${writeStoredColor}
}
`;

const stored = /* @__PURE__ */ new Float32Array(4);

/** MMD's edge: a mesh's back faces in one flat colour, pushed out along their normals. */
export class MMDOutlineMaterial extends MMDShaderMaterial {
  color: Color = new Color(0x000000);
  /** MMD's edge size. At 1, the line is about 0.16% of the picture's height. */
  size = 1;

  constructor(parameters?: MMDOutlineMaterialParameters) {
    super(vertexShader, fragmentShader, false);
    this.uniforms.mmdOutlineColor = liveUniform(() => writeStored(stored, 0, this.color, this.opacity));
    this.uniforms.mmdOutlineWidth = { value: 0 };
    Object.assign(this, BLEND_IN_ORDER, OUTLINE_STATE, { type: 'MMDOutlineMaterial' });
    this.setValues(parameters);
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    _geometry: unknown,
    object: Object3D,
  ): void {
    super.onBeforeRender(renderer, scene, camera);
    const width = this.size * outlineUnit(object, camera);
    // three.js skips the uniforms when one material draws twice in a row.
    this.uniformsNeedUpdate ||= width !== this.uniforms.mmdOutlineWidth.value;
    this.uniforms.mmdOutlineWidth.value = width;
  }

  override copy(source: this): this {
    this.color.copy(source.color);
    this.size = source.size;
    return super.copy(source);
  }
}
