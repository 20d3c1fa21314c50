import type { TintMode } from '@scope/mmd-core';
import type { Choices, Dye } from '../cast/choices.ts';
import { Choice, ColorWell, Switch } from '../ui/controls.tsx';

const MODES: Record<TintMode, string> = { addSigned: 'Shift', multiply: 'Multiply', replace: 'Replace' };
const FIRST_DYE: Dye = { color: '#3fb79c', mode: 'multiply', mask: null };

export function PartDye({ choices: { dyes }, index }: { choices: Choices; index: number }) {
  const dye = dyes.value[index];
  const change = (changes: Partial<Dye> | null) => {
    dyes.value = { ...dyes.value, [index]: changes ? { ...(dye ?? FIRST_DYE), ...changes } : undefined };
  };
  return (
    <>
      <Switch label="Dye this part" value={!!dye} onChange={(on) => change(on ? {} : null)} />
      {dye && (
        <>
          <div class="dye-row">
            <ColorWell label="Dye colour" value={dye.color} onChange={(color) => change({ color })} />
            <Choice label="Dye mode" options={MODES} value={dye.mode} onChange={(mode) => change({ mode })} />
          </div>
          <Switch
            label="Only where the texture is clear"
            value={!!dye.mask}
            onChange={(on) => change({ mask: on ? 'alpha' : null })}
          />
        </>
      )}
    </>
  );
}
