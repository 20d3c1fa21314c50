import type { Source } from '@scope/mmd-core';
import { openPath } from '@scope/mmd-core/node';
import { MMDError, modelFormat, motionFormat } from '@scope/mmd-formats';
import type { SourceFlags } from '../source-options.ts';
import { heading, type Inspection, materialSection } from './inspection.ts';
import { inspectModel } from './model.ts';
import { inspectMotion, inspectPose } from './motion.ts';

export async function inspect(path: string, flags: SourceFlags, onStep: (step: string) => void): Promise<Inspection> {
  const { entry, encoding } = flags;
  let source = await openPath(path, { entry, encoding });
  if (source.models.length === 0 && entry === undefined) {
    // Motions and scenes are shared in ZIPs too.
    const other = [/\.(fbx|glb|gltf)$/i, /\.(vmd|vpd)$/i].map((kind) => source.files?.find((file) => kind.test(file)));
    source = await openPath(path, { entry: other.find(Boolean), encoding });
  }
  const { name } = source.model;
  const bytes = await source.model.read();
  if (modelFormat(bytes)) return inspectModel(bytes, source, onStep);
  if (motionFormat(bytes)) return motionFormat(bytes) === 'vmd' ? inspectMotion(bytes, name) : inspectPose(bytes, name);

  const { sceneFormat } = await import('@scope/mmd-core/pbr');
  if (sceneFormat(bytes)) return inspectScene(source, onStep);
  throw new MMDError('unknown-format', `${name} is not a PMX, PMD, BPMX, VMD, VPD, FBX or glTF file, or a ZIP of one.`);
}

/** An FBX or glTF file is shown as it would convert, before any overrides. */
async function inspectScene(source: Source, onStep: (step: string) => void): Promise<Inspection> {
  const { convertToGlb } = await import('@scope/mmd-convert');
  const { glb: _, ...report } = await convertToGlb(source, { entry: source.model.name, overrides: [], onStep });
  const rows = report.materials.map((material) => ({ ...material, alpha: material.alphaMode }));
  return { report, lines: [...heading(report), ...materialSection(rows)] };
}
