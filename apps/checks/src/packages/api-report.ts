import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { type Entry, PUBLIC_ENTRIES } from './workspace.ts';

/** As a user's compiler sees the built packages. */
export const COMPILER_OPTIONS: object = {
  target: 'es2022',
  module: 'nodenext',
  strict: true,
  skipLibCheck: true,
  types: [],
};

function configure({ owner, slug, types }: Entry, scratch: string): ExtractorConfig {
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(owner.folder, 'package.json'),
    configObject: {
      projectFolder: owner.folder,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions: COMPILER_OPTIONS, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: slug,
        reportFolder: scratch,
        reportTempFolder: join(scratch, 'temp'),
        // A type in a public signature is a promise, exported or not.
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}

/** API Extractor's report on each entry, by the path where it is checked in. */
export function apiReports(scratch: string): [path: string, text: string][] {
  const additionalEntryPoints = PUBLIC_ENTRIES.map(({ types }) => types);
  const compilerState = CompilerState.create(configure(PUBLIC_ENTRIES[0], scratch), { additionalEntryPoints });
  return PUBLIC_ENTRIES.map((entry) => {
    Extractor.invoke(configure(entry, scratch), {
      compilerState,
      localBuild: true,
      messageCallback(message) {
        message.handled = message.logLevel !== ExtractorLogLevel.Error;
      },
    });
    const name = `${entry.slug}.api.md`;
    return [join(entry.owner.folder, 'etc', name), readFileSync(join(scratch, name), 'utf8')];
  });
}
