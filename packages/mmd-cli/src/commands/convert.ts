import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import type { ConvertOptions, ExportTint } from '@scope/mmd-convert';
import { TINT_MODES, type TintMode } from '@scope/mmd-core';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkOutput, readInput, writeWhole } from '../files.ts';
import { type SourceFlags, withSourceOptions } from '../source-options.ts';
import type { Terminal } from '../terminal.ts';
import { listCounts } from '../text.ts';

interface ConvertFlags extends SourceFlags, Pick<ConvertOptions, 'scale' | 'unlit' | 'formula' | 'specularScale'> {
  output: string;
  motion?: string;
  overrides?: string | false;
  tint?: number[];
  tintMode?: TintMode;
  tintMask?: string;
  tintMaterial?: string[];
  assumeMetallic: boolean;
}

export function addConvertCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('convert')
    .description('convert a PMX, PMD, BPMX, FBX or glTF file to GLB')
    .argument('<file>', 'the file, or a ZIP or folder that holds it')
    .requiredOption('-o, --output <file>', 'the GLB to write', parseOutput)
    .option(
      '--scale <metres>',
      "the length of one unit (default: 0.08 for MMD, else the file's own)",
      numberWithin(1e-6, 1e6),
    )
    .option('--unlit', 'write unlit materials')
    .option('--overrides <file>', 'material overrides (default: <model>.MaterialOverrides.json, if it is there)')
    .option('--no-overrides', 'do not read that file');
  withSourceOptions(command)
    .optionsGroup('MMD models:')
    .option('--motion <file>', 'bake a VMD motion or VPD pose, with IK')
    .option('--tint <colours>', 'bake a dye such as cc2222; with a mask image, up to 4, between commas', parseColors)
    .addOption(
      new Option('--tint-mode <mode>', 'how the dye meets the texture (default: addSigned)').choices(TINT_MODES),
    )
    .option('--tint-mask <alpha|image>', "where to dye: by the texture's alpha, or by a mask image")
    .option('--tint-material <name>', 'a material to dye; repeat it for more (default: all)', collect)
    .optionsGroup('FBX materials:')
    .addOption(new Option('--formula <name>', 'how Phong becomes PBR (default: khronos)').choices(['khronos', 'azure']))
    .option('--specular-scale <factor>', 'multiply specular colours; try 0.3 if colours wash out', numberWithin(0, 100))
    .option('--no-assume-metallic', 'take shiny coloured materials for plastic')
    .action(async (file: string, flags: ConvertFlags) => {
      if (!flags.tint && (flags.tintMode ?? flags.tintMask ?? flags.tintMaterial)) {
        command.error('error: --tint-mode, --tint-mask and --tint-material need --tint');
      }
      await convert(file, flags, terminal);
    });
}

async function convert(file: string, flags: ConvertFlags, terminal: Terminal): Promise<void> {
  const { output, entry, encoding, scale, unlit, formula, specularScale, motion, tintMask } = flags;
  const inputs = [file, motion, flags.overrides, tintMask].filter((path) => typeof path === 'string');
  const target = await checkOutput(output, inputs);
  const [{ openPath }, { convertToGlb }] = await Promise.all([
    import('@scope/mmd-core/node'),
    import('@scope/mmd-convert'),
  ]);

  const { glb, ...result } = await convertToGlb(await openPath(file, { entry, encoding }), {
    ...{ entry, scale, unlit, formula, specularScale },
    fbxAssumeMetallic: flags.assumeMetallic,
    overrides: await overridesOf(file, flags),
    tints: await tintsOf(flags),
    ...(motion !== undefined && { motion: await readInput(motion), motionName: parse(motion).name }),
    onStep: (step) => terminal.progress(step),
  });
  await writeWhole(target, glb);

  if (flags.json) return terminal.printJson({ output, bytes: glb.length, ...result });
  const losses = result.diagnostics.filter(({ code }) => code === 'not-carried');
  terminal.warn(result.diagnostics.filter((diagnostic) => !losses.includes(diagnostic)));
  terminal.print(
    `Wrote ${output} (${(glb.length / 1e6).toFixed(2)} MB) from ${result.file}`,
    `  ${listCounts(result.counts)}`,
  );
  if (losses.length > 0)
    terminal.print('glTF cannot carry everything:', ...losses.map(({ message }) => `  ${message}`));
}

/** `undefined` leaves the search to the converter, which sees only the inside of a ZIP. */
async function overridesOf(file: string, { overrides }: ConvertFlags): Promise<ConvertOptions['overrides']> {
  if (overrides === false) return [];
  const besideZip = file.replace(/\.zip$/i, '.MaterialOverrides.json');
  const path = overrides ?? (besideZip !== file && existsSync(besideZip) ? besideZip : undefined);
  if (path === undefined) return undefined;
  const { readOverrides } = await import('@scope/mmd-convert');
  return readOverrides(await readInput(path), path);
}

async function tintsOf({ tint, tintMode, tintMask, tintMaterial }: ConvertFlags): Promise<ExportTint[]> {
  if (!tint) return [];
  const mask = tintMask === undefined || tintMask === 'alpha' ? tintMask : await readInput(tintMask);
  return [{ colors: tint, mode: tintMode, mask, materials: tintMaterial }];
}

function parseOutput(path: string): string {
  if (path === '' || /\.gltf$/i.test(path)) throw new InvalidArgumentError('Give a name that ends in .glb.');
  return path;
}

function parseColors(text: string): number[] {
  return text.split(',').map((color) => {
    const digits = /^\s*(?:#|0x)?([\da-f]{6}|[\da-f]{3})\s*$/i.exec(color)?.[1];
    if (!digits) throw new InvalidArgumentError('Write each colour in hex, such as cc2222.');
    return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  });
}

function numberWithin(least: number, greatest: number): (text: string) => number {
  return (text) => {
    if (text.trim() && Number(text) >= least && Number(text) <= greatest) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${greatest}, with a point for decimals.`);
  };
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
