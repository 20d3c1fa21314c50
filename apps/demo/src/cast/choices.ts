import { signal } from '@preact/signals';
import type { TintMode } from '@scope/mmd-core';
import type { MotionData } from '@scope/mmd-three';

export interface Motion {
  name: string;
  data: MotionData;
}

export interface Dye {
  color: string;
  mode: TintMode;
  mask: 'alpha' | null;
}

/** What the user has chosen for one model. It outlives a reload, and copies of the model follow it too. */
export class Choices {
  /** The part in the inspector. Parts go by index, as their names may repeat. */
  readonly part = signal<number | null>(null);
  readonly alone = signal(false);
  readonly hidden = signal<readonly number[]>([]);
  /** How many parts of the draw order are drawn. */
  readonly drawn = signal(Number.POSITIVE_INFINITY);
  readonly morphs = signal<Readonly<Record<number, number>>>({});
  /** Whether motions move the morphs that the user has not set. */
  readonly playsMorphs = signal(true);
  readonly dyes = signal<Readonly<Record<number, Dye | undefined>>>({});
  /** The colours for the four channels of the sample's dye mask. Other models have none. */
  readonly costume = signal<readonly string[] | null>(null);
  readonly motions = signal<readonly Motion[]>([]);
  readonly showsThrough = signal(false);
  readonly eyes = signal<readonly number[]>([]);
  readonly hair = signal<readonly number[]>([]);
  readonly eyeOpacity = signal(0.7);
}

/** The list with the item, or without it. */
export function toggled<Item>(list: readonly Item[], item: Item, present: boolean): Item[] {
  const others = list.filter((other) => other !== item);
  return present ? [...others, item] : others;
}
