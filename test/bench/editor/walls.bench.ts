import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../e2e/fixtures.js';
import { sceneOf } from '../../e2e/scene.js';
import { example } from '../measure.mjs';
import { printTable } from '../report.mjs';
import { levelOf } from '../sandbox/levels.mjs';
import { slowFrame, slowFrameOfDrag } from './frames.js';

const LEVEL = 'A maze with a wall for each tile';

function writeLevel(folder, count) {
  const { start, goal, ...level } = levelOf(LEVEL, count);
  const npcs = [{ id: 'guard', tree: 'priorities', position: start, route: [goal] }];
  const project = { ...example('guard'), checks: {}, scenes: { level: { ...level, npcs } } };
  const file = join(folder, `${count}.switchpoint.json`);
  writeFileSync(file, JSON.stringify(project, undefined, 2));
  return { file, level };
}

async function figuresOf(editor, { file, level }) {
  await editor.answerFileDialog(file);
  const start = performance.now();
  await editor.button(/^Open/).click();
  await editor.button('Play').waitFor();
  const scene = await sceneOf(editor, level);
  const middle = level.walls[Math.floor(level.walls.length / 4)].from.map((part) => part + 0.5);
  await expect.poll(async () => (await scene.colorAt(middle))[3]).toBe(255);
  const figures = { Opening: performance.now() - start };
  const picture = () => scene.canvas.evaluate((canvas) => canvas.toDataURL());
  const changes = (before) => () =>
    expect.poll(async () => (await picture()) !== before).toBe(true);

  figures['A frame, dragging a wall'] = await slowFrameOfDrag(
    editor,
    scene.onPage(middle),
    { x: 60, y: 20 },
    () => expect(editor.button(/^Undo/)).toBeEnabled(),
  );
  await editor.button(/^Undo/).click();

  const still = await picture();
  await editor.button('Play').click();
  await expect(editor.doing()).toHaveText(/Patrol/);
  figures['A frame, playing'] = await slowFrame(editor);
  await changes(still)();
  await editor.button('Pause').click();

  const { x, y } = await scene.canvas.boundingBox();
  figures['A frame, panning'] = await slowFrameOfDrag(
    editor,
    { x: x + 3, y: y + 3 },
    { x: 80, y: 10 },
    changes(await picture()),
  );
  return figures;
}

test('a level', async ({ launch, folder }) => {
  const results = [];
  for (const count of [100, 10_000]) {
    const editor = await launch({ profile: `profile-${count}` });
    results.push(await figuresOf(editor, writeLevel(folder, count)));
    await editor.exit();
  }
  printTable(
    'A level, all in view',
    ['', '100 walls, ms', '10,000 walls, ms'],
    Object.keys(results[0]).map((name) => [name, ...results.map((each) => each[name].toFixed(0))]),
  );
});
