import { expect, test } from './fixtures.js';

test('transitions are drawn, ordered and edited in the diagram, and the NPC follows them', async ({
  editor,
}) => {
  const { page } = editor;
  const label = (name) => page.getByRole('tree').getByRole('button', { name, exact: true });
  await editor.openExample('Guard');
  await editor.entry('Behind the wall').click();
  await expect(label('1. any → flee: health ≤ 25')).toBeVisible();
  await expect(label('2. patrol, search → chase: ticksSeen ≥ 3')).toHaveCount(2);

  await editor.button('Add state').click();
  await editor.enter('shout');
  await editor.drag(
    await editor.centreOf(editor.node('Patrol').locator('.source')),
    await editor.centreOf(editor.node('Shout')),
  );
  await expect(editor.field('When')).toBeFocused();
  await editor.enter('ticksSeen >= 3');
  await expect(label('7. patrol → shout: ticksSeen ≥ 3')).toBeVisible();

  const play = async (doing) => {
    await editor.button('Restart scene').click();
    for (let tick = 0; tick < 3; tick++) await editor.button('Step one tick').click();
    await editor.expectDoing(doing);
  };
  await play('Chase');
  await label('7. patrol → shout: ticksSeen ≥ 3').click();
  await editor.press(...Array.from({ length: 5 }, () => 'Alt+ArrowUp'));
  await expect(label('2. patrol → shout: ticksSeen ≥ 3')).toBeVisible();
  await play('Shout');
  await editor.expectRunningPath(['Shout']);

  await editor.fromContextMenu(label('2. patrol → shout: ticksSeen ≥ 3'), 'Delete');
  await expect(await editor.problems()).toContainText('The state "shout" has no way in');
  await editor.node('Attack').dblclick();
  await editor.enter('melee');
  await editor.press('>');
  await editor.enter('shout');
  await editor.enter('health < 50');
  await expect(label('7. melee → shout: health < 50')).toBeVisible();

  await editor.button('Show tree').click();
  await editor.expectRows(['Guard', 'Patrol, Chase, Attack, Search, Flee, Shout']);
});
