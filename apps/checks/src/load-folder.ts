import { MMDLoader, type MMDModel } from '@scope/mmd-three';

/** Loads a model as a dropped folder, so that names match in any letter case. */
export async function loadFolder(entry: string, paths: string[]): Promise<MMDModel> {
  const url = (path: string): string => `/files/${path.split('/').map(encodeURIComponent).join('/')}`;
  if (/\.zip$/i.test(entry)) return new MMDLoader().loadAsync(url(entry));
  const files = await Promise.all(paths.map(async (path) => ({ path, data: await (await fetch(url(path))).blob() })));
  return new MMDLoader().parseAsync(files, { entry });
}
