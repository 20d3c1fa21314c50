import { convertToGlb } from '@scope/mmd-convert';
import { VMDLoader } from '@scope/mmd-three';
import { files } from './given.ts';

const { glb, diagnostics } = await convertToGlb(files, {
  motion: await new VMDLoader().loadAsync('dance.vmd'),
  tints: [{ materials: ['dress'], color: 0xd63a4f }],
});

// The diagnostics say what glTF cannot carry.
console.log(glb.byteLength, diagnostics);
