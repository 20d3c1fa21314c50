// What an app already has when it reaches one of these snippets. The studio shows them without this import.
import type { MMDLight, MMDModel, MMDPlayer } from '@scope/mmd-three';
import type { Mesh, PerspectiveCamera, Raycaster, Scene, WebGLRenderer } from 'three';

export declare const renderer: WebGLRenderer;
export declare const scene: Scene;
export declare const camera: PerspectiveCamera;
export declare const light: MMDLight;
export declare const model: MMDModel;
export declare const player: MMDPlayer;
export declare const raycaster: Raycaster;
export declare const files: File[];
export declare const zip: File;
export declare const face: Mesh;
export declare const pips: Mesh[];
