import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newScene } from '../../renderer/core/edits/templates.js';
import { loadBrain } from '../../runtime/brain/index.js';
import { marker } from './chart.js';
import { expect, test } from './fixtures.js';
import { sceneOf } from './scene.js';

const ACTIONS = ['serve', 'restock', 'sleep', 'flee'];
const PLACES = { counter: [-6, 0.5], storeroom: [-6.5, 5], bed: [-6.5, -5] };

test('a shopkeeper built from nothing serves, restocks, sleeps and flees', async ({
  editor,
  folder,
}) => {
  const { page } = editor;
  const pick = (field, label) => editor.field(field).selectOption({ label });
  const inDialog = (name) => editor.dialog().getByRole('button', { name }).click();
  const why = editor.panel('Why');
  await editor.newProject();

  await test.step('declare keys and actions', async () => {
    for (const key of ['customers', 'stock', 'tiredness']) {
      await editor.button('Add key').click();
      await editor.name(key);
      if (key === 'stock') await editor.type('Starts at', '1');
      else await pick('Follows', 'Drifts');
    }
    await editor.button('Add key').click();
    await editor.dialog().getByLabel('Name').fill('thief seen');
    await editor.dialog().getByLabel('Type').selectOption({ label: 'Yes or no' });
    await inDialog('Call it thiefSeen');
    await pick('Follows', 'Saw a hostile');
    await expect(editor.button('Delete it')).toBeHidden();
    await expect(editor.panel('Project').getByRole('list', { name: 'Keys' })).toContainText(
      'thiefSeen',
    );
    for (const action of ACTIONS) {
      await editor.button('Add action').click();
      await editor.name(action);
    }
  });

  await test.step('draw the tree', async () => {
    await editor.button('Start with a selector').click();
    await editor.addNode('Sequence');
    await editor.addNode('Condition');
    await editor.button('Pick a key for True when').click();
    await expect(page.getByRole('menuitem')).toHaveText(['thiefSeen']);
    await page.getByRole('menuitem').click();
    await editor.addNode('flee');
    await editor.node('Selector').click();
    await editor.addNode('Utility');
    await editor.type('Name', 'chores');
  });

  await test.step('score the chores', async () => {
    const addOption = async (name) => {
      await editor
        .panel('Scores')
        .getByRole('button', { name: /^Add (an )?option/ })
        .click();
      await inDialog(name);
    };
    await addOption('serve');
    await addOption('restock');
    await editor.expectWinners(['Restock from 0% to 50%', 'Serve from 50% to 100%']);
    await editor.button('Pick a key for Input').click();
    await page.getByRole('menuitem', { name: 'stock' }).click();
    await addOption('sleep');
    await expect(editor.field('Input')).toHaveValue('tiredness');
    await pick('Shape', 'Ease in');
    await expect(editor.panel('Scores')).toContainText('Sleep does not read customers');
    await editor.button('Chart tiredness').click();
    await expect(page.getByLabel('Score against').locator(':checked')).toHaveText('tiredness');

    const [card, canvas] = await Promise.all(
      [editor.node('Sleep'), page.getByRole('tree')].map((each) => each.boundingBox()),
    );
    expect(canvas.x + canvas.width - card.x - card.width).toBeGreaterThanOrEqual(24);
  });

  await test.step('tune when it sleeps, and the curve keeps its shape', async () => {
    await page.getByLabel('Chart with customers').fill('0.25');
    await editor.press('Enter');
    await editor.expectCrossovers(['50%']);
    const endAt = (name) => editor.centreOf(page.getByRole('slider', { name }));
    const [left, right] = [await endAt('Sleep at 0%'), await endAt('Sleep at 100%')];
    const from = await editor.centreOf(marker(editor, 'Serve / Sleep'));
    await editor.drag(from, { x: left.x + 0.6 * (right.x - left.x), y: from.y });
    await editor.expectCrossovers(['60%']);
    await editor.node('Sleep').click();
    await expect(editor.field('Exponent')).toHaveValue('2');
    await editor.button('Follow the NPC again').click();
  });

  await test.step('furnish the shop, and bind the actions', async () => {
    const scene = await sceneOf(editor, newScene());
    for (const [tag, position] of Object.entries(PLACES)) {
      await scene.pick('Place tagged place');
      await scene.click(position);
      await editor.type('Tag', tag);
    }
    for (const [action, tag, effects] of [
      ['serve', 'counter', { customers: '-1', stock: '-0.3' }],
      ['restock', 'storeroom', { stock: '1' }],
      ['sleep', 'bed', { tiredness: '-1' }],
    ]) {
      await editor.entry(action).click();
      await pick('Plays as', 'Use a place');
      await pick('Tag', tag);
      for (const [key, amount] of Object.entries(effects)) {
        await pick('On success, add to a key', key);
        await editor.type(key, amount);
      }
    }
    await editor.showTab('Bindings');
    await editor.button('Use the suggestion').click();
    await expect(editor.panel('Bindings')).toContainText('At counter: customers −1, stock −0.3');
    await editor.showTab('Tree');
  });

  // Breakpoints stop each stretch of play, so the machine's speed changes nothing.
  const playUntil = async (title) => {
    await editor.fromContextMenu(editor.node(title), 'Break when it starts');
    await editor.button('Play').click();
    await expect(page.getByRole('status', { name: 'Remark' })).toContainText(`${title} starts`);
    await editor.expectDoing(title);
    await editor.fromContextMenu(editor.node(title), 'Break when it starts');
  };

  await test.step('it serves, restocks and sleeps, and says why', async () => {
    await page.getByLabel('Speed', { exact: true }).selectOption({ label: '4×' });
    await playUntil('Serve');
    await playUntil('Restock');
    await expect(editor.entry('stock')).toHaveText('stock0.70');
    await expect(why).toContainText('stock 1 → 0.70');
    await playUntil('Serve');
    await expect(editor.entry('stock')).toHaveText('stock1');
    await playUntil('Sleep');
    await expect(why).toContainText('Sleep won');
    await expect(why.getByRole('list', { name: 'Scores' })).toContainText(/tiredness is 0\.\d\d/);
    await expect(why).toContainText('Sequence to Flee: thiefSeen is no.');
  });

  await test.step('it flees from a thief', async () => {
    await (await sceneOf(editor, newScene())).drag([5, 2], [-6, -2]);
    await playUntil('Flee');
    await editor.button('Step one tick').click();
    await editor.node('Sleep').click();
    await expect(why).toContainText('It goes on with Flee: thiefSeen is yes.');
    await expect(editor.panel('Why not Sleep?')).toContainText('is running: thiefSeen is yes.');
  });

  await test.step('the exported brain makes the same four choices', async () => {
    await expect(await editor.problems()).toContainText('No problems');
    await editor.answerFileDialog(join(folder, 'shop.switchpoint.json'));
    await editor.button('Save').click();
    await expect(editor.notice()).toContainText('Saved');
    await editor.exportBrain();
    await expect(editor.notice()).toHaveText('Exported shop.brain.json');

    const done = [];
    const actions = Object.fromEntries(
      ACTIONS.map((name) => [name, { tick: () => (done.push(name), 'running') }]),
    );
    const text = readFileSync(join(folder, 'shop.brain.json'), 'utf8');
    const keeper = loadBrain(text, { actions }).createAgent();
    const news = { customers: 0.25, stock: 0.6, tiredness: 1, thiefSeen: true };
    for (const [key, value] of Object.entries(news)) {
      keeper.set(key, value);
      keeper.tick(0.1);
    }
    expect(done).toEqual(ACTIONS);
  });
});

test("a customer's new tree opens, and takes the next node", async ({ editor }) => {
  await editor.newProject();
  await editor.button('Start with a selector').click();
  const scene = await sceneOf(editor, newScene());
  await scene.pick('Place NPC');
  await scene.click([5, -4]);
  await editor.field('Tree').selectOption({ label: 'New tree…' });
  await editor.name('customer');
  await editor.addNode('Wait');
  await editor.expectRows(['Wait']);
  await editor.entry('Main').click();
  await editor.expectRows(['Selector']);
});

test('a key counts the customers in sight', async ({ editor }) => {
  await editor.newProject();
  const scene = await sceneOf(editor, newScene());
  const [x, y] = newScene().npcs[0].position;
  await scene.pick('Place NPC');
  await scene.click([x + 3, y]);
  await editor.type('Team', 'customers');
  await editor.button('Add key').click();
  await editor.name('queue');
  await editor.field('Follows').selectOption({ label: 'People in sight' });
  await editor.field('Team').selectOption('customers');
  await editor.button('Step one tick').click();
  await editor.page
    .getByRole('button', { name: /^Watch/ })
    .first()
    .click();
  await expect(editor.entry('queue')).toHaveText('queue1');
  await editor.entry('queue').click();
  await editor.field('Team').selectOption({ index: 1 });
  await expect(editor.entry('queue')).toHaveText('queue0');
});
