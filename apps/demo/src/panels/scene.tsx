import type { Signal } from '@preact/signals';
import { Box, House, Lightbulb, type LucideIcon, Music, PersonStanding, Plus, Trash2, Video } from 'lucide-preact';
import { cast, isCharacter, removeMember, selected, selectedActor, standsInLine } from '../cast/cast.ts';
import { toggled } from '../cast/choices.ts';
import { type Member, zipEncoding } from '../cast/members.ts';
import { motions } from '../cast/motions.ts';
import { wantsPhysics } from '../cast/physics.ts';
import { sampleCharacter, sampleRoom, showSample, showSampleRoom } from '../cast/sample.ts';
import { openFromShelf, shelf } from '../files/open.ts';
import { progress, runTask } from '../tasks.ts';
import { Button, bind, Check, IconButton, Select, Slider, Switch } from '../ui/controls.tsx';
import { DiagnosticList } from '../ui/messages.tsx';
import { Disclosure, Facts, Section } from '../ui/section.tsx';
import { cameraMotion, followCamera, lightMotion, music } from '../viewer/clock.ts';

const ENCODINGS = {
  shift_jis: 'Japanese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  'utf-8': 'UTF-8',
};

function MemberRow({ member }: { member: Member }) {
  const Icon = isCharacter(member) ? PersonStanding : standsInLine(member) ? Box : House;
  return (
    <li>
      <button type="button" aria-pressed={selected.value === member} onClick={() => bind(selected).onChange(member)}>
        <Icon />
        <span>{member.name}</span>
      </button>
      <IconButton
        icon={Trash2}
        label={`Remove ${member.name}`}
        disabled={!!progress.value}
        onClick={() => removeMember(member)}
      />
    </li>
  );
}

function Models() {
  return (
    <Section
      title="Models"
      code="load"
      hint={cast.value.length === 0 && !progress.value ? 'Drop a ZIP, a folder or a model.' : ''}
    >
      <ul class="rows">
        {cast.value.map((member) => (
          <MemberRow key={member.holder.id} member={member} />
        ))}
      </ul>
      <div class="buttons">
        {!sampleCharacter.value && (
          <Button icon={Plus} onClick={() => runTask('Loading the sample', showSample)}>
            Add Stella
          </Button>
        )}
        {!sampleRoom.value && (
          <Button icon={Plus} onClick={() => runTask('Loading the room', showSampleRoom)}>
            Add the room
          </Button>
        )}
      </div>
    </Section>
  );
}

function Shelf() {
  if (shelf.value.length === 0) return null;
  return (
    <Section title="Also in your files">
      <ul class="rows short">
        {shelf.value.map((find) => (
          <li key={`${find.parcel}/${find.entry}`}>
            <button type="button" title={find.entry} onClick={() => openFromShelf(find)}>
              <Plus />
              <span>{find.name}</span>
            </button>
          </li>
        ))}
      </ul>
      <Button icon={Trash2} onClick={() => bind(shelf).onChange([])}>
        Clear the list
      </Button>
    </Section>
  );
}

/** The music, or a camera or light motion, if there is one. */
function TrackRow<Track extends { name: string }>({
  icon: Icon,
  track,
}: {
  icon: LucideIcon;
  track: Signal<Track | null>;
}) {
  if (!track.value) return null;
  return (
    <li>
      <div>
        <Icon />
        <span>{track.value.name}</span>
      </div>
      <IconButton icon={Trash2} label={`Remove ${track.value.name}`} onClick={() => bind(track).onChange(null)} />
    </li>
  );
}

function Motions() {
  const played = selectedActor.value && bind(selectedActor.value.choices.motions);
  return (
    <Section title="Motion" code="motion" hint="Drop a VMD dance, a VPD pose or music.">
      <div class="checks">
        {played &&
          motions.value.map((motion) => (
            <Check
              key={motion}
              label={motion.name}
              value={played.value.includes(motion)}
              onChange={(on) => played.onChange(toggled(played.value, motion, on))}
            />
          ))}
      </div>
      <ul class="rows">
        <TrackRow icon={Music} track={music} />
        <TrackRow icon={Video} track={cameraMotion} />
        <TrackRow icon={Lightbulb} track={lightMotion} />
      </ul>
      {cameraMotion.value && <Switch label="Follow the motion’s camera" {...bind(followCamera)} />}
      <Switch label="Hair and skirt physics" {...bind(wantsPhysics)} />
    </Section>
  );
}

function About({ member }: { member: Member }) {
  const model = member.kind === 'actor' ? member.figure.value.model : null;
  // Playing a motion adds the tracks that match nothing.
  if (member.kind === 'actor') member.choices.motions.value;
  const { diagnostics } = member.kind === 'actor' ? member.figure.value.model : member.scene;
  const comment = [model?.data.comment, model?.data.englishComment].filter(Boolean).join('\n\n').trim();
  const count = (number?: number) => number?.toLocaleString('en');
  return (
    <Section title={member.name} code={model ? 'model' : 'props'}>
      <Slider label="Position" min={-60} max={60} step={1} text={String(member.x.value)} {...bind(member.x)} />
      <Slider label="Size" min={0.1} max={4} step={0.05} {...bind(member.size)} />
      {model && (
        <Facts
          rows={{
            Triangles: count(model.data.indices.length / 3),
            Parts: count(model.parts.length),
            Bones: count(model.data.bones.length),
            'Rigid bodies': count(model.data.rigidBodies.length),
          }}
        />
      )}
      {comment && (
        <Disclosure title="Author’s notes">
          <p class="comment">{comment}</p>
        </Disclosure>
      )}
      {diagnostics.length > 0 && (
        <Disclosure title={`Diagnostics (${diagnostics.length})`}>
          <DiagnosticList diagnostics={diagnostics} />
        </Disclosure>
      )}
    </Section>
  );
}

export function ScenePanel() {
  return (
    <>
      <Models />
      <Shelf />
      <Motions />
      {selected.value && <About member={selected.value} />}
      <Section title="Archives" code="archive">
        <Select label="ZIP names" options={ENCODINGS as Record<string, string>} {...bind(zipEncoding)} />
      </Section>
    </>
  );
}
