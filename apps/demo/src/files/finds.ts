import { openSource, type Source } from '@scope/mmd-three';
import { type Origin, zipEncoding } from '../cast/members.ts';

export type FindKind = 'model' | 'prop' | 'motion' | 'music' | 'pack';

/** Something that can be opened, found among the user's files. */
export interface Find extends Origin {
  kind: FindKind;
  entry: string;
  source: Source;
  /** The dropped file, folder or ZIP that it came in. */
  parcel: string;
}

export interface PickedFile {
  path: string;
  data: File;
}

/** Models are left to the library, which also puts the likeliest first. */
const KINDS: [FindKind, RegExp][] = [
  ['prop', /\.(fbx|glb|gltf)$/i],
  ['motion', /\.(vmd|vpd)$/i],
  ['music', /\.(mp3|wav|ogg|opus|m4a|aac|flac)$/i],
  ['pack', /(^|\/)pack\.json$/i],
];

/** More motions than this in one folder are a collection to choose from, and not one dance with its face and camera. */
const MOST_MOTIONS_AT_ONCE = 4;

export const isZip = ({ path }: PickedFile): boolean => /\.zip$/i.test(path);

/** Looks through one ZIP, or through files that are no ZIPs. */
export async function findIn(files: PickedFile[], signal: AbortSignal): Promise<Find[]> {
  const zip = files.find(isZip);
  const input = zip?.data ?? files;
  const encoding = zipEncoding.value;
  const source = await openSource(input, { encoding, signal });
  const paths = source.files?.toSorted() ?? [];
  const found = [
    ...source.models.map((path) => ['model', path] as const),
    ...KINDS.flatMap(([kind, pattern]) =>
      paths.filter((path) => pattern.test(path)).map((path) => [kind, path] as const),
    ),
  ];
  return found.map(([kind, entry]) => {
    const names = entry.split('/');
    const name = names.at(kind === 'pack' ? -2 : -1) ?? zip?.data.name ?? entry;
    return { kind, name, input, entry, encoding, source, parcel: zip?.path ?? names[0] };
  });
}

/**
 * Whether to open a find unasked. An archive's further models are usually variants of the first, and the motions
 * and sounds that come with a model are extras.
 */
export function opensAtOnce(find: Find, all: readonly Find[]): boolean {
  const beside = (...kinds: FindKind[]) =>
    all.filter(({ parcel, kind }) => parcel === find.parcel && kinds.includes(kind));
  switch (find.kind) {
    case 'model':
    case 'prop':
      return beside('model', 'prop')[0] === find;
    case 'motion':
      return beside('motion').length <= (beside('model').length > 0 ? 0 : MOST_MOTIONS_AT_ONCE);
    case 'music':
      return beside('model', 'music')[0] === find;
    case 'pack':
      return true;
  }
}
