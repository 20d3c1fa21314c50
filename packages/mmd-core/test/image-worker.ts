import { decodeImage, openSource } from '@scope/mmd-core';

addEventListener('message', async ({ data: archive }) => {
  try {
    const { data } = await decodeImage(await (await openSource(archive)).readTexture('a.webp'));
    postMessage([...data]);
  } catch (error) {
    postMessage(String(error));
  }
});
