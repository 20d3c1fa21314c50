export { chromiumLaunchOptions } from './chromium.ts';
export { openPage, type ServedPage } from './page.ts';
