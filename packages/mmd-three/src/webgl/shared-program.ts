// A trick for speed that leans on the inside of three.js.
//
// three.js compiles a program for each mix of a material's `map`, `side` and blending, though the toon shader takes
// those as uniforms: four to six for a character, where one will do. So while three.js works out a program's key, these
// properties read as plain. That lasts from its read of `precision` to its call of `customProgramCacheKey`, and no code
// of an app's runs in between. It takes the benchmark's first frame from 2.1 s to 1.4 s, on SwiftShader.
import { BackSide, FrontSide, type Material, NormalBlending } from 'three';
import { MMDShaderMaterial } from './mmd-shader-material.ts';

const PLAIN = { map: null, side: FrontSide, blending: NormalBlending, transparent: false, alphaTest: 0 };

/** Tells three's read of `precision` from an app's. It lasts from `onBeforeRender` until the program is chosen. */
let isDrawing = false;
let isCompiling = false;
let endsWithTask = false;
let restore: (() => void) | null = null;

function endLookup(): void {
  restore?.();
  restore = null;
}

/** In case an error, or an app's hook on the renderer, keeps a draw from happening. */
function endTask(): void {
  isDrawing = endsWithTask = false;
  endLookup();
}

/** Runs a call of `renderer.compile`, which has no hook before its look-ups, so that it too shares programs. */
export function sharingPrograms<T>(compile: () => T): T {
  isCompiling = true;
  try {
    return compile();
  } finally {
    isCompiling = false;
    endLookup();
  }
}

/** A material whose shader is the same whatever its `map`, `side` and blending. */
export abstract class SharedProgramMaterial extends MMDShaderMaterial {
  /** @internal */
  declare _precision: Material['precision'];
  /** @internal */
  declare _uniformsGroups: never[];

  /** A plain `renderer.compile` has made three's own variant for it, and the first frame must find that one. */
  #keepsVariant = false;

  /** @internal */
  override get precision(): Material['precision'] {
    if (isDrawing || isCompiling) this.readAsPlain();
    return this._precision;
  }

  /** @internal */
  override set precision(precision: Material['precision']) {
    this._precision = precision;
  }

  /** @internal three.js reads it for each draw, once the program is chosen. */
  override get uniformsGroups(): never[] {
    isDrawing = false;
    endLookup();
    return this._uniformsGroups;
  }

  /** @internal */
  override set uniformsGroups(groups: never[]) {
    this._uniformsGroups = groups;
  }

  override onBeforeRender(...draw: Parameters<MMDShaderMaterial['onBeforeRender']>): void {
    super.onBeforeRender(...draw);
    // A subclass's hook goes on after this one, and may itself read `precision`, as `clone` does.
    isDrawing = this.hasStockHooks();
    if (!endsWithTask) queueMicrotask(endTask);
    endsWithTask = true;
  }

  /** @internal A copy reads `precision` too, and an app may make one during a draw. */
  override copy(source: this): this {
    const before = [isDrawing, isCompiling];
    isDrawing = isCompiling = false;
    super.copy(source);
    [isDrawing, isCompiling] = before;
    return this;
  }

  override customProgramCacheKey(): string {
    this.#keepsVariant = !restore;
    endLookup();
    return super.customProgramCacheKey();
  }

  /** @internal Whether all of its shader code and hooks are the library's. An app's may depend on three's variants. */
  protected abstract hasStockHooks(): boolean;

  /** @internal `this` may be a view of the material, which has no private fields. */
  private readAsPlain(): void {
    const { viewOf: source = this } = this as { viewOf?: SharedProgramMaterial };
    if (restore || (source.#keepsVariant && !isCompiling) || !source.hasStockHooks()) return;
    // Setting `alphaTest` counts up the version, so that is written last.
    const { map, side, blending, transparent, alphaTest, version } = this as this & { map?: unknown };
    // A material of back faces alone has its normals turned over, which is compiled in.
    Object.assign(this, PLAIN, side === BackSide && { side }, { version });
    restore = () => Object.assign(this, { map, side, blending, transparent, alphaTest, version });
  }
}
