import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath, exampleText } from '../support/examples.js';
import { expect, test } from './fixtures.js';

const card = (editor) => editor.page.getByRole('dialog', { name: 'Tour' });
const invitation = (editor) => editor.panel('New here?');

/** A ring goes round the target, and the card is in the window and covers no more than a share of it. */
async function expectPointingAt(editor, target, covered = 0) {
  await expect(target).toBeVisible();
  await expect(async () => {
    const [[box], [beside], rings] = await Promise.all(
      [target, card(editor), editor.page.locator('.tour-ring')].map((each) =>
        each.evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON())),
      ),
    );
    const overlap = (a, b) =>
      Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
      Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    expect(Math.max(...rings.map((ring) => overlap(ring, box)))).toBeGreaterThan(
      0.95 * box.width * box.height,
    );
    expect(overlap(beside, box)).toBeLessThanOrEqual(covered * box.width * box.height);
  }).toPass({ timeout: 20_000 });
  await expect(card(editor)).toBeInViewport({ ratio: 1 });
}

test('the first run offers the tour, which is taken by keyboard and not offered again', async ({
  launch,
}) => {
  const editor = await launch();
  await expect(editor.button('Take the tour')).toBeFocused();
  const targets = [
    ...['Tree', 'Scores', 'Sandbox', 'Why', 'Inspector'].map(editor.panel),
    editor.page.getByRole('group', { name: 'Layouts' }),
    editor.button('Export'),
  ];
  for (const [index, target] of targets.entries()) {
    await editor.press('Enter');
    await expect(card(editor)).toContainText(`Step ${index + 1} of 7`);
    await expectPointingAt(editor, target);
  }
  await editor.press('Shift+Tab', 'Enter', 'Enter');
  await expect(card(editor)).toContainText("Change Attack's weight");

  await test.step('the editor works meanwhile, and Escape in a field only cancels the typing', async () => {
    await editor.field('Weight').fill('0.5');
    await editor.press('Escape');
    await editor.expectCrossovers(['25%', '41.7%']);
  });
  await editor.button('Next').click();
  await editor.button('Next').click();
  await editor.button('Done').click();
  await expect(card(editor)).toBeHidden();
  await expect(editor.page.getByRole('tree')).toBeFocused();
  await editor.app.close();

  const again = await launch();
  // The invitation comes a moment after the page, so its absence is looked for after a detour.
  await again.button('New project').press('F1');
  await again.button('Close').click();
  await expect(again.button('New project')).toBeVisible();
  await expect(invitation(again)).toBeHidden();
  await again.chooseFromMenu('Help', 'Take the tour');
  await expect(card(again)).toContainText('This fighter');
  await again.press('Escape');
  await expect(card(again)).toBeHidden();
});

test('the invitation can be declined or ignored', async ({ launch }) => {
  const declining = await launch();
  await declining.button('No thanks').click();
  await expect(invitation(declining)).toBeHidden();

  const ignoring = await launch({ profile: 'other' });
  await expect(invitation(ignoring)).toBeVisible();
  await ignoring.openExample('Guard');
  await expect(card(ignoring)).toBeHidden();
  await ignoring.command('Close project');
  await expect(ignoring.button('New project')).toBeVisible();
  await expect(invitation(ignoring)).toBeHidden();
});

test("in the designer's own project it keeps their work, and finds panels that were moved or hidden", async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'guard.switchpoint.json');
  copyFileSync(examplePath('guard'), file);
  const editor = await launch({ file });
  const tab = (name) => editor.page.getByRole('tab', { name });
  await editor.type('Name', 'Sentry');
  await expect(card(editor)).toBeHidden();
  await editor.dock('Sandbox', tab('Project'));
  await editor.showTab('Problems');
  await editor.showTab('Changes');
  await editor.showTab('Debugger');
  await tab('Debugger').dblclick();

  await editor.command('Take the tour');
  await expect(editor.button('Next')).toBeFocused();
  await expect(card(editor)).not.toContainText('fighter');
  for (const name of ['Tree', 'Scores', 'Sandbox', 'Why', 'Inspector']) {
    if (name !== 'Tree') await editor.press('Enter');
    await expectPointingAt(editor, editor.panel(name));
  }
  await editor.button('Skip the tour').click();
  await expect(card(editor)).toBeHidden();
  await editor.press('Mod+s');
  await expect
    .poll(() => readFileSync(file, 'utf8'))
    .toBe(exampleText('guard').replace('"Guard"', '"Sentry"'));
});

for (const [layout, chief] of Object.entries({ Build: 'Tree', Tune: 'Scores', Play: 'Sandbox' }))
  test(`it points at each panel in the ${layout} layout, and ends on its ${chief}`, async ({
    editor,
  }) => {
    await editor.openExample('Fighter');
    await editor.layout(layout);
    await editor.command('Take the tour');
    for (const name of ['Tree', 'Scores', 'Sandbox', 'Why', 'Inspector']) {
      // Build's large panel leaves no room beside it, so the card stands at its foot.
      await expectPointingAt(editor, editor.panel(name), layout === 'Build' ? 0.08 : 0);
      await editor.button('Next').click();
    }
    await editor.button('Skip the tour').click();
    await expect(editor.panel(chief)).toBeVisible();
    await expect(editor.button(`${layout} layout`)).toHaveAttribute('aria-pressed', 'true');
  });
