/** Made by `plugins/bundled-files.ts`. URLs count from the page. */
declare module 'virtual:bundled-files' {
  export const CHARACTER_URL: string;
  export const DYE_MASK_URL: string;
  export const STAGE_URL: string;
  export const DANCE_URL: string;
  export const POSE_URL: string;
  export const PACK_URLS: string[];
  export const SAMPLE_PARTS: typeof import('@scope/sample').SAMPLE_PARTS;
  export const SAMPLE_DYE_COLORS: typeof import('@scope/sample').SAMPLE_DYE_COLORS;
}
