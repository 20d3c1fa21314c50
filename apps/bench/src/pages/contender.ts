/** A library in a page, set up as its own guide says, with MMD's camera and one light. */
export interface Contender<Model = unknown> {
  /** Resolves when the library says that the model is loaded. With `bare`, it builds no materials. */
  load(url: string, bare: boolean): Promise<Model>;
  /** Adds a model to the scene, and resolves once its textures and outlines can be drawn. */
  add(model: Model): unknown;
  draw(): void;
  read(bytes: ArrayBuffer): unknown;
  /** Starts a dance on each model, with no physics. The result advances them. */
  dance(models: Model[], url: string): Promise<(seconds: number) => void>;
}

export const CANVAS_SIZE = 512;
export const CAMERA = { fov: 30, height: 10, distance: 45 };
export const BACKGROUND = 0xb8c4d0;
