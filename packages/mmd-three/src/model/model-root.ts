import { Group } from 'three';

/** A model's top object. three.js updates it before each render, which is when a model catches up with its morphs. */
export class ModelRoot extends Group {
  readonly refresh: () => void;

  constructor(refresh: () => void) {
    super();
    this.refresh = refresh;
  }

  override updateMatrixWorld(force?: boolean): void {
    this.refresh();
    super.updateMatrixWorld(force);
  }

  override updateWorldMatrix(updateParents: boolean, updateChildren: boolean, force?: boolean): boolean {
    this.refresh();
    return super.updateWorldMatrix(updateParents, updateChildren, force);
  }

  /** Cloning an object tree gives a stock group. Use `model.clone()` for one with its own pose and morphs. */
  override clone(recursive?: boolean): this {
    return new Group().copy(this, recursive) as this;
  }
}
