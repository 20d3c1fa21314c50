import { library } from '../../tsdown.base.ts';

// Only glTF-Transform's NodeIO imports these, and it is shaken out.
export default { ...library, deps: { ...library.deps, neverBundle: [/^node:/] } };
