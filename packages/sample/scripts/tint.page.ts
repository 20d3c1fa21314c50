import { MMDLight, MMDLoader, setTint } from '@scope/mmd-three';
import { Color, OrthographicCamera, Scene, TextureLoader, WebGLRenderer } from 'three';
import { SAMPLE_DYE_MASK, SAMPLE_PARTS, sampleCharacter } from '../src/index.ts';

/** Dress, trim, ribbons and boots. */
const TEAMS = [
  [0xc8384c, 0xfff3e0, 0xffcc4d, 0x3a3340],
  [0x2e9e7c, 0xffffff, 0xf4f0ff, 0x8a5a3c],
  [0x33304a, 0xf7d774, 0x9a7cf0, 0xf4f0ff],
];

/** The undyed character beside three dyed clones, as a PNG in base 64. */
export async function drawPicture(): Promise<string> {
  const files = sampleCharacter({ dyed: false }).map(({ path, bytes }) => new File([bytes as BlobPart], path));
  const model = await new MMDLoader().parseAsync(files);
  const mask = await new TextureLoader().loadAsync(
    URL.createObjectURL(files.find(({ name }) => name === SAMPLE_DYE_MASK) as File),
  );
  const scene = Object.assign(new Scene().add(model.root, new MMDLight()), { background: new Color(0xe8effd) });
  for (const [i, colors] of TEAMS.entries()) {
    const clone = model.clone();
    setTint(
      clone.parts.filter(({ name }) => SAMPLE_PARTS.costume.includes(name)),
      { mask, colors },
    );
    clone.morphs.set(['笑い', 'ウィンク', 'じと目'][i], 1);
    scene.add(clone.root.translateX(14 * (i + 1)));
  }
  const renderer = new WebGLRenderer();
  renderer.setSize(2560, 960);
  renderer.render(scene, new OrthographicCamera(-8, 50, 20.5, -1.25, -20, 20));
  return renderer.domElement.toDataURL().split(',')[1];
}
