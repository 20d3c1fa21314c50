import { signal } from '@preact/signals';
import { type FileWithPath, fromEvent } from 'file-selector';
import { openFiles } from './open.ts';

/** Files are being held over the page. */
export const dragging = signal(false);

/** Takes a drop or a picker's change. Folders are walked to any depth. */
export function openFromEvent(event: Event): void {
  const files = fromEvent(event) as Promise<FileWithPath[]>;
  openFiles(files.then((all) => all.map((data) => ({ path: data.relativePath.replace(/^\.?\//, ''), data }))));
}

/** Makes the whole page a drop target, and gives the function that ends that. */
export function acceptDrops(): () => void {
  const listening = new AbortController();
  const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      handle(event);
    };
    window.addEventListener(type, listener, listening);
  };
  on('dragover', () => {
    dragging.value = true;
  });
  on('dragleave', ({ relatedTarget }) => {
    dragging.value = relatedTarget !== null;
  });
  on('drop', (event) => {
    dragging.value = false;
    openFromEvent(event);
  });
  return () => listening.abort();
}
