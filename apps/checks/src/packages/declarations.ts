import { resolve, sep } from 'node:path';
import ts from 'typescript';
import { COMPILER_OPTIONS } from './api-report.ts';
import { type Entry, PUBLIC_ENTRIES, ROOT } from './workspace.ts';

/** A name that an entry exports, or that one of its exports mentions. */
export interface Declaration {
  name: string;
  entry: Entry;
  isExported: boolean;
  /** Declared by the entry's own package, and not passed on from another. */
  isOwn: boolean;
  summary: string;
  tags: { name: string; text: string }[];
  /** With its members' comments. */
  code: string;
}

/** The bundler numbers a name that it meets twice. */
const unnumbered = (text: string): string => text.replace(/(?<=\w)\$\d+/g, '');

const isTopLevel = (node: ts.Node): boolean => ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node);

function codeOf({ declarations = [] }: ts.Symbol): string {
  const nodes = declarations.map((node) => (ts.isVariableDeclaration(node) ? node.parent : node));
  const code = nodes.map((node) => node.getText().replace(/^declare /, '')).join('\n');
  return unnumbered(code.replace(/^ *#private;\n/gm, '').replace(/^( *)\*/gm, '$1 *'));
}

function declarationsOf(entry: Entry, program: ts.Program): Declaration[] {
  const checker = program.getTypeChecker();
  const target = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isOwn = ({ declarations }: ts.Symbol): boolean =>
    resolve(declarations?.[0].getSourceFile().fileName ?? '').startsWith(entry.owner.folder + sep);

  const module = checker.getSymbolAtLocation(program.getSourceFile(entry.types) as ts.SourceFile) as ts.Symbol;
  const exported = new Map(checker.getExportsOfModule(module).map((alias) => [target(alias), alias.name]));
  const symbols = new Set(exported.keys());
  const addMentions = (node: ts.Node): void => {
    const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = found && target(found);
    if (symbol && isOwn(symbol) && symbol.declarations?.some(isTopLevel)) symbols.add(symbol);
    node.forEachChild(addMentions);
  };
  for (const symbol of symbols) symbol.declarations?.forEach(addMentions);

  return [...symbols].map((symbol) => ({
    name: exported.get(symbol) ?? unnumbered(symbol.name),
    entry,
    isExported: exported.has(symbol),
    isOwn: isOwn(symbol),
    summary: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
    tags: symbol.getJsDocTags(checker).map(({ name, text }) => ({ name, text: ts.displayPartsToString(text) })),
    code: codeOf(symbol),
  }));
}

/** Reads every entry's built declarations. */
export function readDeclarations(): Declaration[] {
  const paths = PUBLIC_ENTRIES.map(({ types }) => types);
  const program = ts.createProgram(paths, ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, ROOT).options);
  return PUBLIC_ENTRIES.flatMap((entry) => declarationsOf(entry, program));
}
