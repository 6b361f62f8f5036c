import { expect, test } from './fixtures.js';

test('New offers starting points that play at once', async ({ editor }) => {
  const { page } = editor;
  await test.step('Escape changes nothing, and Enter gives an empty project', async () => {
    await editor.button('New project').click();
    await expect(editor.button('Empty')).toBeFocused();
    await editor.press('Escape');
    await expect(editor.button('New project')).toBeFocused();
    await editor.press('Mod+n');
    await expect(editor.button('Empty')).toBeFocused();
    await editor.press('ArrowDown');
    await expect(editor.button('Melee')).toBeFocused();
    await editor.press('ArrowUp', 'Enter');
    await editor.button('Start with a selector').click();
  });

  const fromMenu = () => editor.chooseFromMenu('File', 'New project');
  await test.step('unsaved work is asked about', async () => {
    await editor.answerMessageBox('Cancel', () => editor.newProject('Melee', fromMenu));
    await expect.poll(editor.lastQuestion).toContain('Untitled');
    await expect(editor.node('Selector')).toBeVisible();
  });

  for (const [starter, doing] of [
    ['Melee', 'Strike'],
    ['Ranged', 'Back away'],
    ['Stealth guard', 'Search'],
    ['Villager', 'Rest'],
  ])
    await test.step(starter, async () => {
      await editor.layout('Build');
      await editor.answerMessageBox("Don't save", () => editor.newProject(starter, fromMenu));
      await expect(editor.button(starter)).toBeVisible();
      await expect(editor.button('Overview layout')).toHaveAttribute('aria-pressed', 'true');
      await expect(page.getByRole('tab')).toHaveCount(8);
      await editor.button('Play').click();
      await editor.expectDoing(doing);
      await expect(editor.mark()).toHaveAccessibleName(/^No problems/);
    });
});
