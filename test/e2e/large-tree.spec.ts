import { sizedProject, writeProject } from '../bench/editor/projects.js';
import { expectAccessible } from './axe.js';
import { expect, test as base } from './fixtures.js';

const test = base.extend({
  editor: async ({ launch, folder }, provide) => {
    const editor = await launch({ file: writeProject(folder, sizedProject({ nodes: 2000 })) });
    await expect(editor.node('Priorities')).toBeVisible();
    await provide(editor);
  },
});

const cards = (editor) => editor.page.getByRole('treeitem');

/** The colour that is painted under a point of the page, as red, green, blue and opacity. */
const paintAt = (editor, point) =>
  editor.page.locator('canvas.overview').evaluate((canvas, { x, y }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const [across, down] = [x - left, y - top].map((pixels) => pixels * devicePixelRatio);
    return [...canvas.getContext('2d').getImageData(across, down, 1, 1).data];
  }, point);

test('only the nodes in view have cards, and the search and the minimap reach the rest', async ({
  editor,
}) => {
  expect(await cards(editor).count()).toBeLessThan(60);
  await expect(editor.node('Job 600')).toHaveCount(0);
  await editor.command('Job 600');
  await expect(editor.node('Job 600')).toBeInViewport();
  await editor.press('ArrowUp');
  await expect(editor.node('Group 100')).toBeInViewport();

  await editor.page.getByTitle('Minimap').click({ position: { x: 2, y: 32 } });
  await expect(editor.node('Job 1')).toBeInViewport();
  await expect(editor.node('Job 600')).toHaveCount(0);
});

test('from afar the nodes are blocks, which can still be clicked and dragged', async ({
  editor,
}) => {
  const { mouse } = editor.page;
  await editor.command('Job 2');
  const [left, middle] = [
    await editor.node('Job 1').boundingBox(),
    await editor.node('Job 2').boundingBox(),
  ];
  const near = await editor.centreOf(editor.node('Job 2'));
  await mouse.wheel(0, 1000);
  await expect(cards(editor)).toHaveCount(1);

  const { width } = await editor.node('Job 2').boundingBox();
  const step = ((middle.x - left.x) * width) / middle.width;
  const beside = (jobs) => ({ x: near.x + jobs * step, y: near.y });
  expect((await paintAt(editor, beside(1)))[3]).toBeGreaterThan(0);
  expect((await paintAt(editor, { x: near.x, y: near.y + 100 }))[3]).toBe(0);
  await mouse.click(beside(1).x, beside(1).y);
  await expect(editor.field('Label')).toHaveValue('Job 3');

  await mouse.move(beside(-1).x, beside(-1).y);
  await expect(editor.node('Job 1')).toBeVisible();
  await editor.drag(beside(-1), beside(0.5));
  await expect(editor.field('Label')).toHaveValue('Job 1');
  await editor.press('ArrowLeft');
  await expect(editor.field('Label')).toHaveValue('Job 2');
});

test('the running path is lit with the whole tree in view', async ({ editor }) => {
  const litPixels = () =>
    editor.page.locator('canvas.overview').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const isLit = (at) => data[at] > 235 && data[at + 2] < 90 && data[at + 3] > 200;
      return data.filter((_, at) => at % 4 === 0 && isLit(at)).length;
    });
  await editor.button('Fit tree to view').click();
  await expect(cards(editor)).toHaveCount(0);
  const before = await litPixels();
  await editor.command('Step one tick');
  await expect.poll(litPixels).toBeGreaterThan(before);
});

test('it passes the accessibility check, close up and from afar', async ({ editor }) => {
  await expectAccessible(editor, 'A large tree');
  await editor.button('Fit tree to view').click();
  await expect(cards(editor)).toHaveCount(0);
  await expectAccessible(editor, 'A large tree from afar');
});
