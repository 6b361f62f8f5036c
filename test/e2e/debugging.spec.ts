import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';

const timeline = (editor) => editor.page.getByRole('slider', { name: 'Tick', exact: true });
const remark = (editor) => editor.page.getByRole('status', { name: 'Remark' });
const expectTick = (editor, tick) =>
  expect(timeline(editor)).toHaveAttribute('aria-valuenow', String(tick));

async function stepTo(editor, last) {
  for (let tick = 1; tick <= last; tick++) await editor.button('Step one tick').click();
  await expectTick(editor, last);
}

/** The lanes begin five seconds wide, which is 50 of this scene's ticks. */
async function scrub(editor, from, to) {
  const { x, y, width, height } = await timeline(editor).boundingBox();
  const pointAt = (tick) => ({ x: x + (width * (tick - 0.5)) / 50, y: y + height - 6 });
  await editor.drag(pointAt(from), pointAt(to));
  await expectTick(editor, to);
}

test.beforeEach(async ({ editor }) => {
  await editor.openExample('Guard');
  await editor.entry('Behind the wall').click();
});

test('scrubbing to tick 8 reads that the wall broke the line of sight; a slower guard goes from chase to search', async ({
  editor,
}) => {
  await stepTo(editor, 16);
  await scrub(editor, 16, 8);
  const why = editor.panel('Why');
  await expect(why).toContainText(
    'A wall broke the line of sight to Player, so Attack became Search.',
  );
  await editor.expectRunningPath(['Search']);
  await expect(editor.entry('seesPlayer')).toContainText('no');
  await editor.node('Flee').click();
  await expect(editor.panel('Why not Flee?')).toContainText('health ≤ 25 is false (health is 100)');
  await editor.button('Previous change of mind').click();
  await expectTick(editor, 7);
  await expect(editor.entry('seesPlayer')).toContainText('yes');

  await editor.entry('Behind the wall').click();
  await editor.panel('Inspector').getByRole('button', { name: 'Guard', exact: true }).click();
  await editor.type('Speed', '5');
  await editor.button('Replay with my edits').click();
  await expect(remark(editor)).toContainText(
    'The actions first differ at tick 7: Guard does Chase, and did Attack before.',
  );
  await expect(editor.page.getByTitle('Before: Attack, tick 7')).toBeVisible();
  await scrub(editor, 3, 8);
  await expect(why).toContainText(
    'A wall broke the line of sight to Player, so Chase became Search.',
  );
});

test('a breakpoint stops play inside a tick, which is then stepped node by node', async ({
  editor,
}) => {
  await editor.fromContextMenu(editor.node('Search'), 'Break when it starts');
  await editor.button('Play').click();
  await expect(remark(editor)).toHaveText('Breakpoint, Guard: Search starts.');
  await expectTick(editor, 8);
  await editor.press('Shift+F7');
  await expect(remark(editor)).toContainText('Attack is halted');
  await editor.expectRunningPath([]);

  await editor.showTab('Debugger');
  await editor.page.getByLabel('Break when', { exact: true }).fill('distance > 3');
  await editor.press('Enter');
  await editor.button('Play').click();
  await expect(remark(editor)).toHaveText('Breakpoint, Guard: distance > 3 becomes true.');
});

test('a held key and a forced result change the run from an earlier tick, and coverage lists what never ran', async ({
  editor,
}) => {
  await stepTo(editor, 9);
  await editor.showTab('Debugger');
  const panel = editor.panel('Debugger');
  await panel.getByLabel('Tint tree by').selectOption({ label: 'Visits' });
  await expect(panel.getByRole('list', { name: 'Never ran' })).toContainText('States › Flee');
  await expect(editor.node('Flee')).toContainText('never ran');

  await scrub(editor, 9, 4);
  await panel.getByLabel('health', { exact: true }).fill('10');
  await editor.press('Enter', 'Mod+.');
  await editor.expectDoing('Flee');
  await expect(timeline(editor)).toHaveAttribute('aria-valuemax', '5');
  await editor.button('Let health follow the scene again').click();
  await expect(panel.getByLabel('health', { exact: true })).toHaveValue('100');

  await editor.node('Flee').click();
  await panel.getByLabel('Force result').selectOption({ label: 'Failure' });
  await editor.button('Step one tick').click();
  await expect(editor.panel('Why')).toContainText('you force it to fail');

  await editor.button('Run before').click();
  await expectTick(editor, 9);
  await editor.expectDoing('Search');
  await editor.showTab('Inspector');
  await editor.entry('Behind the wall').click();
  await editor.type('Name', 'hideout');
  await expect(editor.page.getByText('Sandbox: Hideout')).toBeVisible();
  await expectTick(editor, 9);
});

test('a recording saves, opens in another window with its project, and is refused when damaged', async ({
  editor,
  launch,
  folder,
}) => {
  const file = join(folder, 'wall-recording.json');
  await stepTo(editor, 9);
  await editor.answerFileDialog(file);
  await editor.command('Save recording');
  await expect(editor.notice()).toContainText('wall-recording.json');

  const other = await launch({ file, profile: 'other' });
  await expectTick(other, 9);
  await other.press('Mod+,');
  await expect(other.panel('Why')).toContainText('Attack became Search');
  await other.showTab('Over time');
  await expect(other.panel('Over time')).toContainText('seesPlayer no');

  writeFileSync(file, readFileSync(file, 'utf8').slice(0, 300));
  await editor.command('Open recording');
  await expect(editor.dialog()).toContainText(/cannot be opened.*Line \d+/);
});

test('a breakpoint follows its key to a new name', async ({ editor }) => {
  await editor.showTab('Debugger');
  for (const formula of ['ticksSeen > 1', 'ticksSeen > "']) {
    await editor.panel('Debugger').getByLabel('Break when', { exact: true }).fill(formula);
    await editor.press('Enter');
  }
  await editor.showTab('Inspector');
  await editor.entry('ticksSeen').click();
  await editor.type('Name', 'glimpses');
  await editor.button('Play').click();
  await expect(remark(editor)).toContainText('glimpses > 1 becomes true');
  await expectTick(editor, 2);
});
