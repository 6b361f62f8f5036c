import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { example } from '../support/examples.js';
import { COMBAT, writeFiles } from '../support/libraries.js';
import { expect, test } from './fixtures.js';
import { importLevel, writeKeep } from './level.js';
import { sweep } from './sweep.js';

test('the Ambush opens whole from the welcome screen, and the Village plays', async ({
  editor,
}) => {
  await editor.openExample('Ambush');
  await expect(editor.entry('Take turns')).toBeVisible();
  await editor.button('Play').click();
  await editor.expectDoing('Shoot');
  await expect(await editor.problems()).toContainText('No problems');

  await editor.command('Close project');
  await editor.page.getByRole('button', { name: /^Village/ }).click();
  await editor.button('Play').click();
  await editor.expectRunningPath(['Needs', 'Claim a bed', 'Sleep']);
});

test("on an imported level, the archer's damage is swept, and the result goes to its library", async ({
  launch,
  folder,
}) => {
  test.slow();
  // The archer and one grunt make a short fight.
  const project = structuredClone(example('ambush'));
  const { clearing } = project.scenes;
  const [archer, grunt] = clearing.npcs;
  clearing.npcs = [
    { ...archer, position: [14.5, 6.5] },
    { ...grunt, position: [9, 3.5], facing: [-1, 0] },
  ];
  clearing.player.maxHealth = 100;
  delete project.checks;
  writeFiles(folder, { 'ambush.switchpoint.json': project, [COMBAT]: example('lib/combat') });
  const stored = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const editor = await launch({ file: join(folder, 'ambush.switchpoint.json') });

  await importLevel(editor, writeKeep(join(folder, 'keep.tmx')), { into: 'Clearing' });
  const { answer, apply } = await sweep(editor, {
    number: 'Sandbox › Shoot: Damage',
    from: 0,
    to: 60,
    steps: 5,
    seeds: 8,
    seconds: 30,
    outcome: 'The player should win',
    target: 5,
  });
  await expect(answer).toContainText(/the player wins \d+% of \d+ runs/);
  const value = await apply();
  expect(value).toBeGreaterThan(0);
  expect(value).toBeLessThan(60);

  await editor.press('Mod+s');
  await expect.poll(() => stored(COMBAT).bindings.actions.shoot.damage).toBe(value);
  expect(stored('ambush.switchpoint.json').scenes.clearing).toMatchObject({
    source: { file: 'keep.tmx' },
    bounds: { from: [0, 0], to: [16, 8] },
  });
});
