import type { AlphaMode, PartKind, RenderMethod, TintMode } from '@scope/mmd-core';
import type { Material, Mesh, Texture } from 'three';
import type { PartState } from '../model/part-state.ts';
import type { CharacterLook } from './character-look.ts';
import type { MaterialValues } from './material-values.ts';

export interface MaterialRecoloring {
  colors: Float32Array;
  /** Each dye's offset; then the gain, and the lifts of the sphere map and the ramp. */
  levels: Float32Array;
}

/** A tint as a shader reads it. It is never changed, so clones share it. */
export interface MaterialTint {
  /** Four sRGB-encoded colours, of which the first `count` are in use. */
  readonly colors: Float32Array;
  /** Under `'recolor'`, what takes their place for one material. */
  readonly recoloringOf?: (material: Material) => MaterialRecoloring;
  readonly count: number;
  readonly mode: TintMode;
  readonly mask: 'alpha' | Texture | null;
  /** The mask is uploaded the other way up from the texture whose UVs it shares. */
  readonly flipMask: boolean;
}

export interface Blending {
  /** What the images need, whatever the material's own alpha. */
  imageMode: AlphaMode;
  renderMethod: RenderMethod;
  /** What the material is set up for now. */
  mode?: AlphaMode | 'add';
  /** Its settings in each mode that it has left, which may be a builder's or the app's own. */
  left?: Partial<Record<AlphaMode | 'add', object>>;
}

/** What the library has written into one material, so that it can be taken back. */
export interface MaterialRecord {
  /** The state of the part that it draws. A material on a plain mesh has a tint of its own here. */
  owner: Pick<PartState, 'tint'> & Partial<PartState>;
  /** On an outline, the state of the part that it surrounds. */
  outlined?: PartState;
  /** How a Standard or Physical material lights a character. */
  look?: CharacterLook;
  /** The `onBeforeRender` that its shaders depend on. */
  beforeRender?: Material['onBeforeRender'];
  /** The app had hidden it before a morph took its alpha to 0. */
  wasHidden?: boolean;
  /** Its glow is its emission. */
  emits?: boolean;
  /** What an override says that its part is. */
  kind?: PartKind;
  /** A model has taken it for one of its parts. */
  isTaken?: boolean;
  blending?: Blending;
  /** What its morphed properties held before. */
  unmorphed?: MaterialValues;
  /** Set on the copy that a tinted plain mesh draws with, since the original may be shared. */
  copyOf?: { original: Material; mesh: Mesh };
}

const RECORD: unique symbol = /* @__PURE__ */ Symbol('MMD material record');

type Recorded = Material & { [RECORD]?: MaterialRecord };

export function recordOf(material: Recorded): MaterialRecord {
  if (!material[RECORD]) Object.defineProperty(material, RECORD, { value: { owner: { tint: null } } });
  return material[RECORD] as MaterialRecord;
}

export function materialTint(material: Recorded): MaterialTint | null {
  return material[RECORD]?.owner.tint ?? null;
}

export function isDyedByAlpha(material: Material): boolean {
  return materialTint(material)?.mask === 'alpha';
}

export function libraryHookOf(material: Recorded): MaterialRecord['beforeRender'] {
  return material[RECORD]?.beforeRender;
}

/** Gives a copy of a material what the library knows of its source. It belongs to no part yet. */
export function copyRecord(copy: Material, source: Material): void {
  const { owner, blending, unmorphed, look, emits, kind, beforeRender, wasHidden } = recordOf(source);
  const own = { owner: { tint: owner.tint }, blending: blending && { ...blending }, unmorphed: { ...unmorphed } };
  Object.assign(recordOf(copy), own, { look, emits, kind, wasHidden }).beforeRender ??= beforeRender;
}
