import { expect, test } from './fixtures.js';
import { openChanged } from './project-file.js';

test('a state is moved by mouse and keyboard, stays there, and is arranged again', async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'guard');
  await editor.layout('Build');
  await editor.entry('States').click();
  /** On the canvas, wherever the view is. */
  const cornerOf = (name) =>
    editor.node(name).evaluate((card) => {
      const { e, f } = new DOMMatrix(card.style.transform);
      return [Math.round(e), Math.round(f)];
    });
  const expectAt = (name, corner) => expect.poll(() => cornerOf(name)).toEqual(corner);
  const label = editor.page.getByRole('button', { name: '1. any → flee: health ≤ 25' });
  const labelLeft = () => label.evaluate((button) => button.style.left);
  const [home, other, labelHome] = [
    await cornerOf('Flee'),
    await cornerOf('Chase'),
    await labelLeft(),
  ];
  const from = await editor.centreOf(editor.node('Flee'));
  const to = { x: from.x + 130, y: from.y - 20 };

  await editor.grab(from, to);
  await expect.poll(labelLeft).not.toBe(labelHome);
  await editor.press('Escape');
  await editor.page.mouse.up();
  await expectAt('Flee', home);

  await editor.drag(await editor.centreOf(editor.node('Flee')), to);
  await expect.poll(async () => (await cornerOf('Flee'))[0]).toBeGreaterThan(home[0] + 80);
  const moved = await cornerOf('Flee');
  await editor.press('Mod+z');
  await expectAt('Flee', home);
  await editor.press('Mod+Shift+z', 'Mod+ArrowDown', 'Mod+ArrowRight');
  const nudged = [moved[0] + 20, moved[1] + 20];
  await expectAt('Flee', nudged);

  await editor.node('Flee').dblclick();
  await editor.enter('bolt');
  await editor.node('Patrol').click();
  await editor.button('Add state').click();
  await editor.enter('shout');
  await expect(editor.node('Shout')).toBeVisible();
  await expectAt('Bolt', nudged);
  await expectAt('Chase', other);
  const [canvas] = Object.values((await editor.saved()).editor.canvases);
  expect(Object.values(canvas.positions)).toContainEqual(nudged);

  await editor.button('Layout and more').click();
  await editor.page.getByRole('menuitem', { name: 'Arrange states automatically' }).click();
  await expect.poll(() => cornerOf('Bolt')).not.toEqual(nudged);
  expect(JSON.stringify(await editor.saved())).not.toContain('positions');
});
