import { expect, test } from '../../e2e/fixtures.js';
import { compareSizes } from './compare-sizes.js';
import { slowFrame, slowFrameOfDrag } from './frames.js';

const ZOOMS = [1, 0.5, 0.3, 0.1, 0.03, 0.01, 0.003, 0.0005];

const view = ({ page }) =>
  page.locator('.react-flow__viewport').evaluate((viewport) => {
    const { a: zoom, e: x } = new DOMMatrix(getComputedStyle(viewport).transform);
    return { zoom, x };
  });

/** A spot above the root. */
async function emptySpot(editor) {
  const { x, y, width } = await editor.page.getByRole('tree').boundingBox();
  return { x: x + width / 2, y: y + 40 };
}

async function zoomTo(editor, wanted) {
  const { x, y } = await emptySpot(editor);
  await editor.page.mouse.move(x, y);
  await expect
    .poll(
      async () => {
        const doublings = Math.log2(wanted / (await view(editor)).zoom);
        await editor.page.mouse.wheel(0, -500 * doublings);
        return Math.abs(doublings);
      },
      { intervals: [200] },
    )
    .toBeLessThan(0.02);
}

async function pan(editor) {
  const before = await view(editor);
  // From afar, the whole tree shrinks onto the spot that it was zoomed about.
  const { x, y } = await emptySpot(editor);
  return slowFrameOfDrag(editor, { x, y: y - 25 }, { x: 250, y: 10 }, () =>
    expect.poll(() => view(editor)).not.toEqual(before),
  );
}

async function dragNode(editor, name) {
  await editor.command(name);
  return slowFrameOfDrag(
    editor,
    await editor.centreOf(editor.node(name)),
    { x: 200, y: 30 },
    async () => {
      await expect(editor.node(name)).toHaveClass(/carried/);
      await editor.press('Escape');
    },
  );
}

async function shownTick({ page }) {
  return Number(/\d+/.exec(await page.getByText(/^tick \d+ · /).textContent())[0]);
}

/** Smooth frames would say little of a scene that crawls, so its pace is taken too. */
async function play(editor) {
  const before = await shownTick(editor);
  await editor.button('Play').click();
  await expect.poll(() => shownTick(editor)).toBeGreaterThan(before);
  const [first, start] = [await shownTick(editor), performance.now()];
  const frame = await slowFrame(editor);
  const ticks = (await shownTick(editor)) - first;
  const tick = (performance.now() - start) / ticks;
  await editor.button('Pause').click();
  await expect(editor.doing()).toHaveText(/Patrol|Watch/);
  return { frame, tick };
}

async function framesOf(editor) {
  const frames = {};
  for (const zoom of ZOOMS) {
    await zoomTo(editor, zoom);
    frames[`Panning at ${Number((zoom * 100).toFixed(2))}%`] = await pan(editor);
  }
  await editor.button('Fit tree to view').click();
  frames['Playing, with the whole tree in view'] = (await play(editor)).frame;
  frames['Dragging a branch of 3 nodes'] = await dragNode(editor, 'Job 3');
  frames['Dragging a branch of 19 nodes'] = await dragNode(editor, 'Group 1');
  const { frame, tick } = await play(editor);
  return { ...frames, 'Playing, close up': frame, 'A tick of that scene, on average': tick };
}

test('frames', ({ launch, folder }) =>
  compareSizes('The 95th-percentile frame', { launch, folder }, framesOf));
