import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { furnished, sizedProject } from '../bench/editor/projects.js';
import { doubling } from '../bench/sizes/extremes.mjs';
import { ACT, keys, project, run, SHAPES, times } from '../bench/sizes/shapes.mjs';
import { expect, ROOT, test } from './fixtures.js';

const caseFile = (name) => join(ROOT, `test/sizes/cases/${name}.switchpoint.json`);

function saved(folder, json) {
  const file = join(folder, 'large.switchpoint.json');
  writeFileSync(file, JSON.stringify(json));
  return file;
}

for (const [name, says] of [
  ['doubling-binds', /fail/i],
  ['many-large-trees', /running/i],
]) {
  test(`${name} opens and plays`, async ({ launch, folder }) => {
    const editor = await launch({ file: saved(folder, JSON.parse(readFileSync(caseFile(name)))) });
    await expect(await editor.problems()).toContainText(/No problems|No tree or decision uses/);
    await editor.button('Add a scene').click();
    await editor.name('yard');
    await editor.button('Step one tick').click();
    await expect(
      editor.page.getByRole('treeitem').first().getByRole('img', { name: says }),
    ).toBeVisible();
  });
}

test('a tree past the limit opens whole, and its problem leads to the node to remove', async ({
  launch,
  folder,
}) => {
  const file = saved(folder, project(run('tree0'), { trees: doubling(16, { root: ACT }) }));
  const editor = await launch({ file });
  const problems = await editor.problems();
  await problems.getByRole('button', { name: /a tree may have 100000 nodes/ }).click();
  await editor.press('Delete');
  await expect(problems).toContainText('Tree 0 ›');
  await editor.button('Undo').click();
  await expect(problems).toContainText('Tree 1 ›');
});

test("the chart's hatching and the checks follow an edit to a huge tree", async ({
  launch,
  folder,
}) => {
  const file = saved(folder, furnished(sizedProject({ nodes: 5100 }), folder));
  const editor = await launch({ file });
  const hatching = editor.page
    .getByRole('list', { name: 'Taken over by the tree' })
    .getByRole('listitem');
  await expect(hatching).toHaveAccessibleName(/from 70% to 100%$/);
  await expect(editor.entry('passes Patrols')).toBeVisible();
  await editor.command('nerve < 0.7');
  await editor.type('While', 'nerve < 0.9');
  await expect(hatching).toHaveAccessibleName(/from 90% to 100%$/);
  await expect(editor.entry('fails Patrols')).toBeVisible();
  await editor.button('Undo').click();
  await expect(hatching).toHaveAccessibleName(/from 70% to 100%$/);
  await expect(editor.entry('passes Patrols')).toBeVisible();
});

test('Changes and the backups tell one changed weight among 50 options', async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'wide.switchpoint.json');
  copyFileSync(caseFile('wide-old'), file);
  const editor = await launch({ file });
  await editor.entry('D').click();
  await editor.panel('Inspector').getByRole('button', { name: /^O 0/ }).first().click();
  await editor.type('Weight', '0.9');
  await editor.showTab('Changes');
  await expect(editor.panel('Changes')).toContainText(
    'D, by k1, with b22: O 7 / O 0 47.7% → 54.8%',
  );
  await editor.press('Mod+s');
  await expect(editor.notice()).toContainText('Saved');
  await editor.command('Go back to a backup');
  await expect(editor.dialog().getByRole('option').first()).toContainText('24 changes');
});

test('a long list of keys shows more on request, and always the selected one', async ({
  launch,
  folder,
}) => {
  const editor = await launch({ file: saved(folder, project(ACT, { blackboard: keys(450) })) });
  const listed = editor.panel('Project').getByRole('list', { name: 'Keys' }).getByRole('listitem');
  await expect(listed).toHaveCount(201);
  await editor.command('key449');
  await expect(editor.entry('key449')).toHaveAttribute('aria-current', 'true');
  await editor.entry('Show more').click();
  await editor.entry('Show more').click();
  await expect(listed).toHaveCount(450);
  await expect(editor.entry('Show more')).toHaveCount(0);
});

test('a very large machine opens as a tree, and its diagram stands in rows', async ({
  launch,
  folder,
}) => {
  const json = SHAPES['states in a ring'].make(160);
  json.trees.main.root.label = 'Moods';
  const editor = await launch({ file: saved(folder, json) });
  await expect(editor.entry('Main')).toBeVisible();
  await editor.command('Moods');
  await editor.node('Moods').dblclick();
  await expect(editor.node('S 1')).toBeVisible();
  await editor.page.getByRole('button', { name: '1. s0 → s1: after 1 s' }).click();
  await expect(editor.field('After')).toHaveValue('1');
});

test('findings name the options that they did not look into', async ({ launch, folder }) => {
  const options = times(16, (i) => ({
    id: `o${i}`,
    weight: 1 - i / 40,
    considerations: [{ input: 'key0' }],
  }));
  const editor = await launch({
    file: saved(folder, project(ACT, { decisions: { d: { options } } })),
  });
  const problems = await editor.problems();
  await problems.getByRole('button', { name: 'D 13', exact: true }).click();
  const more = problems.getByText('that never win: O 13, O 14, O 15.');
  await expect(more).toContainText('3 more');
});
