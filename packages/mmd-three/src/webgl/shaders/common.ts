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
 * Writes `diffuseColor`, which holds stored values. For any target but an sRGB canvas it is decoded first, so the
 * numbers also come out as computed after an output pass.
 */
export const writeStoredColor = /* glsl */ `
gl_FragColor = saturate(diffuseColor);
#ifndef MMD_SRGB_OUTPUT
gl_FragColor = sRGBTransferEOTF(gl_FragColor);
#include <colorspace_fragment>
#endif
#include <fog_fragment>
#include <premultiplied_alpha_fragment>
`;
