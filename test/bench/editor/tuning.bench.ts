import { marker } from '../../e2e/chart.js';
import { expect, test } from '../../e2e/fixtures.js';
import { median } from '../measure.mjs';
import { printTable } from '../report.mjs';
import { againstFrame, slowFrame, slowFrameOfDrag } from './frames.js';

const DRAGS = 3;

test('tuning while the scene plays', async ({ editor }) => {
  await editor.openExample('Fighter');
  await editor.node('Attack').click();
  const idle = await slowFrame(editor);
  await editor.button('Play').click();
  const frames = { Playing: await slowFrame(editor) };

  const crossover = marker(editor, 'Take cover / Attack');
  async function dragOnce(handle, reach) {
    // Later in the duel the crossover comes and goes.
    await editor.button('Restart scene').click();
    await expect(editor.button('Undo')).toBeDisabled();
    return slowFrameOfDrag(editor, await editor.centreOf(handle), reach, async () => {
      await expect(editor.button('Undo')).toBeEnabled();
      await editor.press('Escape');
    });
  }
  async function drag(handle, reach) {
    const times = [];
    for (let round = 0; round < DRAGS; round++) times.push(await dragOnce(handle, reach));
    return median(times);
  }
  const slider = (panel, name) => editor.panel(panel).getByRole('slider', { name, exact: true });
  frames['Playing, and dragging a line on the chart'] = await drag(
    slider('Scores', 'Attack at 0%'),
    { x: 0, y: 20 },
  );
  frames['Playing, and dragging a curve in the Inspector'] = await drag(
    editor.panel('Inspector').getByRole('slider').first(),
    { x: 0, y: 15 },
  );
  frames['Playing, and dragging a crossover'] = await drag(crossover, { x: 30, y: 0 });
  await expect(editor.button('Pause')).toBeVisible();
  printTable(
    'The 95th-percentile frame in the Fighter example',
    ['While', `Against idle, ${idle.toFixed(1)} ms`],
    Object.entries(frames).map(([name, ms]) => [name, againstFrame(ms, idle)]),
  );
});
