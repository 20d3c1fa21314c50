import { DYE_MASK_URL, SAMPLE_PARTS } from 'virtual:bundled-files';
import { convertToGlb, type ExportTint } from '@scope/mmd-convert';
import { Color } from 'three';
import type { Choices, Motion } from '../cast/choices.ts';
import type { Member } from '../cast/members.ts';
import { warn } from '../notices.ts';
import type { Job } from '../tasks.ts';
import { download } from './download.ts';

const hex = (color: string): number => new Color(color).getHex();

async function tintsOf({ costume, dyes }: Choices): Promise<ExportTint[]> {
  const tints: ExportTint[] = [];
  if (costume.value) {
    const mask = new Uint8Array(await (await fetch(DYE_MASK_URL)).arrayBuffer());
    tints.push({ materials: SAMPLE_PARTS.costume, colors: costume.value.map(hex), mask });
  }
  for (const [index, dye] of Object.entries(dyes.value)) {
    if (dye) tints.push({ materials: [Number(index)], color: hex(dye.color), mode: dye.mode, mask: dye.mask });
  }
  return tints;
}

export async function saveGlb(member: Member, motion: Motion | undefined, unlit: boolean, job: Job): Promise<void> {
  const { input, entry, encoding } = member.origin;
  const { glb, diagnostics } = await convertToGlb(input, {
    entry,
    encoding,
    unlit,
    motion: motion?.data,
    motionName: motion?.name,
    tints: member.kind === 'actor' ? await tintsOf(member.choices) : [],
    signal: job.signal,
    onStep: job.report,
  });
  download(new Blob([glb], { type: 'model/gltf-binary' }), '.glb', member.name);
  warn('Saved, but not everything fits in a GLB', diagnostics);
}
