import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { loadBrain } from '../../runtime/brain/index.js';
import { example } from '../support/examples.js';
import { expect, ROOT, test } from './fixtures.js';

const ACTIONS = ['patrol', 'chase', 'attack', 'search', 'flee'];
const NUMBER_KEYS = { health: '100', ticksSeen: '10', distance: '10' };

const TICKS = fc.sample(
  fc.record({
    health: fc.constantFrom(100, 100, 100, 100, 26, 25),
    ticksSeen: fc.constantFrom(0, 0, 0, 2, 3, 10),
    distance: fc.constantFrom(1, 1.5, 1.6, 9),
    answer: fc.constantFrom('running', 'running', 'success', 'failure'),
  }),
  { numRuns: 2000, seed: 1 },
);

/** Every callback and result of a brain, over the same long run of inputs. */
function behaviourOf(brain) {
  const log = [];
  let now;
  const logging = (name) => ({
    start: () => log.push(`start ${name}`),
    tick: () => (log.push(name), now.answer),
    halt: () => log.push(`halt ${name}`),
  });
  const agent = loadBrain(brain, {
    actions: Object.fromEntries(ACTIONS.map((name) => [name, logging(name)])),
  }).createAgent();
  for (now of TICKS) {
    for (const key of Object.keys(NUMBER_KEYS)) agent.set(key, now[key]);
    log.push(agent.tick(0.1), agent.get('suspicious'));
  }
  return log;
}

async function expectSavedGuard(editor, folder, save) {
  const file = join(folder, 'built.switchpoint.json');
  await editor.answerFileDialog(file);
  await save();
  await expect(editor.page.getByText('Saved built')).toBeVisible();
  const expected = behaviourOf(example('guard'));
  expect(expected).toEqual(
    expect.arrayContaining(ACTIONS.flatMap((name) => [name, `halt ${name}`])),
  );
  expect(behaviourOf(readFileSync(file, 'utf8'))).toEqual(expected);
  expect(
    execFileSync(process.execPath, [join(ROOT, 'dist/lib/app/cli/bin.js'), 'validate', file], {
      encoding: 'utf8',
    }),
  ).toBe('No problems.\n');
}

test("the guard's tree is built with the mouse", async ({ editor, folder }) => {
  const { page } = editor;
  await editor.newProject();
  for (const [name, highest] of Object.entries(NUMBER_KEYS)) {
    await editor.button('Add key').click();
    await editor.name(name);
    await editor.type('Highest', highest);
  }
  await editor.button('Add key').click();
  await editor.name('suspicious', 'Yes or no');
  for (const name of ACTIONS) {
    await editor.button('Add action').click();
    await editor.name(name);
  }
  await editor.showTab('Nodes');

  const canvas = await page.getByRole('tree').boundingBox();
  const drop = async (type, point) => {
    await editor.drag(
      await editor.centreOf(editor.panel('Nodes').getByRole('button', { name: type, exact: true })),
      point,
    );
  };
  const dropOn = async (type, title) => drop(type, await editor.centreOf(editor.node(title)));
  const label = (text) => editor.type('Label', text);
  async function wireOut(title, choice) {
    const dot = await editor.centreOf(editor.node(title).locator('.source'));
    await editor.drag(dot, { x: canvas.x + canvas.width - 12, y: dot.y + 14 });
    await editor.choose(choice);
  }
  async function setSuspicious(value) {
    await editor.field('Set a key').selectOption({ label: 'suspicious' });
    await editor.type('suspicious', value);
  }

  await drop('Selector', { x: canvas.x + 200, y: canvas.y + 70 });
  await label('Priorities');
  await wireOut('Priorities', 'flee');

  await test.step('a guard dropped on a wire goes between its ends', async () => {
    const [above, below] = [
      await editor.centreOf(editor.node('Priorities')),
      await editor.centreOf(editor.node('Flee')),
    ];
    await drop('Guard', { x: above.x, y: (above.y + below.y) / 2 });
    await label('Badly hurt');
    await editor.type('While', 'health <= 25');
  });

  await wireOut('Priorities', 'patrol');
  await dropOn('Guard', 'Priorities');
  await label('Alerted');
  await editor.type('While', 'ticksSeen >= 3');
  await dropOn('Sequence', 'Alerted');
  await label('Engage');
  await dropOn('Set keys', 'Engage');
  await label('Remember');
  await setSuspicious('yes');
  await dropOn('Selector', 'Engage');
  await label('Fight');
  await wireOut('Fight', 'attack');
  await editor.fromContextMenu(editor.node('Attack'), 'Wrap in…');
  await editor.choose('Guard');
  await label('Near');
  await editor.type('While', 'distance <= 1.5');

  await test.step('a parked node is dropped on its parent', async () => {
    // The chart has taken some of the canvas's room by now.
    const { x, y, height } = await page.getByRole('tree').boundingBox();
    await page.mouse.dblclick(x + 40, y + height - 40);
    await editor.choose('chase');
    await editor.drag(
      await editor.centreOf(editor.node('Chase')),
      await editor.centreOf(editor.node('Fight')),
    );
  });

  await dropOn('Sequence', 'Priorities');
  await label('Investigate');
  await dropOn('Condition', 'Investigate');
  await label('Lost them?');
  await editor.type('True when', 'suspicious');
  await wireOut('Investigate', 'search');
  await dropOn('Set keys', 'Investigate');
  await label('Give up');
  await setSuspicious('no');

  await test.step('patrol is dragged past its siblings', async () => {
    const last = await editor.centreOf(editor.node('Investigate'));
    await editor.drag(await editor.centreOf(editor.node('Patrol')), { x: last.x + 90, y: last.y });
  });
  await editor.expectRows([
    'Priorities',
    'Badly hurt, Alerted, Investigate, Patrol',
    'Flee, Engage, Lost them?, Search, Give up',
    'Remember, Fight',
    'Near, Chase',
    'Attack',
  ]);
  await expectSavedGuard(editor, folder, () => editor.button('Save').click());
});

test("the guard's tree is built with the keyboard alone", async ({ editor, folder }) => {
  await expect(editor.button('New project')).toBeVisible();
  await editor.press('Mod+n');
  await expect(editor.button('Empty')).toBeFocused();
  await editor.press('Enter');
  await expect(editor.button('Start with a selector')).toBeVisible();
  for (const [name, highest] of Object.entries(NUMBER_KEYS)) {
    await editor.command('new key');
    await editor.enter(name);
    await editor.press('Shift+F6', 'Tab', 'Tab', 'Tab', 'Tab');
    await expect(editor.field('Highest')).toBeFocused();
    await editor.enter(highest);
  }
  await editor.command('new key');
  await editor.enter('suspicious', 'Tab');
  await editor.enter('y', 'Shift+Tab');
  await editor.press('Enter', 'F6');

  await editor.enter('selector');
  await editor.press('F2');
  await editor.enter('Priorities');
  await editor.enter('guard health <= 25');
  await editor.enter('flee');
  await editor.enter('guard ticksSeen >= 3', 'Shift+Enter');
  await editor.enter('sequence');
  await editor.enter('suspicious = yes');
  await editor.enter('selector');
  await editor.enter('attack');
  await editor.enter('chase');

  await test.step('a node is wrapped, and its test typed with completion', async () => {
    await editor.press('ArrowLeft', 'Mod+g');
    await editor.enter('guard');
    await editor.press('Enter');
    await editor.enter('dis', 'Tab');
    await editor.enter(' <= 1.5');
    await editor.press('Escape');
  });

  await editor.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await editor.enter('patrol');
  await editor.enter('sequence');
  await editor.press('Alt+ArrowLeft');
  await editor.enter('suspicious');
  await editor.enter('search');
  await editor.enter('suspicious = no');
  await editor.expectRows([
    'Priorities',
    'Guard, Guard, Sequence, Patrol',
    'Flee, Sequence, Condition, Search, Set keys',
    'Set keys, Selector',
    'Guard, Chase',
    'Attack',
  ]);
  await expectSavedGuard(editor, folder, () => editor.press('Mod+s'));
});
