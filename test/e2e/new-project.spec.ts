import { expect, test } from './fixtures.js';

test('a designer builds an NPC from nothing, and it plays', async ({ editor }) => {
  const { page } = editor;
  await editor.newProject();

  await test.step('declare keys and actions', async () => {
    await editor.button('Add key').click();
    await editor.name('hunger');
    await editor.type('Highest', '100');
    await editor.type('Starts at', '80');
    await editor.button('Add key').click();
    await editor.name('scared', 'Yes or no');
    for (const action of ['hide', 'eat']) {
      await editor.button('Add action').click();
      await editor.name(action);
    }
  });

  await test.step('add nodes', async () => {
    await editor.button('Start with a selector').click();
    await editor.addNode('Utility');
    await editor.type('Name', 'needs');
    await editor.node('Selector').click();
    await editor.addNode('Sequence');
    await editor.addNode('Condition');
    await editor.type('True when', 'scarred');
    await expect(await editor.problems()).toContainText('Did you mean "scared"?');
    await editor.type('True when', 'scared');
    await editor.expectRows(['Selector', 'Needs, Sequence', 'Condition']);
  });

  await test.step('drop a node from the palette, and connect it with a wire', async () => {
    await editor.showTab('Nodes');
    await editor
      .button('Action')
      .dragTo(page.getByRole('tree'), { targetPosition: { x: 120, y: 330 } });
    await editor.field('Action').selectOption({ label: 'hide' });
    await expect(editor.panel('Inspector')).toContainText('Not connected');
    const target = await editor.centreOf(editor.node('Hide'));
    await editor.drag(await editor.centreOf(editor.node('Sequence').locator('.source')), target);
    await editor.expectRows(['Selector', 'Needs, Sequence', 'Condition, Hide']);
  });

  await test.step('reorder by drag and by keyboard', async () => {
    const needs = await editor.centreOf(editor.node('Needs'));
    await editor.drag(await editor.centreOf(editor.node('Sequence')), {
      x: needs.x - 110,
      y: needs.y,
    });
    await editor.expectRows(['Selector', 'Sequence, Needs', 'Condition, Hide']);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Alt+ArrowRight');
    await editor.expectRows(['Selector', 'Sequence, Needs', 'Hide, Condition']);
    await page.keyboard.press('ControlOrMeta+z');
  });

  await test.step('an impossible move is refused, and a node is deleted', async () => {
    const hide = await editor.centreOf(editor.node('Hide'));
    await editor.drag(await editor.centreOf(editor.node('Needs')), hide);
    await expect(page.getByText('Action nodes have no children.')).toBeVisible();
    await editor.node('Hide').click();
    await editor.addNode('Wait');
    await editor.expectRows(['Selector', 'Sequence, Needs', 'Condition, Hide, Wait']);
    await page.keyboard.press('Delete');
    await editor.expectRows(['Selector', 'Sequence, Needs', 'Condition, Hide']);
  });

  await test.step('add options and curves', async () => {
    await editor.button('Add an option').click();
    await editor.dialog().getByRole('button', { name: 'eat' }).click();
    await editor.field('Shape').selectOption({ label: 'Ease in' });
    await editor.panel('Scores').getByRole('button', { name: 'Add option' }).click();
    await editor.name('rest');
    await editor.type('At 0', '1');
    await editor.type('At 100', '0');
    await editor.expectWinners(['Rest from 0 to 61.8', 'Eat from 61.8 to 100']);
    await editor.button('Add curve').click();
    await editor.field('Input').last().fill('not scared');
    await page.keyboard.press('Enter');
    await expect(editor.button('scared: no')).toBeVisible();
    await editor.expectRows(['Selector', 'Sequence, Needs', 'Condition, Hide, Eat, Rest']);
    await expect(await editor.problems()).toContainText('No problems');
  });

  await test.step('play, and change its mind', async () => {
    await editor.button('Play').click();
    await editor.expectRunningPath(['Selector', 'Needs', 'Eat']);
    await editor.showTab('Project');
    await editor.panel('Project').getByRole('button', { name: 'hunger' }).click();
    await editor.type('Value now', '10');
    await editor.expectDoing('Rest');
    await editor.panel('Project').getByRole('button', { name: 'scared' }).click();
    await editor.field('Value now').check();
    await editor.expectRunningPath(['Selector', 'Sequence', 'Hide']);
  });
});

test('every node type can be added and set up without JSON', async ({ editor }) => {
  await editor.newProject();
  await editor.button('Add key').click();
  await editor.name('count');
  await editor.type('Highest', '20');
  await editor.button('Add tree').click();
  await editor.name('part');
  await editor.button('Add parameter').click();
  await editor.name('step');
  await editor.addNode('Set keys');
  await editor.field('Set a key').selectOption({ label: 'count' });
  await editor.type('count', 'count + step');

  await editor.panel('Project').getByRole('button', { name: 'Main' }).click();
  await editor.addNode('State machine');
  for (const type of [
    'Parallel',
    'Random',
    'Invert',
    'Fail',
    'Succeed',
    'Retry',
    'Timeout',
    'Cooldown',
    'Repeat',
    'Guard',
  ])
    await editor.addNode(type);
  await editor.type('While', 'count < 10');
  await editor.addNode('Subtree');
  await editor.field('Tree').selectOption({ label: 'part' });
  await editor.type('step', '4');
  await editor.panel('Tree').getByRole('button', { name: 'Fit tree to view' }).click();
  await editor.node('State machine').click();
  await editor.addNode('Wait');
  await editor.type('State', 'done');
  await editor.type('Up to', '60');
  await editor.node('State machine').click();
  await editor.button('Add transition').click();
  await editor.type('When', 'count >= 8');
  await expect(await editor.problems()).toContainText('No problems');

  for (let tick = 0; tick < 4; tick++) await editor.button('Step one tick').click();
  await editor.button('Show tree').click();
  await editor.expectRunningPath(['State machine', 'Wait']);
  await expect(editor.panel('Project').getByRole('button', { name: 'count' })).toHaveText('count8');
});
