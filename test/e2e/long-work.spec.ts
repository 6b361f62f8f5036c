import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { expect, test } from './fixtures.js';

/** Minutes of work on any machine. */
const TICKS = 200_000;
const squad = () => JSON.parse(exampleText('squad'));

test('a long recording opens with progress, leaves the editor usable, and can be cancelled', async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'long.recording.json');
  const header = { format: 'switchpoint-recording', version: 2 };
  const run = { scene: 'warehouse', ticks: TICKS, actions: {}, script: [], project: squad() };
  writeFileSync(file, JSON.stringify({ ...header, ...run }));
  const editor = await launch({ file });

  const progress = editor.page.getByRole('progressbar', { name: 'Playing the run back' });
  await expect(progress).toBeVisible();
  await editor.chooseFromMenu('Edit', 'New key…');
  await editor.name('spare');
  await expect(editor.entry('spare')).toBeVisible();
  await expect(progress).toBeVisible();

  await editor.button('Cancel').click();
  await expect(progress).toBeHidden();
  await editor.button('Step one tick').click();
  await expect(editor.page.getByRole('timer')).toContainText('tick 1 ');
});

test('long checks say how far they are, and can be stopped and run again', async ({
  launch,
  folder,
}) => {
  const steady = { type: 'steady', scene: 'warehouse', most: 1000 };
  const checks = { Short: { ...steady, ticks: 5 }, Long: { ...steady, ticks: TICKS } };
  const file = join(folder, 'slow.switchpoint.json');
  writeFileSync(file, JSON.stringify({ ...squad(), checks }));
  const editor = await launch({ file });

  const stop = editor.button('Stop the checks: 1 of 2 done');
  await stop.click();
  await editor.button('Run checks').click();
  await expect(stop).toBeVisible();
  await editor.chooseFromMenu('Edit', 'New key…');
  await editor.name('spare');
  expect(await editor.page.getByRole('button', { name: /^Stop the checks/ }).count()).toBe(1);
  await editor.fromContextMenu(editor.entry('not run yet Long'), 'Delete check');
  await expect(editor.mark()).toHaveAttribute('aria-busy', 'false');
  await expect(editor.entry('passes Short')).toBeVisible();
  await expect(editor.page.getByRole('button', { name: /^Stop the checks/ })).toBeHidden();
});
