import { type NamedFile, openSource, type Source, textureFile } from '@scope/mmd-core';
import { modelOf, quad, zip } from '@scope/testkit';
import { describe, expect, test } from 'vitest';
import { bytesOf, codeOf, entry, textOf } from './source-helpers.ts';

const named = (...paths: string[]): NamedFile[] => paths.map((path) => ({ path, data: bytesOf(path) }));

function directory(paths: string[], prefix = ''): FileSystemDirectoryHandle {
  const names = new Set(paths.filter((p) => p.startsWith(prefix)).map((p) => p.slice(prefix.length).split('/')[0]));
  const handleOf = (name: string) =>
    paths.includes(prefix + name)
      ? { kind: 'file', name, getFile: async () => new File([prefix + name], name) }
      : Object.assign(directory(paths, `${prefix}${name}/`), { name });
  const values = async function* () {
    yield* [...names].map(handleOf);
  };
  return { kind: 'directory', name: 'top', values } as unknown as FileSystemDirectoryHandle;
}

const CONTAINERS: Record<string, (...paths: string[]) => Promise<Source>> = {
  'named files': (...paths) => openSource(named(...paths)),
  Files: (...paths) => openSource(paths.map((path) => new File([path], path))),
  'a ZIP': (...paths) => openSource(zip(paths.map(entry))),
  'a directory handle': (...paths) => openSource(directory(paths)),
};

describe.each(Object.entries(CONTAINERS))('in %s', (_, open) => {
  test.each([
    ['.\\tex\\a.png', 'tex/a.png'],
    ['TEX/A.PNG', 'tex/a.png'],
    ['tex\\\\.\\other\\..\\a.png', 'tex/a.png'],
    [' tex \\a.png. ', 'tex/a.png'],
    ['skin #2.png', 'skin #2.png'],
    ['100%.png', '100%.png'],
    ['ガ.png'.normalize('NFC'), 'ガ.png'.normalize('NFD')],
    ['ガ.png'.normalize('NFD'), 'ガ.png'.normalize('NFC')],
  ])('%j finds %j beside the model, with nothing to report', async (path, held) => {
    const source = await open('pack/miku/m.pmx', `pack/miku/${held}`, held);
    expect(textOf(await source.readTexture(path))).toBe(`pack/miku/${held}`);
    expect(source.findTexture(path).diagnostic).toBeUndefined();
  });

  test('a path may climb to a sibling folder, but not out', async () => {
    const source = await open('miku/m.pmx', 'shared/a.png');
    expect(source.findTexture('..\\shared\\a.png')).toMatchObject({ name: 'shared/a.png' });
    expect(await codeOf(() => source.findTexture('../../b.png'))).toBe('path-outside-source');
    expect(await codeOf(() => source.findTexture('https://example.test/a.png'))).toBe('path-outside-source');
  });

  test('an exact name wins, and a tie in letter case is not guessed', async () => {
    const source = await open('m.pmx', 'a.png', 'A.png');
    expect(source.findTexture('A.png').name).toBe('A.png');
    expect(await codeOf(() => source.findTexture('A.PNG'))).toBe('ambiguous-file');
  });

  test('a file name alone finds a moved texture and says so, unless two have it', async () => {
    const source = await open('m.pmx', 'new/a.png', 'one/b.png', 'two/b.png');
    expect(source.findTexture('old/A.png')).toMatchObject({ name: 'new/a.png', diagnostic: { code: 'found-by-name' } });
    expect(await codeOf(() => source.findTexture('b.png'))).toBe('ambiguous-file');
    expect(await codeOf(() => source.findFile('old/a.png'))).toBe('missing-file');
  });

  test.each(['C:\\Users\\me\\a.png', 'c:a.png', '\\\\nas\\share\\a.png', '/home/me/a.png', 'file:///C:/me/a.png'])(
    'the absolute path %s falls back to its file name',
    async (path) => {
      const source = await open('miku/m.pmx', 'miku/a.png', 'other/a.png');
      expect(source.findTexture(path)).toMatchObject({ name: 'miku/a.png', diagnostic: { code: 'found-by-name' } });
    },
  );

  test('models are listed shallowest first, then largest, without the twins that macOS adds', async () => {
    const source = await open('sub/longest-name.pmx', 'a.pmd', 'bigger.PMX', '__MACOSX/x.pmx', '._bigger.PMX');
    expect(source.models).toEqual(['bigger.PMX', 'a.pmd', 'sub/longest-name.pmx']);
    expect(textOf(await source.model.read())).toBe('bigger.PMX');
    expect(source.files).toHaveLength(3);
  });

  test('with no model, only asking for one fails', async () => {
    const source = await open('pack.json', 'lib/a.glsl');
    expect(source.files?.toSorted()).toEqual(['lib/a.glsl', 'pack.json']);
    expect(source.findFile('LIB\\a.glsl').name).toBe('lib/a.glsl');
    expect(() => source.model).toThrow(expect.objectContaining({ code: 'no-model' }));
  });

  test('a file of the same name in another source has another key', async () => {
    const [first, second] = [await open('m.pmx', 'a.png', 'b.png'), await open('m.pmx', 'a.png')];
    const { key } = first.findTexture('a.png');
    expect(first.findTexture('.\\A.PNG').key).toBe(key);
    expect(first.findTexture('b.png').key).not.toBe(key);
    expect(second.findTexture('a.png').key).not.toBe(key);
  });

  test('a read that is aborted rejects with the reason', async () => {
    const source = await open('m.pmx');
    const controller = new AbortController();
    const reading = source.model.read({ signal: controller.signal });
    controller.abort('enough');
    await expect(reading).rejects.toBe('enough');
  });
});

test('`entry` chooses a model, or a file of any kind, by path or by file name', async () => {
  const files = named('a/m.pmx', 'a/t.png', 'b/n.fbx', 'b/t.png');
  for (const path of ['B\\n.fbx', 'n.fbx']) {
    const source = await openSource(files, { entry: path });
    expect([source.model.name, source.findTexture('t.png').name]).toEqual(['b/n.fbx', 'b/t.png']);
  }
  const source = await openSource(files, { entry: 'x.pmx' });
  expect(() => source.model).toThrow(/"x\.pmx".*"a\/m\.pmx"/);
});

test.each(['webkitRelativePath', 'relativePath', 'path'])("a File's %s is its path", async (property) => {
  const source = await openSource([Object.assign(new File([''], 'm.pmx'), { [property]: '/miku/m.pmx' })]);
  expect(source.models).toEqual(['miku/m.pmx']);
});

test('opening the same input again gives the same keys', async () => {
  const archive = zip(['m.pmx', 'a.png'].map(entry));
  const dropped = [new File([archive], 'm.zip')];
  for (const input of [archive, archive.buffer, dropped, named('m.pmx', 'a.png'), directory(['m.pmx', 'a.png'])]) {
    const [first, second] = [await openSource(input), await openSource(input)];
    expect(second.findTexture('a.png').key).toBe(first.findTexture('a.png').key);
  }
});

test('a model given alone is read from its offset, and its textures are missing', async () => {
  const bytes = bytesOf('..PMX ').subarray(2);
  for (const input of [bytes, bytes.slice().buffer, new Blob([bytes])]) {
    const source = await openSource(input);
    expect(textOf(await source.model.read())).toBe('PMX ');
    expect(await codeOf(() => source.readTexture('a.png'))).toBe('missing-file');
  }
});

test('a list opens its one ZIP only if it has no model of its own', async () => {
  const archive = { path: 'inner.zip', data: zip([entry('inner.pmx')]) };
  expect((await openSource([archive, ...named('dance.vmd')])).models).toEqual(['inner.pmx']);
  expect((await openSource([archive, ...named('outer.pmx')])).models).toEqual(['outer.pmx']);
});

test.each([[undefined], [null], [42], [{}], [['m.pmx']], [[{ path: 'm.pmx', data: 'text' }]]])(
  '%j is refused as a source',
  async (input) => {
    expect(await codeOf(() => openSource(input as never))).toBe('invalid-source');
  },
);

test('control characters in a path stay out of the message', async () => {
  const source = await openSource(named('m.pmx'));
  expect(() => source.findTexture('\x1b[2J.png')).toThrow('"%1B[2J.png" is missing');
});

test('textureFile gives embedded images, one key for each', async () => {
  const source = await openSource(named('m.bpmx', 'a.png'));
  const bytes = bytesOf('inside');
  const textures = [
    { path: 'a.png' },
    { path: 'a.png', bytes },
    { path: 'b', bytes },
    { path: 'b', bytes: bytesOf('') },
  ];
  const files = textures.map((_, i) => textureFile(source, { ...modelOf(quad()), textures }, i));
  expect([textOf(await files[0].read()), textOf(await files[1].read())]).toEqual(['a.png', 'inside']);
  expect(files.map(({ key }) => files.findIndex((file) => file.key === key))).toEqual([0, 1, 1, 3]);
});

describe('archive names', () => {
  test('unflagged names are Shift-JIS, and are split only after decoding', async () => {
    const source = await openSource(zip(['ミク\\m.pmx', 'ミク\\表.png'].map(entry), { encoding: 'shift_jis' }));
    expect(source.files).toEqual(['ミク/m.pmx', 'ミク/表.png']);
    expect(textOf(await source.readTexture('表.png'))).toBe('ミク\\表.png');
  });

  test.each(['gbk', 'utf-8'] as const)('unflagged %s is not guessed, and loads with `encoding`', async (encoding) => {
    const archive = zip(['m.pmx', '头发.png'].map(entry), { encoding });
    const garbled = await openSource(archive);
    expect(() => garbled.findTexture('头发.png')).toThrow(/"头发\.png" is missing.*Among its files: ".+".*`encoding`/);
    expect(textOf(await (await openSource(archive, { encoding })).readTexture('头发.png'))).toBe('头发.png');
  });

  test('the UTF-8 flag beats `encoding`', async () => {
    expect((await openSource(zip([entry('表é.pmx')]), { encoding: 'gbk' })).models).toEqual(['表é.pmx']);
  });

  test('an unknown `encoding` is refused', async () => {
    expect(await codeOf(() => openSource(zip([]), { encoding: 'japanese' }))).toBe('unknown-encoding');
  });

  test('folders, and entries that climb out, are left off', async () => {
    expect((await openSource(zip(['../a.png', 'tex/', '/m.pmx'].map(entry)))).files).toEqual(['m.pmx']);
  });
});

describe('bad archives', () => {
  const readModelOf = async (archive: Uint8Array) => (await openSource(archive)).model.read();
  const bytes = new Uint8Array(100_000);

  test.each([
    [{ flags: 1 }, 'encrypted-archive'],
    [{ method: 14 }, 'unsupported-archive'],
    [{ size: 2 ** 30 + 1 }, 'file-too-large'],
    [{ size: 10 }, 'damaged-archive'],
    [{ size: 200_000 }, 'damaged-archive'],
  ])('an entry that claims %j gives %s', async (claims, code) => {
    expect(await codeOf(() => readModelOf(zip([{ path: 'm.pmx', bytes, claims }])))).toBe(code);
  });

  test('a cut or a changed byte is noticed', async () => {
    const archive = zip([{ path: 'm.pmx', bytes }], { stored: true });
    expect(await codeOf(() => readModelOf(archive.subarray(0, 500)))).toBe('damaged-archive');
    expect(await codeOf(() => readModelOf(archive.with(500, 1)))).toBe('damaged-archive');
  });

  test('any one changed byte gives the model or an MMDError', async () => {
    const archive = zip([entry('m.pmx')]);
    for (let i = 4; i < archive.length; i++) {
      const result = await readModelOf(archive.with(i, ~archive[i])).then(textOf, (error) => error.name);
      expect(['m.pmx', 'MMDError'], `byte ${i}`).toContain(result);
    }
  });

  test('an archive that unpacks to over 4 GiB is refused on opening', async () => {
    const entries = [...'abcde'].map((path) => ({ ...entry(path), claims: { size: 2 ** 30 } }));
    expect(await codeOf(() => openSource(zip(entries)))).toBe('archive-too-large');
  });

  test('over 50,000 entries are refused', async () => {
    // The one directory record, which follows 32 bytes of entry, is repeated.
    const one = zip([entry('a')], { stored: true });
    const end = Buffer.from(one.subarray(-22));
    end.writeUInt16LE(50_001, 8);
    end.writeUInt16LE(50_001, 10);
    end.writeUInt32LE(50_001 * 47, 12);
    const archive = Buffer.concat([one.subarray(0, 32), Buffer.alloc(50_001 * 47, one.subarray(32, -22)), end]);
    expect(await codeOf(() => openSource(archive))).toBe('too-many-files');
    expect(await codeOf(() => openSource(Array(50_001).fill(named('a')[0])))).toBe('too-many-files');
  });
});
