import { runTask } from '../tasks.ts';
import { borrowCanvas, type Size } from '../viewer/loop.ts';
import { download } from './download.ts';
import { Shot } from './shot.ts';

export function savePicture(size: Size | null, transparent = false): void {
  const label = 'Saving the picture';
  runTask(label, (job) =>
    borrowCanvas(size, async (actual) => {
      const shot = new Shot(actual, transparent);
      await shot.take(job, (fraction) => job.report(label, fraction));
      download(await shot.canvas.convertToBlob(), '.png');
    }),
  );
}
