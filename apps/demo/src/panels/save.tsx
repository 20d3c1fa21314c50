import { signal } from '@preact/signals';
import { Camera, Clapperboard, Package } from 'lucide-preact';
import { selected } from '../cast/cast.ts';
import type { Member } from '../cast/members.ts';
import { savePicture } from '../save/picture.ts';
import { runTask } from '../tasks.ts';
import { Button, bind, Select, Slider, Switch } from '../ui/controls.tsx';
import { Section } from '../ui/section.tsx';
import { clockTime } from '../ui/transport.tsx';
import { duration } from '../viewer/clock.ts';
import type { Size } from '../viewer/loop.ts';

const SIZES: Record<string, Size | null> = {
  'As on screen': null,
  '1280 × 720': [1280, 720],
  '1920 × 1080': [1920, 1080],
  '1080 × 1920': [1080, 1920],
  '2048 × 2048': [2048, 2048],
  '3840 × 2160': [3840, 2160],
};
const SIZE_OPTIONS = Object.fromEntries(Object.keys(SIZES).map((name) => [name, name]));

const pictureSize = signal('As on screen');
const transparent = signal(false);
const videoSize = signal('1280 × 720');
const videoSeconds = signal(Number.POSITIVE_INFINITY);
const bakesMotion = signal(true);
const unlit = signal(false);

function Video() {
  const longest = Math.ceil(duration.value);
  const seconds = Math.min(videoSeconds.value, duration.value);
  const save = () =>
    runTask('Saving the video', async (job) =>
      (await import('../save/video.ts')).saveVideo(SIZES[videoSize.value], seconds, job),
    );
  return (
    <Section
      title="Video"
      code="video"
      hint={longest ? 'Frame by frame, with the music. A shorter clip starts at the playhead.' : 'Open a motion first.'}
    >
      <Select label="Size" options={SIZE_OPTIONS} {...bind(videoSize)} />
      <Slider
        label="Length"
        min={1}
        max={longest}
        step={1}
        {...bind(videoSeconds)}
        value={Math.ceil(seconds)}
        text={clockTime(seconds)}
        disabled={!longest}
      />
      <Button icon={Clapperboard} disabled={!longest} onClick={save}>
        Save video
      </Button>
    </Section>
  );
}

function Glb({ member }: { member: Member }) {
  const played = member.kind === 'actor' ? member.choices.motions.value : [];
  // The GLB takes one motion, so of a dance and its face it takes the dance.
  const [motion] = played.toSorted((a, b) => b.data.bones.length - a.data.bones.length);
  const save = () =>
    runTask('Saving the GLB', async (job) => {
      const { saveGlb } = await import('../save/glb.ts');
      await saveGlb(member, bakesMotion.value ? motion : undefined, unlit.value, job);
    });
  return (
    <Section
      title="GLB"
      code="glb"
      hint={`${member.name} for other engines, with PBR materials and the dyes baked in.`}
    >
      {motion && <Switch label={`Bake ${motion.name}`} {...bind(bakesMotion)} />}
      <Switch label="Unlit materials" {...bind(unlit)} />
      <Button icon={Package} onClick={save}>
        Save GLB
      </Button>
    </Section>
  );
}

export function SavePanel() {
  return (
    <>
      <Section title="Picture" code="picture">
        <Select label="Size" options={SIZE_OPTIONS} {...bind(pictureSize)} />
        <Switch label="Transparent backdrop" {...bind(transparent)} />
        <Button icon={Camera} onClick={() => savePicture(SIZES[pictureSize.value], transparent.value)}>
          Save picture
        </Button>
      </Section>
      <Video />
      {selected.value && <Glb member={selected.value} />}
    </>
  );
}
