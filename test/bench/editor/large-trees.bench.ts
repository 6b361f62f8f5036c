import { expect, test } from '../../e2e/fixtures.js';
import { compareSizes } from './compare-sizes.js';
import { slowFrame, slowFrameOfDrag } from './frames.js';

const ZOOMS = [1, 0.5, 0.3, 0.1, 0.03, 0.01, 0.003];

const view = ({ page }) =>
  page.locator('.react-flow__viewport').evaluate((viewport) => {
    const { a: zoom, e: x } = new DOMMatrix(getComputedStyle(viewport).transform);
    return { zoom, x };
  });

/** A spot above the root, where no card stands at any zoom. */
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
  return slowFrameOfDrag(editor, await emptySpot(editor), { x: 250, y: 10 }, () =>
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

async function play(editor) {
  await editor.button('Play').click();
  const frame = await slowFrame(editor);
  await editor.button('Pause').click();
  await expect(editor.doing()).toHaveText(/Patrol|Watch/);
  return frame;
}

async function framesOf(editor) {
  const frames = {};
  for (const zoom of ZOOMS) {
    await zoomTo(editor, zoom);
    frames[`Panning at ${zoom * 100}%`] = await pan(editor);
  }
  await editor.button('Fit tree to view').click();
  frames['Playing, with the whole tree in view'] = await play(editor);
  frames['Dragging a branch of 3 nodes'] = await dragNode(editor, 'Job 3');
  frames['Dragging a branch of 19 nodes'] = await dragNode(editor, 'Group 1');
  frames['Playing, close up'] = await play(editor);
  return frames;
}

test('frames', ({ launch, folder }) =>
  compareSizes('The 95th-percentile frame', { launch, folder }, framesOf));
