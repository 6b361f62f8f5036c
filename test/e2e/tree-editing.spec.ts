import { expect, test } from './fixtures.js';

const FIGHTER = ['Priorities', 'Combat, Patrol', 'Attack, Take cover, Heal'];

test.beforeEach(({ editor }) => editor.openExample('Fighter'));

const outlet = (editor, title) => editor.centreOf(editor.node(title).locator('.source'));

test('impossible wires are refused with the reason, and Escape cancels one', async ({ editor }) => {
  const { page } = editor;
  const at = (title) => editor.centreOf(editor.node(title));
  await editor.drag(await outlet(editor, 'Combat'), await at('Priorities'));
  await expect(editor.notice()).toHaveText('A node cannot go inside its own branch.');
  await editor.drag(await outlet(editor, 'Priorities'), await at('Heal'));
  await expect(editor.notice()).toContainText('Heal already has a parent, Combat.');
  await editor.grab(await at('Attack'), await at('Patrol'));
  await expect(editor.panel('Tree')).toContainText('Action nodes have no children.');
  await editor.press('Escape');
  await page.mouse.up();

  const dot = await outlet(editor, 'Priorities');
  await editor.grab(dot, { x: dot.x - 250, y: dot.y });
  await editor.press('Escape');
  await page.mouse.up();
  await editor.expectRows(FIGHTER);
  await expect(editor.dialog()).toBeHidden();
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a box selects several nodes, which are disabled, duplicated and deleted together', async ({
  editor,
}) => {
  const [from, to] = [
    await editor.centreOf(editor.node('Take cover')),
    await editor.centreOf(editor.node('Heal')),
  ];
  await editor.page.keyboard.down('Shift');
  await editor.drag({ x: to.x, y: to.y + 40 }, from);
  await editor.page.keyboard.up('Shift');
  await expect(editor.panel('Inspector')).toContainText('2 nodes');
  await editor.press('Mod+/');
  await editor.expectWinners(['Attack from 0% to 100%']);
  await editor.press('Mod+/', 'Mod+d');
  await editor.expectRows([...FIGHTER.slice(0, 2), 'Attack, Take cover, Heal, Take cover, Heal']);
  await expect(editor.entry('Combat')).toHaveText('Combat5');
  await editor.node('Attack').click({ modifiers: ['ControlOrMeta'] });
  await editor.press('Delete');
  await expect(editor.dialog()).toContainText('The option Combat › Attack, with 1 curve');
  await editor.dialog().getByRole('button', { name: 'Delete' }).click();
  await editor.expectWinners(['Heal from 0% to 25%', 'Take cover from 25% to 100%']);
});

test('keys meant for the tree do nothing while the focus is elsewhere', async ({ editor }) => {
  await editor.node('Heal').click();
  await editor.page.getByLabel('The scene', { exact: true }).focus();
  await editor.press('Delete', 'Mod+d', 'x');
  await editor.expectRows(FIGHTER);
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a branch is pasted into another window with all that it needs', async ({
  editor,
  launch,
}) => {
  await editor.node('Combat').click();
  await editor.press('Mod+x');
  await editor.expectRows(['Priorities', 'Patrol']);

  const other = await launch({ profile: 'second' });
  await other.newProject();
  await other.button('Start with a selector').click();
  await other.press('Mod+v');
  await other.expectRows(['Selector', 'Combat', FIGHTER[2]]);
  await other.expectCrossovers(['25%', '41.7%']);
  await expect(await other.problems()).toContainText('No problems');

  await other.fromContextMenu(other.node('Heal'), 'Copy nodes');
  await editor.fromContextMenu(editor.node('Patrol'), 'Paste nodes');
  await editor.expectRows(['Priorities', 'Patrol, Heal']);
});

test('a node changes type, and is deleted without its children', async ({ editor }) => {
  await editor.fromContextMenu(editor.node('Combat'), 'Change type…');
  await editor.enter('invert');
  await expect(editor.notice()).toContainText('hold one child only');
  await editor.press('Mod+Shift+G');
  await editor.enter('random');
  await expect(editor.dialog()).toContainText('Combat stops choosing by score.');
  await editor.button('Change').click();
  await editor.expectRows(['Priorities', 'Random, Patrol', FIGHTER[2]]);
  await editor.press('Shift+Delete');
  await editor.expectRows(['Priorities', 'Attack, Take cover, Heal, Patrol']);
});

test('a branch dragged away is parked, and the layout turns or is left to the hand', async ({
  editor,
}) => {
  const patrol = await editor.centreOf(editor.node('Patrol'));
  await editor.grab(patrol, { x: patrol.x + 60, y: patrol.y + 160 });
  await expect(editor.panel('Tree')).toContainText('parked, not connected');
  await editor.page.mouse.up();
  await expect(editor.panel('Inspector')).toContainText('Not connected');
  await editor.press('Mod+z');

  await editor.command('left to right');
  await editor.expectRows(['Attack', 'Combat, Take cover', 'Priorities', 'Patrol, Heal']);
  await editor.command('top-down');
  await editor.command('by hand');
  const heal = await editor.centreOf(editor.node('Heal'));
  await editor.drag(heal, { x: heal.x + 30, y: heal.y + 40 });
  await editor.expectRows(['Priorities', 'Combat, Patrol', 'Attack, Take cover', 'Heal']);
  await editor.command('top-down');
  await editor.expectRows(FIGHTER);
});

test('a branch is extracted, opened, given a parameter and inlined again', async ({ editor }) => {
  const crumbs = editor.page.getByRole('navigation', { name: 'Breadcrumbs' });
  await editor.fromContextMenu(editor.node('Patrol'), 'Extract to subtree…');
  await editor.name('idle');
  await editor.node('Idle').dblclick();
  await editor.expectRows(['Patrol']);
  await expect(crumbs).toHaveText('MainIdle');
  await expect(editor.page.getByRole('group', { name: 'Open trees' })).toHaveText('MainIdle');

  await editor.button('Add parameter').click();
  await editor.name('least');
  await editor.node('Patrol').click();
  await editor.enter('guard health > least');
  await editor.entry('Idle').click();
  await editor.type('Parameter', 'limit');
  await expect(editor.node('Guard')).toContainText('health > limit');

  await crumbs.getByRole('button', { name: 'Main' }).click();
  await editor.type('limit', '0.5');
  await editor.button('Inline').click();
  await expect(editor.node('Guard')).toContainText('health > 0.5');
  await expect(editor.entry('Idle')).toBeHidden();
  await expect(await editor.problems()).toContainText('No problems');
});

test('a key is renamed, its uses are found, and deleting it says what would break', async ({
  editor,
}) => {
  await editor.fromContextMenu(editor.entry('enemyVisible'), 'Rename');
  await editor.enter('threatened');
  await editor.fromContextMenu(editor.entry('threatened'), 'Find uses');
  await expect(editor.dialog().getByRole('option')).toHaveText([
    'Combat › Attackthreatened',
    'Combat › Take coverthreatened and not inCover and since(inCover) > 6',
    'Combat › Healthreatened and potions > 0',
  ]);
  await editor.choose('Combat › Heal');
  await expect(editor.field('Only when')).toHaveValue('threatened and potions > 0');

  await editor.fromContextMenu(editor.entry('potions'), 'Delete key');
  await expect(editor.dialog()).toContainText('One place would break');
  await expect(editor.dialog()).toContainText('Combat › Heal: threatened and potions > 0');
  await editor.dialog().getByRole('button', { name: 'Delete' }).click();
  await (await editor.problems()).getByRole('button', { name: 'Declare potions' }).click();
  await editor.press('Enter');
  // The error is gone. With no potions to start with, the checks on healing fail.
  await expect(await editor.problems()).toContainText(/Problems: 2\s*2 failed checks/);
});

test('a mistake is marked as it is typed, badged on its node, and mended with a click', async ({
  editor,
}) => {
  await editor.node('Patrol').click();
  await editor.enter('guard');
  await editor.field('While').pressSequentially('helth <= 25');
  await expect(editor.panel('Inspector')).toContainText('Did you mean "health"?');
  await expect(editor.panel('Inspector').locator('u')).toHaveText('helth');
  await editor.node('Attack').click();

  const problems = await editor.problems();
  await expect(
    editor.node('Guard').getByRole('button', { name: /no key named "helth"/ }),
  ).toBeVisible();
  await problems.getByRole('button', { name: 'Main › Guard' }).click();
  await expect(editor.field('While')).toHaveValue('helth <= 25');
  await problems.getByRole('button', { name: 'Use health' }).click();
  await expect(problems).toContainText('is always true, as health runs from 0 to 1');
  await problems.getByRole('button', { name: 'Use 0.25' }).click();
  await expect(editor.node('Guard')).toContainText('health ≤ 0.25');
  // The warning is gone. An NPC that cannot patrol never meets the player, so a check fails.
  await expect(problems).toContainText(/Problems: 1\s*1 failed check/);
});

test('a renamed tree keeps its tab', async ({ editor }) => {
  await editor.button('Add tree').click();
  await editor.name('part');
  await editor.type('Name', 'errand');
  await editor.entry('Main').click();
  await expect(editor.page.getByRole('group', { name: 'Open trees' })).toHaveText('MainErrand');
});
