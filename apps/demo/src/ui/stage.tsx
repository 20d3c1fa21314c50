import { ArrowLeft, Scan, ScanFace } from 'lucide-preact';
import { characters } from '../cast/cast.ts';
import { exhibit } from '../exhibits/exhibit.ts';
import { closeExhibit } from '../exhibits/show.ts';
import { progress } from '../tasks.ts';
import { frameFace, frameScene } from '../viewer/framing.ts';
import { BACKDROPS, backdrop } from '../viewer/look.ts';
import { sampleGoal, samples, tracesPaths } from '../viewer/tracing.ts';
import { Button, IconButton } from './controls.tsx';
import { Notices, Progress } from './messages.tsx';
import { Transport } from './transport.tsx';
import { Captions, Viewport } from './viewport.tsx';

function SampleCounter() {
  if (!tracesPaths.value) return null;
  return (
    <p class="floating sample-counter">
      {samples.value} of {sampleGoal.value} samples
    </p>
  );
}

/** The picture, and all that floats over it. */
export function Stage() {
  const background = `linear-gradient(${BACKDROPS[backdrop.value].join()})`;
  return (
    <main class="stage" style={{ background }} data-busy={progress.value !== null}>
      <Viewport />
      <Captions />
      <div class="stage-corner start">
        {exhibit.value && (
          <Button icon={ArrowLeft} onClick={closeExhibit}>
            Back to the scene
          </Button>
        )}
        <SampleCounter />
      </div>
      <div class="stage-corner end floating">
        <IconButton icon={Scan} label="Frame the scene" onClick={frameScene} />
        <IconButton
          icon={ScanFace}
          label="Frame the face"
          onClick={frameFace}
          disabled={characters.value.length === 0 || exhibit.value !== null}
        />
      </div>
      <div class="stage-foot">
        <Notices />
        <Progress />
        {exhibit.value?.name !== 'die' && <Transport />}
      </div>
    </main>
  );
}
