import type { Signal } from '@preact/signals';
import { GalleryHorizontal, Users } from 'lucide-preact';
import { selectedActor } from '../cast/cast.ts';
import { COSTUME_AREAS, PALETTES } from '../cast/costume.ts';
import type { Actor } from '../cast/members.ts';
import { crowdSize } from '../exhibits/settings.ts';
import { bind, Choice, ColorWell, Select, Slider, Swatch } from '../ui/controls.tsx';
import { Section } from '../ui/section.tsx';
import { PartDye } from './part-dye.tsx';
import { bothNames, ExhibitButton, NoModel } from './shared.tsx';

function Costume({ costume }: { costume: Signal<readonly string[] | null> }) {
  const { value: colors, onChange } = bind(costume);
  if (!colors) return null;
  const palettes = Object.entries(PALETTES).map(([name, [dress, trim, ribbons]]) => {
    const background = `linear-gradient(135deg, ${dress} 55%, ${trim} 0 70%, ${ribbons} 0)`;
    return [name, <Swatch key={name} name={name} background={background} />];
  });
  return (
    <Section title="Costume" code="costume" hint="Four dyes on one grey texture, one for each channel of a mask.">
      <div class="wells">
        {COSTUME_AREAS.map((area, i) => (
          <ColorWell key={area} label={area} value={colors[i]} onChange={(color) => onChange(colors.with(i, color))} />
        ))}
      </div>
      <Choice
        label="Palette"
        look="swatches"
        options={Object.fromEntries(palettes)}
        value={Object.keys(PALETTES).find((name) => PALETTES[name] === colors) ?? null}
        onChange={(name) => onChange(PALETTES[name])}
      />
    </Section>
  );
}

function AnyPart({ actor: { figure, choices } }: { actor: Actor }) {
  const { parts } = figure.value.model;
  const index = choices.part.value ?? 0;
  return (
    <Section title="Any part" code="tint">
      <Select
        label="Part"
        options={Object.fromEntries(parts.map((part) => [part.index, bothNames(part.description)]))}
        value={String(index)}
        onChange={(chosen) => bind(choices.part).onChange(Number(chosen))}
      />
      <PartDye choices={choices} index={index} />
    </Section>
  );
}

export function DyePanel() {
  const actor = selectedActor.value;
  if (!actor) return <NoModel />;
  return (
    <>
      <Costume costume={actor.choices.costume} />
      <AnyPart actor={actor} />
      <Section title="Stages" code="stages" hint="The dye comes first. Toon shading, outline and shadow follow.">
        <ExhibitButton name="stages" icon={GalleryHorizontal}>
          Show the five stages
        </ExhibitButton>
      </Section>
      <Section title="Team colours" code="crowd" hint="Clones share one model’s textures, shaders and vertices.">
        <Slider label="Dancers" min={2} max={100} step={1} text={String(crowdSize.value)} {...bind(crowdSize)} />
        <ExhibitButton name="crowd" icon={Users}>
          Show the crowd
        </ExhibitButton>
      </Section>
    </>
  );
}
