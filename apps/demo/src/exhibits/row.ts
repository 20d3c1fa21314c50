import { computed } from '@preact/signals';
import { Box3, Group, Vector3 } from 'three';
import type { Figure } from '../cast/figure.ts';
import { viewSize, watch } from '../viewer/loop.ts';
import type { Exhibit } from './exhibit.ts';

/** Copies of one model side by side, each with a caption. They wrap where that makes them larger. */
export function captionedRow(figures: Record<string, Figure>, bounds: Box3): Exhibit {
  const labels = Object.entries(figures).map(([text, { model }]) => ({ text, under: model.root }));
  const size = bounds.getSize(new Vector3());
  const cell = { width: size.x * 1.04, height: size.y * 1.2 };
  const rowsFor = (columns: number) => Math.ceil(labels.length / columns);

  const columns = computed(() => {
    const { width, height } = viewSize.value;
    const scale = (count: number) => Math.min(width / (count * cell.width), height / (rowsFor(count) * cell.height));
    const wrapped = Math.ceil(labels.length / 2);
    return scale(wrapped) > 1.25 * scale(labels.length) ? wrapped : labels.length;
  });
  const stop = watch(() => {
    for (const [i, { under }] of labels.entries()) {
      const row = Math.floor(i / columns.value);
      const inRow = Math.min(columns.value, labels.length - row * columns.value);
      under.position.set(((i % columns.value) - (inRow - 1) / 2) * cell.width, -row * cell.height, 0);
    }
  });

  return {
    root: new Group().add(...labels.map(({ under }) => under)),
    labels,
    bounds: computed(() => {
      const half = (columns.value * cell.width) / 2;
      const bottom = (1 - rowsFor(columns.value)) * cell.height - size.y * 0.1;
      return new Box3(new Vector3(-half, bottom, 0), new Vector3(half, size.y, 0));
    }),
    dispose() {
      stop();
      for (const figure of Object.values(figures)) figure.dispose();
    },
  };
}
