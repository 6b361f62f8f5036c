import { openCrowd } from './crowd.js';
import { expect } from './fixtures.js';
import { lastTick, npcs, test } from './linked-game.js';

const axis = (editor) => editor.page.getByLabel('Score against').locator(':checked');
const sandboxTab = (editor) => editor.tab('Sandbox');

test('a tree brings its decision, in a situation that asks it, and an NPC that runs it', async ({
  launch,
  folder,
}) => {
  const editor = await openCrowd({ launch, folder });
  await editor.entry('Villager').click();
  await expect(sandboxTab(editor)).toContainText('Village');
  await expect(axis(editor)).toHaveText('hunger');
  await expect(editor.button('awake: yes')).toBeVisible();
  await editor.expectCrossovers(['50%']);
  await expect(editor.panel('Scores')).not.toContainText('Sleep on');
  await editor.button('awake: yes').click();
  await expect(editor.panel('Scores')).toContainText('Sleep on');

  // Its subtree leaves the same NPC watched.
  await editor.entry('Chores').click();
  await editor.button('Step one tick').click();
  await editor.expectDoing('Sleep on');
  await expect(editor.node('Eat')).toBeVisible();

  // The scene has the other NPC too, so the run goes on.
  await editor.entry('Main').click();
  await expect(axis(editor)).toHaveText('health');
  await expect(editor.doing()).not.toHaveText('Sleep on');
  await editor.entry('Villager').click();
  await editor.expectDoing('Sleep on');
});

test('a run that has begun is kept, until it is restarted', async ({ launch, folder }) => {
  const editor = await openCrowd({ launch, folder });
  const scene = await sandboxTab(editor).textContent();
  await editor.button('Step one tick').click();
  await expect(editor.page.getByRole('img', { name: 'running' }).first()).toBeVisible();
  const doing = await editor.doing().textContent();
  await editor.entry('Villager').click();
  await expect(editor.notice()).toContainText('To see Villager play, choose the scene Village.');
  await expect(editor.button('awake: yes')).toBeVisible();
  await expect(sandboxTab(editor)).toHaveText(scene);
  await editor.expectDoing(doing);

  await editor.button('Restart scene').click();
  await expect(editor.doing()).toBeHidden();
  await editor.entry('Villager').click();
  await expect(sandboxTab(editor)).toContainText('Village');
});

test('a linked game stays in view', async ({ launch, folder, link }) => {
  const editor = await openCrowd({ launch, folder });
  (await link(editor)).spawn('cave_orc');
  await npcs(editor).first().click();
  await expect.poll(() => lastTick(editor)).toBeGreaterThan(10);
  await editor.entry('Villager').click();
  await expect(editor.node('Sleep on')).toBeVisible();
  const tick = await lastTick(editor);
  await expect.poll(() => lastTick(editor)).toBeGreaterThan(tick + 10);
  await expect(sandboxTab(editor)).not.toContainText('Village');
});
