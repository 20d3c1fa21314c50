import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import * as v from 'valibot';
import { PACK_API_VERSION } from './api.ts';
import type { Findings, PackPlace } from './findings.ts';
import { clampParam, PACK_CLASSES, PACK_SLOTS, type PackManifest } from './manifest.ts';

export const MANIFEST_FILE = 'pack.json';
/** The newest MMDX12 whose packs we understand. */
const APP_VERSION = '1.5.0';
const ID = /^[a-z0-9_-]{1,64}$/;
const ID_RULE = '1 to 64 of a-z, 0-9, "_" and "-"';

type Path = (string | number)[];

/** Each message completes the sentence "X must be …". */
function schemas() {
  const string = v.string('a string in double quotes');
  const filled = v.pipe(string, v.nonEmpty('a string that is not empty'));
  const number = v.pipe(
    v.number('a number, without quotes'),
    v.check((n) => Number.isFinite(Math.fround(n)), 'finite'),
  );
  const list = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item, 'a list in [ ]'), []);
  const record = <Entries extends v.ObjectEntries>(entries: Entries) => v.object(entries, 'an object in { }');
  const isObject = v.custom<object>((input) => !Array.isArray(input));
  const text = v.union([string, v.pipe(isObject, v.record(string, string))], 'a string or { "language": "string" }');
  const version = v.pipe(string, v.regex(/^\.*\d[\d.]*$/, 'digits and dots, such as "1.0.0"'));

  const author = record({ name: string, role: v.nullish(string), url: v.nullish(string) });
  const rule = record({
    class: v.picklist(PACK_CLASSES, `one of ${PACK_CLASSES.join(', ')}`),
    match: list(string),
    texture: list(string),
  });
  const param = record({
    key: filled,
    label: v.nullish(text),
    default: v.nullish(number),
    min: v.nullish(number, 0),
    max: v.nullish(number, 1),
  });
  const texture = record({
    file: v.pipe(
      string,
      v.regex(/\.(png|jpe?g)$/i, 'a .png, .jpg or .jpeg file'),
      v.check((path) => !/\.\.|:|^[/\\]/.test(path), 'a path inside the pack, with no "..", ":" or leading slash'),
    ),
    address: v.nullish(v.picklist(['wrap', 'clamp'], '"wrap" or "clamp"'), 'wrap'),
    srgb: v.nullish(v.boolean('true or false, without quotes'), true),
  });
  const manifest = record({
    id: v.nullish(v.pipe(string, v.regex(ID, ID_RULE))),
    version,
    name: v.pipe(
      text,
      v.check((name) => Object.values(name).some(Boolean), 'a name that is not empty'),
    ),
    description: v.nullish(text),
    recommendedFor: v.nullish(text),
    format: v.nullish(number, 1),
    apiVersion: v.nullish(number, 1),
    minAppVersion: v.nullish(version),
    authors: list(v.union([string, author], 'a string or { "name", "role", "url" }')),
    author: v.nullish(string),
    license: v.nullish(string),
    homepage: v.nullish(string),
    repository: v.nullish(string),
    tags: v.pipe(list(v.pipe(string, v.maxGraphemes(24, 'at most 24 characters'))), v.maxLength(12, 'at most 12 tags')),
    type: v.nullish(string),
    requires: list(v.unknown()),
    classes: list(rule),
    params: list(param),
    textures: list(texture),
  });
  return { manifest, lists: { authors: author, classes: rule, params: param, textures: texture } };
}

/** The parsed file, which knows the line of each field. */
class ManifestFile {
  readonly value: Record<string, unknown>;
  readonly #text: string;
  readonly #tree: Node;

  constructor(text: string, tree: Node) {
    this.#text = text;
    this.#tree = tree;
    this.value = getNodeValue(tree);
  }

  /** Where a field is or, if it is missing, the object that should hold it. */
  place(...path: Path): PackPlace {
    const node = findNodeAtLocation(this.#tree, path);
    return node ? placeAt(this.#text, node.offset) : this.place(...path.slice(0, -1));
  }

  items(field: string): unknown[] {
    const value = this.value[field];
    return Array.isArray(value) ? value : [];
  }
}

function placeAt(text: string, offset: number): PackPlace {
  return { file: MANIFEST_FILE, line: text.slice(0, offset).split(/\r\n?|\n/).length };
}

function nameOf(path: Path): string {
  return path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : depth ? `.${key}` : key)).join('');
}

/** Comments and trailing commas are common in files typed by hand, and change no meaning. */
function parseFile(text: string, findings: Findings): ManifestFile | null {
  const refuse = (offset: number, cause: string): null => {
    findings.problem('invalid-manifest', placeAt(text, offset), cause);
    return null;
  };
  if (text.includes('\0')) return refuse(0, 'this is not UTF-8 text. Save it as UTF-8, not as UTF-16 ("Unicode").');
  if (text.includes('\ufffd')) return refuse(text.indexOf('\ufffd'), 'this is not UTF-8 text. Save it as UTF-8.');
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    return refuse(0, 'its brackets are nested too deeply.');
  }
  if (errors.length) {
    const [{ error, offset }] = errors;
    const cause = printParseErrorCode(error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const near = JSON.stringify(text.slice(offset, offset + 20).split(/[\r\n]/)[0]);
    const cure = 'Names and strings take plain double quotes, items a comma between them, and a backslash is "\\\\".';
    return refuse(offset, `not valid JSON: ${cause} at ${near}. ${cure}`);
  }
  return tree?.type === 'object' ? new ManifestFile(text, tree) : refuse(0, 'it must hold one object in { }.');
}

function isNewer(version: string, than: string): boolean {
  const [a, b] = [version, than].map((dotted) => dotted.split('.').map(Number));
  return (a.map((part, i) => part - (b[i] ?? 0)).find(Boolean) ?? 0) > 0;
}

function checkCompatibility(file: ManifestFile, findings: Findings): void {
  const refuse = (field: string, why: string): void =>
    findings.problem(
      'incompatible-pack',
      file.place(field),
      `${field} is ${JSON.stringify(file.value[field])}, but ${why}.`,
    );
  const { apiVersion, minAppVersion, type } = file.value;
  if (Number(apiVersion) > PACK_API_VERSION) refuse('apiVersion', `the newest that runs here is ${PACK_API_VERSION}`);
  if (typeof minAppVersion === 'string' && isNewer(minAppVersion, APP_VERSION)) {
    refuse('minAppVersion', `only packs for MMDX12 ${APP_VERSION} and earlier run here`);
  }
  if (typeof type === 'string' && type !== 'surface') refuse('type', 'only "surface" packs run here');
  if (file.items('requires').length) refuse('requires', 'no extra feature is offered here');
}

function checkKeys(file: ManifestFile, value: unknown, known: object, path: Path, findings: Findings): void {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return;
  for (const key of Object.keys(value).filter((it) => !Object.hasOwn(known, it))) {
    const text = `"${nameOf([...path, key])}" is not a known key, and is ignored. Known: ${Object.keys(known).join(', ')}.`;
    findings.warn('unknown-manifest-key', file.place(...path, key), text);
  }
}

function checkLists(file: ManifestFile, findings: Findings): void {
  const keys = new Set<unknown>();
  for (const [index, param] of file.items('params').entries()) {
    const { key } = Object(param);
    if (key && keys.has(key)) {
      const text = `the param key ${JSON.stringify(key)} is used twice. Give each param its own.`;
      findings.problem('invalid-manifest', file.place('params', index), text);
    }
    keys.add(key);
  }
  for (const field of ['params', 'textures']) {
    const { length } = file.items(field);
    if (length <= PACK_SLOTS) continue;
    const text = `there are ${length} ${field}. Those after the first ${PACK_SLOTS} are dropped.`;
    findings.warn('pack-slots-exceeded', file.place(field, PACK_SLOTS), text);
  }
}

const webUrl = (url?: string | null): string | undefined => (url && /^https?:\/\//i.test(url) ? url : undefined);

/** Reads `pack.json`, and reports all that is wrong with it. `null` if no manifest can be made of it. */
export function readManifest(text: string, folderName: string, findings: Findings): PackManifest | null {
  const file = parseFile(text, findings);
  if (!file) return null;
  const { manifest, lists } = schemas();
  const { success, output, issues = [] } = v.safeParse(manifest, file.value);
  for (const { path: steps = [], input, message, received } of issues) {
    const path = steps.map(({ key }) => key) as Path;
    const cause = input === undefined ? 'is missing. Add it.' : `must be ${message}, not ${received}.`;
    findings.problem('invalid-manifest', file.place(...path), `${nameOf(path)} ${cause}`);
  }
  if (file.value.id == null && !ID.test(folderName)) {
    const cause = `there is no id, and the folder's name "${folderName}" cannot be one. Add an id of ${ID_RULE}.`;
    findings.problem('invalid-manifest', file.place(), cause);
  }
  checkCompatibility(file, findings);
  checkLists(file, findings);
  checkKeys(file, file.value, manifest.entries, [], findings);
  for (const [field, { entries }] of Object.entries(lists)) {
    for (const [index, item] of file.items(field).entries()) checkKeys(file, item, entries, [field, index], findings);
  }
  if (!success) return null;

  return {
    id: output.id ?? folderName,
    version: output.version,
    name: output.name,
    description: output.description ?? undefined,
    recommendedFor: output.recommendedFor ?? undefined,
    format: output.format,
    apiVersion: output.apiVersion,
    minAppVersion: output.minAppVersion ?? undefined,
    authors: (output.authors.length || !output.author ? output.authors : [output.author]).map((it) =>
      typeof it === 'string' ? { name: it } : { name: it.name, role: it.role ?? undefined, url: webUrl(it.url) },
    ),
    license: output.license ?? undefined,
    homepage: webUrl(output.homepage),
    repository: webUrl(output.repository),
    tags: output.tags.map((tag) => tag.toLowerCase()),
    classes: output.classes,
    params: output.params.slice(0, PACK_SLOTS).map(({ key, label, default: initial, ...ends }) => {
      const range = { min: Math.min(ends.min, ends.max), max: Math.max(ends.min, ends.max) };
      return { key, label: label ?? key, default: clampParam(range, initial ?? range.min), ...range };
    }),
    textures: output.textures.slice(0, PACK_SLOTS),
  };
}
