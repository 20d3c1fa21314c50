import { MMDError } from '@scope/mmd-formats';

export type FbxValue = number | string | Uint8Array;

/** One of the long arrays of geometry or animation, which are read only on demand. */
export interface FbxArray {
  count(): number;
  /** Gives nothing for an array of integers in a binary file. */
  readFloats(): ArrayLike<number>;
}

/** One record of an FBX file. */
export interface FbxNode {
  name: string;
  /** The byte at which its name starts. */
  offset: number;
  values: FbxValue[];
  array?: FbxArray;
  children: FbxNode[];
}

export interface FbxTree {
  version: number;
  root: FbxNode;
}

/** Real files nest five deep. */
export const MAX_DEPTH = 64;

export function childrenNamed(node: FbxNode | undefined, name: string): FbxNode[] {
  return node?.children.filter((child) => child.name === name) ?? [];
}

export function childNamed(node: FbxNode | undefined, name: string): FbxNode | undefined {
  return node?.children.find((child) => child.name === name);
}

/** The text that a child of this name holds, or ''. */
export function textOf(node: FbxNode | undefined, name: string): string {
  const value = childNamed(node, name)?.values[0];
  return typeof value === 'string' ? value : '';
}

/** Each entry of a node's `Properties70`, without its three type fields. */
export function propertiesOf(node: FbxNode | undefined): Map<FbxValue, FbxValue[]> {
  const entries = childrenNamed(childNamed(node, 'Properties70'), 'P');
  return new Map(entries.map(({ values }) => [values[0], values.slice(4)]));
}

export function damagedFbx(fileName: string, problem: string, cause?: unknown): MMDError {
  return new MMDError('bad-fbx', `${fileName} ${problem}. Download or export it again.`, { cause });
}
