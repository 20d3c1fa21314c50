/** A material that draws something, and what its file says of its shadows. */
export interface VisiblePart {
  index: number;
  castsShadow: boolean;
  receivesShadow: boolean;
}

/** A library in a page, set up as its own guide says, with MMD's camera and one light. */
export interface Contender<Model = unknown> {
  /** Resolves when the library says that the model is loaded. With `bare`, it builds no materials. */
  load(url: string, bare: boolean): Promise<Model>;
  /** Adds a model to the scene, and resolves once its textures and outlines can be drawn. */
  add(model: Model): unknown;
  /** Switches the shadow map on, for the models that are added after it. */
  enableShadows?(parts: VisiblePart[]): void;
  showGroundShadow?(model: Model): void;
  draw(): void;
  read?(bytes: ArrayBuffer): unknown;
  /** Starts a dance on each model, with no physics. The result advances them. */
  dance(models: Model[], url: string): Promise<(seconds: number) => void>;
}

export const CANVAS_SIZE = 512;
export const CAMERA = { fov: 30, height: 10, distance: 45 };
/** The shadow map's side in texels, and the width that it covers. */
export const SHADOW = { mapSize: 2048, width: 50 };
export const BACKGROUND = 0xb8c4d0;
