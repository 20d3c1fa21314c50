import { join, resolve, sep } from 'node:path';
import ts from 'typescript';
import { COMPILER_OPTIONS } from './api-report.ts';
import { ENTRIES, type Entry, ROOT } from './workspace.ts';

export const REFERENCE_FOLDER: string = join(ROOT, 'docs/api');

const NOTE = '<!-- Generated from the doc comments by `pnpm api`. -->';

interface Export {
  name: string;
  entry: Entry;
  /** Declared by the entry's own package, and not passed on from another. */
  isOwn: boolean;
  markdown: string;
}

function describe(symbol: ts.Symbol, checker: ts.TypeChecker): string {
  const code = (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent : node).getText())
    .join('\n')
    .replace(/^declare |^ *#private;\n/gm, '')
    .replace(/^( *)\*/gm, '$1 *');
  const summary = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const tags = symbol.getJsDocTags(checker).map(({ name, text }) => `- _${name}_ ${ts.displayPartsToString(text)}`);
  return [summary, tags.join('\n'), `\`\`\`typescript\n${code}\n\`\`\``].filter(Boolean).join('\n\n');
}

function readExports(): Export[] {
  const paths = ENTRIES.map(({ types }) => types);
  const program = ts.createProgram(paths, ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, ROOT).options);
  const checker = program.getTypeChecker();
  return ENTRIES.flatMap((entry) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(entry.types) as ts.SourceFile) as ts.Symbol;
    return checker.getExportsOfModule(module).map((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const file = resolve(symbol.declarations?.[0].getSourceFile().fileName ?? '');
      const isOwn = file.startsWith(entry.owner.folder + sep);
      return { name: alias.name, entry, isOwn, markdown: describe(symbol, checker) };
    });
  }).sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** What several entries export alike is described once, and the others link to it. */
function page(entry: Entry, all: Export[]): string {
  const links: string[] = [];
  const sections: string[] = [];
  for (const item of all.filter((candidate) => candidate.entry === entry)) {
    const home = all.find(({ name, isOwn, markdown }) => isOwn && name === item.name && markdown === item.markdown);
    const elsewhere = home && home !== item ? `${home.entry.slug}.md` : '';
    links.push(`[\`${item.name}\`](${elsewhere}#${item.name.toLowerCase()})`);
    if (!elsewhere) sections.push(`## ${item.name}\n\n${item.markdown}`);
  }
  return `${[NOTE, `# ${entry.specifier}`, links.join(' ·\n'), ...sections].join('\n\n')}\n`;
}

function index(): string {
  const rows = ENTRIES.map(
    ({ specifier, slug, owner }) =>
      `| [\`${specifier}\`](${slug}.md) | ${specifier === owner.name ? owner.description : ''} |\n`,
  );
  return `${NOTE}\n\n# API reference\n\n| entry | package |\n| --- | --- |\n${rows.join('')}`;
}

/** One page for each entry and an index, by their paths. */
export function apiReference(): [path: string, text: string][] {
  const all = readExports();
  const pages = ENTRIES.map((entry): [string, string] => [
    join(REFERENCE_FOLDER, `${entry.slug}.md`),
    page(entry, all),
  ]);
  return [[join(REFERENCE_FOLDER, 'README.md'), index()], ...pages];
}
