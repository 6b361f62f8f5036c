import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crowdedProject } from '../support/crowded.js';
import { chartOf, marker } from './chart.js';
import { expect, test } from './fixtures.js';

const itemsOf = (editor, name) =>
  editor.page.getByRole('list', { name, exact: true }).getByRole('listitem');
const labelsOf = (items) =>
  expect.poll(() => items.evaluateAll((all) => all.map((each) => each.getAttribute('aria-label'))));
const clipboard = (editor) => editor.app.evaluate((electron) => electron.clipboard.readText());

test.describe('the fighter', () => {
  test.beforeEach(({ editor }) => editor.openExample('Fighter'));

  test('a dragged crossover changes one number, another can be picked, and it is one undo step', async ({
    editor,
  }) => {
    const at = await chartOf(editor);
    const from = await editor.centreOf(marker(editor, 'Take cover / Attack'));
    await editor.grab(from, { x: at(0.5, 0).x, y: from.y });
    await expect(editor.panel('Scores')).toContainText('Attack at 0%: 0.4 → 0.2');
    await editor.page.mouse.up();
    await editor.expectCrossovers(['25%', '50%']);
    await expect(editor.page.getByRole('img', { name: 'Attack as saved' })).toBeVisible();
    await editor.showTab('Changes');
    await expect(itemsOf(editor, 'Changes').first()).toHaveText(
      'Combat: Take cover / Attack 41.7% → 50%',
    );

    await editor.page.getByRole('radio', { name: 'Take cover at 100%: 0.3 → 0.5' }).check();
    await editor.expectCrossovers(['16.7%', '50%']);
    await editor.button('Undo').click();
    await editor.expectCrossovers(['25%', '41.7%']);
    await expect(editor.button('Undo')).toBeDisabled();

    await editor.grab(from, { x: at(0.6, 0).x, y: from.y });
    await editor.expectCrossovers(['25%', '60%']);
    await editor.press('Escape');
    await editor.page.mouse.up();
    await editor.expectCrossovers(['25%', '41.7%']);
    await expect(editor.button('Undo')).toBeDisabled();
  });

  test('a typed crossover is solved, or refused with the reason', async ({ editor }) => {
    await marker(editor, 'Heal / Take cover').click();
    await editor.type('Switches at', '80');
    await expect(editor.panel('Inspector').getByRole('alert')).toContainText(
      'Attack would win at 80%',
    );
    await expect(editor.button('Undo')).toBeDisabled();
    await marker(editor, 'Heal / Take cover').click();
    await editor.page.keyboard.type('30\n');
    await editor.expectCrossovers(['30%', '41.7%']);

    const solutions = editor.page.getByRole('radiogroup', { name: 'Change' });
    await expect(solutions).toBeVisible();
    await editor.page.getByLabel('Variant in use').selectOption({ label: 'Coward' });
    await expect(solutions).toBeHidden();
  });

  test('the flicker test offers an inertia, and inertia shows as rising and falling switches', async ({
    editor,
  }) => {
    await marker(editor, 'Take cover / Attack').click();
    const verdict = editor.page.getByRole('status', { name: 'Flicker' });
    await expect(verdict).toContainText(/If health wobbles here, the choice switches 1\d/);
    await editor.button('Stop it with inertia 0.024').click();
    await expect(verdict).toHaveText('It does not flicker.');
    await editor.type('Inertia', '0.02');
    await expect(itemsOf(editor, 'rising →').locator('text')).toContainText([
      'Take cover',
      '43.3%',
    ]);
    await editor.type('Inertia', '0.05');
    await labelsOf(itemsOf(editor, 'rising →')).toEqual([
      'Heal from 0% to 37.5%',
      'Take cover from 37.5% to 45.8%',
      'Attack from 45.8% to 100%',
    ]);
    await labelsOf(itemsOf(editor, '← falling')).toEqual([
      'Heal from 0% to 12.5%',
      'Take cover from 12.5% to 37.5%',
      'Attack from 37.5% to 100%',
    ]);
  });

  test("a curve's handles are dragged, and curves are preset, flipped, copied and pasted", async ({
    editor,
  }) => {
    const handle = (name) =>
      editor.centreOf(editor.panel('Inspector').getByRole('slider', { name, exact: true }));
    const formula = editor.panel('Inspector').getByRole('math');
    await editor.node('Attack').click();
    await expect(formula).toHaveText('0.4 + 0.6 × health');
    await editor.field('Shape').selectOption({ label: 'Step' });
    const [first, middle] = [await handle('First value'), await handle('Threshold')];
    await editor.drag(middle, { x: middle.x + (middle.x - first.x) * 0.4, y: middle.y });
    await expect(editor.panel('Inspector').getByRole('textbox', { name: 'Threshold' })).toHaveValue(
      '0.7',
    );
    await editor.expectCrossovers(['25%', '70%']);

    await editor.button('Presets').click();
    await editor.button('Only when low').click();
    await expect(formula).toHaveText('0 if health ≥ 0.25, else 1');
    await editor.button('Flip left to right').click();
    await editor.button('Flip upside down').click();
    await expect(formula).toHaveText('1 if health ≤ 0.75, else 0');
    await editor.button('Copy curve').click();
    await editor.node('Heal').click();
    await editor.button('Paste curve').click();
    await expect(formula).toHaveText('1 if health ≥ 0.25, else 0');

    await editor.button('Presets').click();
    await editor.button('Comfort zone').click();
    const tangent = await handle('Point 1, slope out');
    await editor.drag(tangent, { x: tangent.x, y: tangent.y - 25 });
    await editor.page.getByText('Points, typed').click();
    expect(Number(await editor.field('Slope out').first().inputValue())).toBeGreaterThan(1);
    await editor.panel('Inspector').getByRole('group', { name: 'Curve', exact: true }).dblclick();
    await expect(formula).toHaveText(/1 at 0.35, 1 at 0.(5|49|50)\d*, 1 at 0.65/);
  });

  test('the chart shows the tree, the flips, a breakdown, a zoom, a solo and the minor crossings', async ({
    editor,
  }) => {
    const { page } = editor;
    await editor.button('Chart layers and more').click();
    await page.getByRole('menuitemcheckbox', { name: 'With each yes/no flipped' }).click();
    await labelsOf(itemsOf(editor, 'inCover: yes')).toEqual([
      'Heal from 0% to 37.5%',
      'Attack from 37.5% to 100%',
    ]);
    await editor.node('Priorities').click();
    await editor.enter('guard health <= 10%');
    await editor.press('Alt+ArrowLeft', 'Alt+ArrowLeft');
    await editor.enter('flee');
    await labelsOf(itemsOf(editor, 'Taken over by the tree')).toEqual([
      'Flee takes over from 0% to 10%',
    ]);

    await editor.button('Chart layers and more').click();
    await page.getByRole('menuitemcheckbox', { name: 'Crossings that change no winner' }).click();
    await labelsOf(page.getByRole('img', { name: 'Lines cross' })).toEqual([
      'Lines cross at 37.5%',
    ]);

    const { x, y } = (await chartOf(editor))(0.8, 0.88);
    await page.mouse.move(x, y, { steps: 3 });
    await expect(page.getByRole('tooltip')).toHaveText(
      /^Attack at health (79|80).*health0.800.800.8[78]\dweight× 1total0.8[78]\d$/,
    );
    await page.mouse.wheel(0, -600);
    await labelsOf(itemsOf(editor, 'Winners')).toEqual([
      expect.stringMatching(/^Attack from 5\d.* to 8\d/),
    ]);
    await editor.button('Show the whole range').click();

    await editor.button('Hide or solo options').click();
    await editor.button('Solo Heal').click();
    await labelsOf(page.getByRole('img', { name: "'s line" })).toEqual(["Heal's line"]);
    await editor.expectCrossovers(['25%', '41.7%']);

    await editor.press('Escape');
    await editor.node('Attack').click();
    await editor.type('Name', 'charge');
    await labelsOf(itemsOf(editor, 'Winners')).toContainEqual(expect.stringMatching(/^Charge/));
    await labelsOf(page.getByRole('img', { name: "'s line" })).toEqual(["Heal's line"]);
  });

  test('a click on the map sets a situation, which is saved and listed in the table', async ({
    editor,
    folder,
  }) => {
    const { page } = editor;
    await editor.showTab('Decision map');
    const map = page.getByRole('group', { name: 'The winner by two inputs' });
    await expect(map.locator('b')).toHaveText([/Heal|Take cover|Attack/, /./, /./]);
    const { width, height } = await map.boundingBox();
    await map.click({ position: { x: width * 0.1, y: height * 0.95 } });
    await editor.button('Situations').click();
    await page.getByRole('menuitem', { name: 'Save this situation…' }).click();
    await editor.name('=cornered');
    await editor.button('Follow the NPC again').click();
    await editor.button('Play').click();
    await editor.expectDoing('Take cover');
    await editor.button('Pause').click();
    expect(
      (await page.getByRole('img', { name: "The NPC's trail" }).locator('polyline').boundingBox())
        .width,
    ).toBeGreaterThan(width / 2);
    await editor.button('Restart scene').click();

    await editor.showTab('Table');
    await page.getByLabel('Levels').fill('30%');
    await editor.press('Enter');
    await editor.button('Copy as text').click();
    await expect
      .poll(() => clipboard(editor))
      .toBe(
        "Situation\thealth\tAttack\tTake cover\tHeal\tChoice\n\t0.3\t0.58\t0.72\t0.7\tTake cover\n'=cornered\t0.1\t0.46\t0.84\t0\tTake cover",
      );
    await editor.answerFileDialog(join(folder, 'table.csv'));
    await editor.button('Export as CSV…').click();
    await expect(editor.notice()).toHaveText('Exported table.csv');
    expect(readFileSync(join(folder, 'table.csv'), 'utf8')).toContain(
      `"'=cornered",0.1,0.46,0.84,0,"Take cover"\r\n`,
    );
  });

  test('an option that never wins is found, and given the weight that it lacks', async ({
    editor,
  }) => {
    await editor.showTab('Problems');
    await editor.node('Take cover').click();
    await editor.type('Weight', '0.3');
    const findings = editor.panel('Problems');
    await expect(findings).toContainText(
      "never wins anywhere in the inputs' ranges (proved). A weight of 0.93, 210% more, would let it win along health.",
    );
    await editor.button('Set its weight to 0.98').click();
    await expect(itemsOf(editor, 'Winners')).toHaveCount(3);
  });

  test('edits go to the variant in use, are marked and reset, and the sandbox plays it', async ({
    editor,
  }) => {
    const { page } = editor;
    const use = (label) => page.getByLabel('Variant in use').selectOption({ label });
    await editor.button('Play').click();
    await editor.expectDoing('Attack');
    await editor.button('Pause').click();
    await page.getByRole('slider', { name: "Fighter's health" }).fill('55');
    await use('Coward');
    await editor.expectCrossovers(['14.3%', '64.3%']);
    await editor.button('Step one tick').click();
    await editor.expectDoing('Take cover');

    await use('Brute');
    await marker(editor, 'Take cover / Attack').click();
    await expect(page.getByRole('status', { name: 'Variant' })).toContainText('change Brute');
    await editor.type('Switches at', '30%');
    await editor.expectCrossovers(['25%', '30%']);
    await editor.showTab('Variants');
    const row = (name) =>
      page
        .getByRole('row')
        .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
        .getByRole('gridcell');
    await expect(row('Take cover / Attack')).toHaveText(['41.7%', '30%', '64.3%']);
    await expect(row('Combat › Attack › health: At 0%')).toHaveText(['0.4', '0.6', '0.4']);

    await editor.node('Attack').click();
    await expect(editor.field('At 0%')).toHaveValue('0.6');
    await editor.button("Reset At 0% to the base's 0.4").click();
    await expect(row('Take cover / Attack')).toHaveText(['41.7%', '41.7%', '64.3%']);
  });

  test('the chart is exported as SVG and PNG', async ({ editor, folder }) => {
    for (const kind of ['svg', 'png']) {
      await editor.answerFileDialog(join(folder, `chart.${kind}`));
      await editor.button('Chart layers and more').click();
      await editor.page.getByRole('menuitem', { name: `Export chart as ${kind}` }).click();
      await expect(editor.notice()).toHaveText(`Exported chart.${kind}`);
    }
    const svg = readFileSync(join(folder, 'chart.svg'), 'utf8');
    for (const text of ['>41.7%<', '>Take cover<', '>Combat against health, with enemyVisible yes'])
      expect(svg).toContain(text);
    expect(readFileSync(join(folder, 'chart.png')).readUInt32BE(16)).toBe(
      2 * Number(/ width="(\d+)/.exec(svg)[1]),
    );
  });
});

test('with 12 options of 4 curves, no label covers another, and a crossover can be dragged', async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'villager.switchpoint.json');
  writeFileSync(file, JSON.stringify(crowdedProject()));
  const editor = await launch({ file });
  await expect(itemsOf(editor, 'Winners')).toHaveCount(12);
  const overlaps = await editor.page
    .locator('.line-name text, .crossover rect, .strip text')
    .evaluateAll((labels) => {
      const boxes = labels.map((label) => label.getBoundingClientRect());
      const covers = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      return boxes.filter((box, index) => boxes.slice(0, index).some((other) => covers(box, other)))
        .length;
    });
  expect(overlaps).toBe(0);

  const crossover = editor.page.getByRole('slider', { name: 'Wash / Pray' });
  const from = await editor.centreOf(crossover.locator('path'));
  await editor.drag(from, { x: from.x + 17, y: from.y });
  await expect(crossover).toHaveText('44%');
});

test('a value that is set for the chart follows its key to a new name', async ({ editor }) => {
  await editor.openExample('Fighter');
  await editor.page.getByLabel('Chart with potions').fill('0');
  await editor.press('Enter');
  await editor.expectCrossovers(['41.7%']);
  await editor.entry('potions').click();
  await editor.type('Name', 'flasks');
  await expect(editor.page.getByLabel('Chart with flasks')).toHaveValue('0');
});
