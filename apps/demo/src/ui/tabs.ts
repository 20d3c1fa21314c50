import { signal } from '@preact/signals';
import { closeExhibit } from '../exhibits/show.ts';

export type TabName = 'Scene' | 'Look' | 'Parts' | 'Morphs' | 'Dye' | 'Stencil' | 'Render' | 'Save';

/** On a phone the character starts with the whole screen. The style sheet has the same width. */
export const tab = signal<TabName | null>(matchMedia('(max-width: 760px)').matches ? null : 'Scene');

let lastWorkedIn = tab.value;

/** An exhibit ends with its panel, unless the user only wants more room or a picture of it. */
export function openTab(name: TabName | null): void {
  tab.value = name;
  if (name === null || name === 'Save' || name === lastWorkedIn) return;
  lastWorkedIn = name;
  closeExhibit();
}
