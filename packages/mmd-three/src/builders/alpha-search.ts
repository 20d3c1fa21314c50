// A chunk of its own, fetched by the first material that has something see-through to look for.
export { evaluateAlpha } from '@scope/mmd-core';
