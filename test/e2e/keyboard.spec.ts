import { expect, test } from './fixtures.js';

const MOST_STOPS = 200;

/** Whether the screen around the focused element looks any different without the focus. */
async function showsFocus(page) {
  const element = await page.evaluateHandle(() => document.activeElement);
  const { x, y, width, height } = await element.boundingBox();
  const clip = { x: x - 4, y: y - 4, width: width + 8, height: height + 8 };
  const focused = await page.screenshot({ clip });
  await element.evaluate((each) => each.blur());
  const blurred = await page.screenshot({ clip });
  await element.focus();
  return !focused.equals(blurred);
}

test('Tab goes round the whole window, and each kind of control shows the focus', async ({
  editor,
}) => {
  const { page } = editor;
  await editor.openExample('Fighter');
  await editor.node('Attack').click();
  await editor.button('Export').focus();
  const kinds = new Map();
  let stop;
  for (let count = 0; count < MOST_STOPS && stop?.name !== 'Export'; count++) {
    await editor.press('Tab');
    stop = await page.evaluate(() => {
      const { tagName, classList, ariaLabel } = document.activeElement;
      return { kind: `${tagName}.${classList[0]}`, name: ariaLabel };
    });
    if (!stop.kind.startsWith('BODY') && !kinds.has(stop.kind))
      kinds.set(stop.kind, await showsFocus(page));
  }
  expect(stop.name).toBe('Export');
  expect(kinds.size).toBeGreaterThan(10);
  expect([...kinds].filter(([, shows]) => !shows)).toEqual([]);
});

test('the palette takes the focus to a panel, whose tab stays open and whose selection is named', async ({
  editor,
}) => {
  const { page } = editor;
  await editor.openExample('Fighter');
  await editor.command('Tree panel');
  await editor.press('Delete', 'Backspace');
  await expect(page.getByRole('tab', { name: 'Tree' })).toBeFocused();
  await editor.press('Tab', 'Tab', 'ArrowDown', 'ArrowDown');
  await expect(page.getByRole('tree')).toHaveAttribute(
    'aria-activedescendant',
    await editor.node('Combat').getAttribute('id'),
  );
});

test('Tab passes through the JSON view, indents while one works there, and leaves after Escape', async ({
  editor,
}) => {
  const text = editor.page.getByRole('textbox', { name: "The project's JSON" });
  await editor.openExample('Fighter');
  await editor.command('JSON panel');
  await expect(text).toBeAttached();
  await editor.press('Tab', 'Tab');
  await expect(text).toBeFocused();
  await editor.press('Tab');
  await expect(text).not.toBeFocused();
  await editor.press('Shift+Tab', 'ArrowDown', 'Tab');
  await expect(text).toBeFocused();
  await editor.press('Escape', 'Tab');
  await expect(text).not.toBeFocused();
});
