import { MMDError } from '@scope/mmd-formats';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import * as v from 'valibot';
import { type MaterialOverride, TEXTURE_MAP_NAMES, wholeNamePattern } from './overrides.ts';

const MAX_BYTES = 4 * 2 ** 20;

/** Each message finishes the sentence `"key" …`. */
function overridesSchema() {
  const flag = v.optional(v.boolean('must be true or false, without quotes'));
  const inRange = 'must be a number from 0 to 1, without quotes';
  const share = v.optional(v.pipe(v.number(inRange), v.minValue(0, inRange), v.maxValue(1, inRange)));
  const oneOf = <const T extends readonly string[]>(names: T) =>
    v.picklist(names, `must be one of ${names.join(', ')}`);
  const object = <const T extends v.ObjectEntries>(keys: T) =>
    v.pipe(
      v.custom<object>((value) => value?.constructor !== Array, 'must be an object in { }'),
      v.strictObject(keys, ({ expected }) => {
        if (expected === 'never') return `is not a key here. The keys are ${Object.keys(keys).join(', ')}`;
        return expected === 'Object' ? 'must be an object in { }' : 'is missing';
      }),
    );
  const color = v.pipe(
    object({ r: share, g: share, b: share, a: share }),
    v.check(({ r, g, b, a }) => {
      const given = [r, g, b].filter((channel) => channel !== undefined).length;
      return given === 3 || (given === 0 && a !== undefined);
    }, 'needs all of r, g and b, or only a'),
  );
  const entry = object({
    name: v.string('must be text in double quotes'),
    nameMatching: v.optional(oneOf(['exact', 'regex'])),
    unlit: flag,
    albedoColor: v.optional(color),
    roughness: share,
    metalness: share,
    transparent: flag,
    alphaClipEnabled: flag,
    alphaClipThreshold: share,
    useVertexColor: flag,
    isDoubleSided: flag,
    transparencyWriteDepth: flag,
    ignoreTextureMaps: v.optional(v.array(oneOf(TEXTURE_MAP_NAMES), 'must be a list in [ ]')),
  });
  const validPattern = v.forward(
    v.check<v.InferOutput<typeof entry>, string>(
      ({ name, nameMatching }) => nameMatching !== 'regex' || compiles(name),
      'is not a JavaScript regular expression. Write \\\\ before a bracket or sign that is part of the name',
    ),
    ['name'],
  );
  return v.array(v.pipe(entry, validPattern), 'must be a list of entries in [ ]');
}

function compiles(pattern: string): boolean {
  try {
    return Boolean(wholeNamePattern(pattern));
  } catch {
    return false;
  }
}

/**
 * Reads a `<model>.MaterialOverrides.json`: UTF-8, with comments and trailing commas allowed.
 * Any fault rejects the whole file, with an `MMDError` that names the line and the key.
 */
export function readOverrides(bytes: Uint8Array, fileName = 'The overrides file'): MaterialOverride[] {
  if (bytes.length > MAX_BYTES) {
    throw new MMDError('bad-overrides', `${fileName} is larger than 4 MiB. Check that it is the right file.`);
  }
  const text = new TextDecoder().decode(bytes);
  const failAt = (offset: number, problem: string) => {
    const line = text.slice(0, offset).split(/\r\n?|\n/).length;
    return new MMDError('bad-overrides', `${fileName}, line ${line}: ${problem}.`);
  };
  const undecoded = text.search(/[\uFFFD\0]/);
  if (undecoded >= 0) throw failAt(undecoded, 'this is not UTF-8 text. Save the file again as UTF-8');

  const tree = parse(text, failAt);
  const result = v.safeParse(overridesSchema(), getNodeValue(tree), { abortEarly: true });
  if (!result.success) {
    const [{ message, path: steps = [] }] = result.issues;
    const path = steps.map(({ key }) => key as string | number);
    const node = findNodeAtLocation(tree, [...path]) ?? findNodeAtLocation(tree, path.slice(0, -1)) ?? tree;
    const keys = path.filter((key) => typeof key === 'string').join('.');
    const subject = keys ? `"${keys}"` : path.length ? 'each entry' : 'the file';
    throw failAt(node.parent?.type === 'property' ? node.parent.offset : node.offset, `${subject} ${message}`);
  }
  const repeated = findRepeatedKey(tree);
  if (repeated) throw failAt(repeated.offset, `"${repeated.value}" is given twice. Keep one`);
  return result.output as MaterialOverride[];
}

function parse(text: string, failAt: (offset: number, problem: string) => MMDError): Node {
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    throw failAt(0, 'the brackets nest too deeply. Check that it is the right file');
  }
  if (tree && errors.length === 0) return tree;
  const [{ error, offset, length }] = errors;
  const problem = printParseErrorCode(error)
    .replace(/\B(?=[A-Z])/g, ' ')
    .toLowerCase();
  const place = length ? JSON.stringify(text.slice(offset, offset + Math.min(length, 30))) : 'the end';
  throw failAt(
    offset,
    `this is not JSON (${problem} at ${place}). Check the commas, brackets and straight double quotes`,
  );
}

function findRepeatedKey({ type, children = [] }: Node): Node | undefined {
  const keys = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const seen = new Set<string>();
  return keys.find(({ value }) => seen.size === seen.add(value).size) ?? children.map(findRepeatedKey).find(Boolean);
}
