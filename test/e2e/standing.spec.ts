import { newScene } from '../../renderer/core/edits/templates.js';
import { expect, test } from './fixtures.js';
import { sceneOf } from './scene.js';

test('a choice of where to stand is set up by forms, and its paint follows a dragged curve', async ({
  editor,
}) => {
  await editor.newProject();
  await editor.addNode('Utility');
  await editor.button('Choose where to stand').click();
  await editor.entry('points').click();
  await editor.field('Around').selectOption({ label: 'The threat' });
  await editor.field('Radii').fill('3, -1');
  await expect(editor.panel('Inspector')).toContainText('Each must be');
  await editor.type('Radii', '3, 6');
  await editor.type('Points on a ring', '12');

  const { canvas, drag, colorAt, onPage } = await sceneOf(editor, newScene());
  await drag([5, 2], [1, -3]);
  await editor.button('Play').click();
  await editor.expectDoing('Reposition');
  await expect(editor.entry('spot')).toContainText('ring 2 point 7');
  await editor.button('Pause').click();
  await editor.button('Step one tick').click();
  await editor.button('Step back one tick').click();

  await editor.node('Reposition').click();
  await expect(editor.page.getByRole('list', { name: 'Painted scores' })).toContainText(
    'Reposition',
  );
  // In the dark theme, a higher score is redder.
  const innerLead = async () => (await colorAt([4, -3]))[0] - (await colorAt([7, -3]))[0];
  await expect.poll(innerLead).toBeLessThan(0);
  const peak = await editor.centreOf(editor.page.getByRole('slider', { name: 'Peak' }));
  await editor.grab(peak, { x: peak.x - 35, y: peak.y });
  await expect.poll(innerLead).toBeGreaterThan(0);
  await editor.press('Escape');
  await editor.page.mouse.up();
  await expect.poll(innerLead).toBeLessThan(0);
  await editor.page.mouse.move(onPage([4, -3]).x, onPage([4, -3]).y);
  await expect(canvas).toHaveAttribute('title', /^Reposition scores 0\.\d\d$/);
});
