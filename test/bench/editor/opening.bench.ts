import { test } from '../../e2e/fixtures.js';
import { example } from '../../support/examples.js';
import { median } from '../measure.mjs';
import { atMost, printTable } from '../report.mjs';
import { roster, sizedProject, writeProject } from './projects.js';

const ROUNDS = 5;

const PAIRS = [
  { base: example('fighter'), large: roster(), target: 3 },
  { base: sizedProject({ nodes: 2000 }), large: sizedProject({ nodes: 20_000 }), target: 12 },
];

test('opening', async ({ launch, folder }) => {
  let windows = 0;
  async function timeToOpen(project) {
    const editor = await launch({ profile: `profile-${windows++}` });
    await editor.answerFileDialog(writeProject(folder, project));
    await editor.button(/^Open/).hover();
    const start = performance.now();
    await editor.button(/^Open/).click();
    await editor.node('Priorities').waitFor({ timeout: 300_000 });
    await editor.page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    const time = performance.now() - start;
    await editor.exit();
    return time;
  }
  const rows = [];
  for (const { base, large, target } of PAIRS) {
    const [bases, larges] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      bases.push(await timeToOpen(base));
      larges.push(await timeToOpen(large));
    }
    const [before, after] = [median(bases), median(larges)];
    rows.push([
      large.name,
      after.toFixed(0),
      base.name,
      before.toFixed(0),
      atMost(after / before, target),
    ]);
  }
  printTable('Opening a project', ['Project', 'ms', 'Against', 'ms', 'Ratio'], rows);
});
