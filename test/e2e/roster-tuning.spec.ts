import { duel } from '../support/duel.js';
import { marker } from './chart.js';
import { expect, test } from './fixtures.js';
import { openChanged } from './project-file.js';

test("a target's field, a time and a parameter are axes, and follow a rename", async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'fighter', (project) => {
    for (const section of Object.keys(project)) delete project[section];
    Object.assign(project, duel());
    project.trees.main.root.bind = { courage: 0.4 };
  });
  const against = (label) => editor.page.getByLabel('Score against').selectOption({ label });
  await against('target.health');
  await editor.expectCrossovers(['62.5%']);
  await expect(editor.page.getByRole('note', { name: 'Bound parameters' })).toContainText(
    'Main binds courage to 0.40',
  );
  await editor.button('Show that').click();
  await editor.expectCrossovers(['25%']);

  await against('since(hit)');
  await editor.expectCrossovers(['2.667']);
  await marker(editor, 'Flee / Slam').click();
  await editor.type('Switches at', '2');
  await editor.expectCrossovers(['2']);

  await editor.entry('hit').click();
  await editor.type('Name', 'hurt');
  await expect(editor.page.getByLabel('Score against').locator(':checked')).toHaveText(
    'since(hurt)',
  );
  await editor.expectCrossovers(['2']);
});

test('a named curve moves every use, and a variant inherits its numbers', async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'fighter', (project) => {
    project.decisions.rest = { options: [{ id: 'sleep', considerations: [{ input: 'health' }] }] };
    delete project.checks;
  });
  const { page } = editor;
  const pick = (field, label) => editor.field(field).selectOption({ label });
  await editor.node('Attack').click();
  await pick('Named curve', 'Name this curve…');
  await editor.name('bold');
  await editor.entry('Rest').click();
  await editor.panel('Inspector').getByRole('button', { name: 'Sleep' }).click();
  await pick('Named curve', 'Bold');
  await expect(page.getByRole('note', { name: 'Shared with' })).toHaveText(
    'Moving it also moves the decision Combat.',
  );
  await editor.type('At 0%', '0.2');
  await expect(editor.notice()).toHaveText(
    'The curve Bold is shared, so that also moved the decision Combat.',
  );
  await pick('Named curve', 'Detach it');
  await editor.type('At 0%', '0.9');
  await editor.entry('Bold').click();
  await expect(editor.field('At 0%')).toHaveValue('0.2');

  await editor.entry('Combat').click();
  await editor.button('Add variant').click();
  await editor.name('elite');
  await pick('Extends', 'Brute');
  await editor.showTab('Variants');
  await page.getByLabel('Filter numbers').fill('bold');
  const cell = page.getByRole('row', { name: 'Curve Bold: At 0%' }).getByRole('gridcell').last();
  await expect(cell).toContainText('from Brute');
  await editor.button('Add curve').first().click();
  await editor.name('spare');
  const saved = await editor.saved();
  expect(saved.curves.spare).toEqual({ type: 'linear' });
  expect(saved.variants.elite).toEqual({ extends: ['brute'] });
  expect(saved.decisions.combat.options[0].considerations[0].curve).toEqual({ use: 'bold' });
});
