import { expect, test } from '../../e2e/fixtures.js';
import { atMost, printTable } from '../report.mjs';
import { slowFrame } from './frames.js';

const MINUTES = 10;
const SHOWN = [1, 4, 7, 10];

test('ten minutes of play', async ({ editor }) => {
  const { page } = editor;
  const tools = await page.context().newCDPSession(page);
  async function held() {
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await tools.send('Runtime.getHeapUsage');
    const { nodes } = await tools.send('Memory.getDOMCounters');
    return { megabytes: usedSize / 1e6, nodes };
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
    ['Minute', 'Heap, MB', 'Against the first', 'DOM nodes', '95th-percentile frame, ms'],
    samples.map(({ minute, megabytes, nodes, frame }) => [
      `${minute}`,
      megabytes.toFixed(1),
      atMost(megabytes / samples[0].megabytes, 1.25),
      `${nodes}`,
      frame.toFixed(1),
    ]),
  );
});
