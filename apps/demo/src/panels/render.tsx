import type { RenderMode } from '@scope/mmd-pathtracer';
import { Camera, House } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { cast, standsInLine } from '../cast/cast.ts';
import { showSampleRoom } from '../cast/sample.ts';
import { savePicture } from '../save/picture.ts';
import { runTask } from '../tasks.ts';
import { Button, bind, Choice, Slider, Switch } from '../ui/controls.tsx';
import { Section } from '../ui/section.tsx';
import { playing } from '../viewer/clock.ts';
import { engine } from '../viewer/engine.ts';
import { choosePack, loadBundledPacks, pack, packLibrary, packParams, packs } from '../viewer/packs.ts';
import { denoise, loadTracer, renderMode, sampleGoal, tracesPaths } from '../viewer/tracing.ts';
import { Card } from './shared.tsx';

const MODES: Record<RenderMode, string> = { raster: 'Raster', rt: 'Rays', pt: 'Paths', gi: 'GI' };

const MODE_HINTS: Record<RenderMode, string> = {
  raster: 'Ordinary real-time drawing.',
  rt: 'Real time, with ray-traced shadows from the sun.',
  pt: 'Path tracing: bounced colour, mirrors and glass. It refines while the scene is still.',
  gi: 'Path tracing for finished stills, with more bounces and softer shadows.',
};

function chooseMode(mode: RenderMode): void {
  renderMode.value = mode;
  // Every move would start the picture again.
  if (tracesPaths.value) playing.value = false;
  if (mode !== 'raster') runTask('Loading the tracer', loadTracer);
}

function Mode() {
  const doublings = Math.log2(sampleGoal.value);
  return (
    <Section title="Mode" code="trace" hint={MODE_HINTS[renderMode.value]}>
      <Choice label="Mode" options={MODES} value={renderMode.value} onChange={chooseMode} />
      {tracesPaths.value && (
        <>
          <Slider
            label="Samples"
            max={12}
            step={1}
            value={doublings}
            text={String(sampleGoal.value)}
            onChange={(power) => bind(sampleGoal).onChange(2 ** power)}
          />
          <Switch label="Denoise" {...bind(denoise)} />
        </>
      )}
      <div class="buttons">
        {cast.value.every(standsInLine) && (
          <Button icon={House} onClick={() => runTask('Loading the room', showSampleRoom)}>
            Add the room
          </Button>
        )}
        <Button icon={Camera} onClick={() => savePicture(null)}>
          Save picture
        </Button>
      </div>
    </Section>
  );
}

function Packs() {
  useEffect(loadBundledPacks, []);
  const packText = packLibrary.value?.packText;
  const text = (words: Parameters<NonNullable<typeof packText>>[0]) => packText?.(words) ?? '';
  const cards = packs.value.map(({ manifest }) => [
    manifest.id,
    <Card key={manifest.id} title={text(manifest.name)} text={text(manifest.description)} />,
  ]);
  const params = bind(packParams);
  return (
    <Section title="Shader pack" code="pack" hint="One look for all four modes. Drop a pack of your own, too.">
      <Choice
        label="Shader pack"
        look="cards"
        options={Object.fromEntries([
          ['', <Card key="" title="No pack" text="The builder’s own shading." />],
          ...cards,
        ])}
        value={pack.value?.manifest.id ?? ''}
        onChange={(id) => choosePack(packs.value.find(({ manifest }) => manifest.id === id) ?? null)}
      />
      <div class="params">
        {pack.value?.manifest.params.map(({ key, label, min, max, default: usual }) => (
          <Slider
            key={key}
            label={text(label)}
            {...{ min, max }}
            step="any"
            value={params.value[key] ?? usual}
            onChange={(value) => params.onChange({ ...params.value, [key]: value })}
          />
        ))}
      </div>
    </Section>
  );
}

export function RenderPanel() {
  if (engine.value?.kind === 'webgpu') {
    return (
      <Section title="WebGL only" hint="Shader packs and tracing need the WebGL renderer. Choose it under Look." />
    );
  }
  return (
    <>
      <Mode />
      <Packs />
    </>
  );
}
