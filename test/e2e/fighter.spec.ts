import { expect, test } from './fixtures.js';

const WINNERS = [
  'Heal from 0% to 25%',
  'Take cover from 25% to 41.7%',
  'Attack from 41.7% to 100%',
];

test.beforeEach(({ editor }) => editor.openExample('Fighter'));

test('the example shows tree, scores and sandbox together, with its crossovers and winners', async ({
  editor,
}) => {
  await editor.expectRows(['Priorities', 'Combat, Patrol', 'Attack, Take cover, Heal']);
  await expect(editor.node('Heal')).toBeInViewport({ ratio: 1 });
  await expect(editor.page.getByLabel('The scene', { exact: true })).toBeInViewport({ ratio: 1 });
  await expect(await editor.problems()).toContainText('No problems');
  await editor.expectCrossovers(['25%', '41.7%']);
  await editor.expectWinners(WINNERS);

  await editor.button('inCover: no').click();
  await editor.expectWinners(['Heal from 0% to 37.5%', 'Attack from 37.5% to 100%']);
  await editor.button('enemyVisible: yes').click();
  await editor.expectWinners(['No choice from 0% to 100%']);
  await expect(editor.panel('Scores')).toContainText('Dotted lines score 0');
  await expect(editor.page.getByRole('slider', { name: 'Attack at 0%' })).toHaveAttribute(
    'aria-valuenow',
    '0.4',
  );
  await editor.button('Follow the NPC again').click();
  await editor.expectWinners(WINNERS);
});

test('playing lights the running path and moves the marker', async ({ editor }) => {
  const marker = editor.panel('Scores').getByText(/^now /);
  await expect(marker).toHaveText('now 100%');
  const start = await marker.boundingBox();
  await editor.button('Play').click();
  for (const action of ['Attack', 'Take cover', 'Heal'])
    await editor.expectRunningPath(['Priorities', 'Combat', action]);
  await editor.button('Pause').click();
  await expect(marker).toHaveText('now 28%');
  expect((await marker.boundingBox()).x).toBeLessThan(start.x - 200);
  await expect(editor.node('Heal')).toContainText('0.72 · best');

  await editor.button('Play').click();
  await editor.expectDoing('Attack');
  await editor.button('Pause').click();
  await editor.button('Restart scene').click();
  await expect(marker).toHaveText('now 100%');
});

test("dragging a curve's end moves the crossover at once, as one step that Escape cancels", async ({
  editor,
}) => {
  const handle = (name) => editor.centreOf(editor.page.getByRole('slider', { name }));
  const one = await handle('Heal at 0%');
  const from = await handle('Attack at 0%');
  const to = { x: from.x, y: from.y + (from.y - one.y) / 3 };

  await editor.grab(from, to);
  await editor.expectCrossovers(['25%', '50%']);
  await editor.page.keyboard.press('Escape');
  await editor.page.mouse.up();
  await editor.expectCrossovers(['25%', '41.7%']);
  await expect(editor.button('Undo')).toBeDisabled();

  await editor.drag(from, to);
  await expect(editor.field('At 0%')).toHaveValue('0.2');
  await editor.page.keyboard.press('ControlOrMeta+z');
  await editor.expectCrossovers(['25%', '41.7%']);
  await expect(editor.button('Undo')).toBeDisabled();
  await editor.button('Redo').click();
  await editor.expectCrossovers(['25%', '50%']);
});

test('a typed number changes the crossover and the behaviour, and is undone', async ({
  editor,
}) => {
  await editor.button('Play').click();
  await editor.expectDoing('Attack');
  await editor.button('Pause').click();
  await editor.page.getByRole('slider', { name: "Fighter's health" }).fill('48');
  await editor.button('Step one tick').click();
  await editor.expectDoing('Attack');

  await editor.node('Attack').click();
  await editor.field('At 0%').selectText();
  await editor.enter('0.2');
  await editor.expectCrossovers(['25%', '50%']);
  await editor.button('Step one tick').click();
  await editor.expectDoing('Take cover');

  await editor.button('Undo').click();
  await expect(editor.field('At 0%')).toHaveValue('0.4');
  await editor.button('Step one tick').click();
  await editor.expectDoing('Attack');
});

test('a half-typed value is marked and never kept', async ({ editor }) => {
  await editor.node('Attack').click();
  await editor.field('Weight').selectText();
  await editor.page.keyboard.type('2x');
  await expect(editor.panel('Inspector')).toContainText('Type a number');
  await editor.page.keyboard.press('Tab');
  await expect(editor.field('Weight')).toHaveValue('1');
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a key whose range is the wrong way round is a problem, and the chart still draws', async ({
  editor,
}) => {
  await editor.panel('Project').getByRole('button', { name: 'health' }).click();
  await editor.type('Highest', '0');
  await expect(await editor.problems()).toContainText('must be below the highest');
  await editor.expectCrossovers(['25%', '41.7%']);
});
