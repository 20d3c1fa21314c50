/** Ends a vertex shader, once `mvPosition` and `gl_Position` are final. */
export const finishVertex = /* glsl */ `
#include <logdepthbuf_vertex>
#include <clipping_planes_vertex>
#include <fog_vertex>
`;

export const fragmentDeclarations = /* glsl */ `
#include <common>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
`;

/**
 * Writes `diffuseColor`, which holds stored values. It is decoded, and three.js encodes it again for a canvas, so the
 * numbers come out as computed both there and after an output pass.
 */
export const writeStoredColor = /* glsl */ `
gl_FragColor = sRGBTransferEOTF(saturate(diffuseColor));
#include <colorspace_fragment>
#include <fog_fragment>
#include <premultiplied_alpha_fragment>
`;
