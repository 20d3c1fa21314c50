import { signal } from '@preact/signals';
import type { DiePass } from '@scope/sample/die';

/** Kept apart from the exhibits, so that the panels do not have to load them. */
export const crowdSize = signal(12);

export const diePass = signal<DiePass | 'all'>('all');
