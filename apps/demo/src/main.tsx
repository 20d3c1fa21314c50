import { render } from 'preact';
import { showSample } from './cast/sample.ts';
import { runTask } from './tasks.ts';
import { App } from './ui/app.tsx';
import { createEngine, engine } from './viewer/engine.ts';

render(<App />, document.getElementById('app') as HTMLElement);

runTask('Loading the sample', async (job) => {
  engine.value = await createEngine('webgl');
  await showSample(job);
});
