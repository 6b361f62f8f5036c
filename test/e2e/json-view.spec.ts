import { expect, test } from './fixtures.js';

/** Selects the first place where a text occurs, by the view's own search. */
async function find(editor, text) {
  const { keyboard } = editor.page;
  await editor.clickJson();
  await keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowUp' : 'Control+Home');
  await keyboard.press('ControlOrMeta+f');
  await editor.panel('JSON').getByRole('textbox', { name: 'Find' }).fill(text);
  await expect(editor.panel('JSON')).toContainText('1 of');
  await keyboard.press('Escape');
}

test.beforeEach(async ({ editor }) => {
  await editor.openExample('Fighter');
  await editor.node('Attack').click();
  await editor.showTab('JSON');
});

test('the text and the document follow each other', async ({ editor }) => {
  await find(editor, '0.4');
  await editor.page.keyboard.type('0.2');
  await editor.expectCrossovers(['25%', '50%']);
  await editor.type('At 0%', '0.35');
  await expect(editor.panel('JSON')).toContainText('"from": 0.35');
  await editor.button('Undo').click();
  await editor.button('Undo').click();
  await expect(editor.panel('JSON')).toContainText('"from": 0.4,');
});

test('broken text is marked, and the last good document stands', async ({ editor }) => {
  await find(editor, '0.4');
  await editor.page.keyboard.press('Backspace');
  await expect(editor.panel('JSON').locator('.squiggly-error')).toBeVisible();
  await expect(await editor.problems()).toContainText('line 27, column 52');
  await editor.expectCrossovers(['25%', '41.7%']);

  await editor.button('Save').click();
  await expect(editor.dialog()).toContainText('The JSON text has errors');
  await editor.button('Go back').click();
  await editor.button('Discard my text…').click();
  await editor.button('Discard').click();
  await expect(editor.panel('JSON')).toContainText('"from": 0.4,');
  await expect(await editor.problems()).toContainText('No problems');
});

test("the schema completes a node's fields", async ({ editor }) => {
  await find(editor, '"label": "Priorities"');
  await editor.page.keyboard.press('Backspace');
  await editor.page.keyboard.type('"halt', { delay: 50 });
  await expect(editor.page.locator('.suggest-widget')).toContainText('haltFirst');
});

test('the selection follows between the canvas and the text', async ({ editor }) => {
  await expect(editor.panel('JSON').getByText('"case"').first()).toBeInViewport();
  await expect(editor.panel('JSON').locator('.json-selected')).toHaveCount(6);
  await editor.panel('JSON').getByText('"takeCover"').first().click();
  await expect(editor.field('Action').locator('option:checked')).toHaveText('takeCover');
  await editor.showTab('Tree');
  await expect(editor.node('Take cover').locator('.selected')).toBeVisible();
});
