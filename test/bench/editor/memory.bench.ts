import { expect, test } from '../../e2e/fixtures.js';
import { atMost, printTable } from '../report.mjs';
import { slowFrame } from './frames.js';

const MINUTES = 10;
const SHOWN = [1, 4, 7, 10];

/** In bytes, of all the page's workers, once collected. The run is played in one of them. */
async function workersHeap(tools) {
  const { targetInfos } = await tools.send('Target.getTargets');
  let bytes = 0;
  for (const { targetId } of targetInfos.filter(({ type }) => type === 'worker')) {
    const { sessionId } = await tools.send('Target.attachToTarget', { targetId });
    const call = (method) =>
      new Promise((resolve) => {
        tools.once('Target.receivedMessageFromTarget', ({ message }) =>
          resolve(JSON.parse(message).result),
        );
        void tools.send('Target.sendMessageToTarget', {
          sessionId,
          message: JSON.stringify({ id: 1, method }),
        });
      });
    await call('HeapProfiler.collectGarbage');
    bytes += (await call('Runtime.getHeapUsage')).usedSize;
    await tools.send('Target.detachFromTarget', { sessionId });
  }
  return bytes;
}

test('ten minutes of play', async ({ editor }) => {
  const { page } = editor;
  const tools = await page.context().newCDPSession(page);
  async function held() {
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await tools.send('Runtime.getHeapUsage');
    const { nodes } = await tools.send('Memory.getDOMCounters');
    return { megabytes: usedSize / 1e6, workers: (await workersHeap(tools)) / 1e6, nodes };
  }

  await editor.button(/^Squad/).click();
  await editor.button('Play').click();
  const samples = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    await page.waitForTimeout(60_000);
    if (SHOWN.includes(minute))
      samples.push({ minute, frame: await slowFrame(editor), ...(await held()) });
  }
  await expect(editor.button('Pause')).toBeVisible();
  printTable(
    'Memory while the Squad example plays',
    [
      'Minute',
      'Heap, MB',
      'Against the first',
      "Workers' heaps, MB",
      'DOM nodes',
      '95th-percentile frame, ms',
    ],
    samples.map(({ minute, megabytes, workers, nodes, frame }) => [
      `${minute}`,
      megabytes.toFixed(1),
      atMost(megabytes / samples[0].megabytes, 1.25),
      workers.toFixed(1),
      `${nodes}`,
      frame.toFixed(1),
    ]),
  );
});
