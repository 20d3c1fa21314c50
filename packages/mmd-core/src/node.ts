export { openPath } from './source/open-path.ts';
