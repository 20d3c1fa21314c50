import { basename, dirname, resolve } from 'node:path';
import { openPath } from '@scope/mmd-core/node';
import { checkPack, type PackFinding, type PackManifest, type PackReport, packText } from '@scope/mmd-core/packs';
import { MMDError } from '@scope/mmd-formats';

export type Finding = Pick<PackFinding, 'severity' | 'code' | 'message'>;

export interface CheckResult {
  manifest: PackManifest | null;
  surface: boolean;
  ptSurface: boolean;
  /** The variants that were compiled without an error. */
  compiled: string[];
  findings: Finding[];
}

const asProblem = (error: unknown): Finding => {
  if (!(error instanceof MMDError)) throw error;
  return { severity: 'problem', code: error.code, message: error.message };
};

export async function check(given: string, compiles: boolean): Promise<CheckResult> {
  const path = basename(given) === 'pack.json' ? dirname(given) : given;
  let report: PackReport;
  try {
    report = await checkPack(() => openPath(path), { name: basename(resolve(path)).replace(/\.zip$/i, '') });
  } catch (error) {
    return { manifest: null, surface: false, ptSurface: false, compiled: [], findings: [asProblem(error)] };
  }
  const { manifest, surface, traced } = report;
  const result: CheckResult = {
    manifest,
    surface: !!surface,
    ptSurface: !!traced,
    compiled: [],
    findings: [...report.findings],
  };
  if (!compiles) return result;

  const { compileVariants } = await import('./compile.ts');
  const { compiled, findings } = await compileVariants(report).catch((error) => ({
    compiled: [],
    findings: [asProblem(error)],
  }));
  return { ...result, compiled, findings: [...result.findings, ...findings] };
}

function fieldsOf({
  name,
  description,
  recommendedFor,
  authors,
  tags,
  classes,
  params,
  textures,
  ...plain
}: PackManifest) {
  return {
    name: packText(name),
    ...plain,
    description: packText(description),
    recommendedFor: packText(recommendedFor),
    authors: authors.map((author) => author.name).join(', '),
    tags: tags.join(', '),
    classes: classes.map((rule) => rule.class).join(', '),
    params: params.map((param) => `${param.key} = ${param.default} (${param.min} to ${param.max})`).join(', '),
    textures: textures.map(({ file, address, srgb }) => `${file} (${address}, ${srgb ? 'sRGB' : 'linear'})`).join(', '),
  };
}

export function describeCheck({ manifest, surface, ptSurface, compiled, findings }: CheckResult): string[] {
  const fields = {
    ...(manifest && fieldsOf(manifest)),
    surface: surface ? 'yes' : 'no',
    pt_surface: ptSurface ? 'yes' : 'no',
    compiled: compiled.join(', '),
  };
  const count = (severity: Finding['severity']) => findings.filter((finding) => finding.severity === severity).length;
  return [
    ...Object.entries(fields).flatMap(([field, value]) =>
      value === '' || value === undefined ? [] : `${field}: ${value}`,
    ),
    '',
    ...findings.map(({ severity, code, message }) => `[${severity}] ${message} [${code}]`),
    `problems: ${count('problem')}, warnings: ${count('warn')}`,
  ];
}
