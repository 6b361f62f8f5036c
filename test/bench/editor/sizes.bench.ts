import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '../../e2e/fixtures.js';
import { atMost, printTable } from '../report.mjs';
import { SHAPES } from '../sizes/shapes.mjs';

const TARGET = 15;
/** Those that fill a panel. The rest cost the editor what they cost `validate`. */
const SHOWN = [
  'keys and trees',
  'keys, each misspelt',
  'states in a ring',
  'options',
  'nodes and variants',
  'keys, checks and situations',
];
const rows = [];

/** The processor time, in ms, that the page's own thread takes until it is idle again. */
async function pageTimeOf({ page }, act) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const read = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')
      .value;
  const start = await read();
  await act();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  return 1000 * ((await read()) - start);
}

async function openAndEdit(editor, file) {
  editor.page.setDefaultTimeout(300_000);
  await editor.answerFileDialog(file);
  const open = await pageTimeOf(editor, async () => {
    await editor.button(/^Open/).click();
    // By class, since a search by role would itself take long in a large page.
    await editor.page.locator('.react-flow').waitFor();
  });
  await editor.command('New key');
  await editor.page.locator('[role=dialog] form input:focus').waitFor();
  const edit = await pageTimeOf(editor, async () => {
    await editor.enter('added');
    await editor.page.locator('.entry[title=added]').waitFor({ state: 'attached' });
  });
  await editor.exit();
  return { open, edit };
}

for (const shape of SHOWN) {
  const { usual, make } = SHAPES[shape];
  test(shape, async ({ launch, folder }) => {
    const times = [];
    for (const size of [usual, 10 * usual]) {
      const file = join(folder, `${size}.switchpoint.json`);
      writeFileSync(file, JSON.stringify(make(size)));
      times.push(await openAndEdit(await launch({ profile: `profile-${size}` }), file));
    }
    const [small, large] = times;
    const cells = (step) => [
      (large[step] / 1000).toFixed(1),
      atMost(large[step] / small[step], TARGET),
    ];
    rows.push([shape, ...cells('open'), ...cells('edit')]);
  });
}

test.afterAll(() =>
  printTable(
    'Large projects in the editor',
    ['Grows in', 'Opening, s', 'Against a tenth', 'Adding a key, s', 'Against a tenth'],
    rows,
  ),
);
