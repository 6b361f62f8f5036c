import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { act, HEADER, node } from '../support/brains.js';
import { expect, test } from './fixtures.js';
import { sceneOf } from './scene.js';

const NUMBER = { type: 'number' };
const ALL_ROUND = { sight: { range: 12, fov: 360 } };
const BOUNDS = { from: [-8, -6], to: [8, 6] };
const rest = { type: 'wait', seconds: 99 };

/** A brain and a scene at 10 ticks a second. The test makes the bindings. */
async function open({ launch, folder }, { scene, ...sections }) {
  const file = join(folder, 'fight.switchpoint.json');
  const scenes = { yard: { tickRate: 10, bounds: BOUNDS, ...scene } };
  writeFileSync(file, JSON.stringify({ ...HEADER, ...sections, scenes }));
  const editor = await launch({ file });
  await expect(editor.page.getByRole('treeitem').first()).toBeVisible();
  const row = (label) =>
    editor
      .panel('Inspector')
      .locator('.row', { has: editor.page.getByLabel(label, { exact: true }) });
  let tick = 0;
  return Object.assign(editor, {
    pick: (field, label) => editor.field(field).selectOption({ label }),
    makeFormula: (label) =>
      row(label).getByRole('button', { name: 'Take it from a key or formula' }).click(),
    async stepTo(wanted) {
      for (; tick < wanted; tick++) await editor.button('Step one tick').click();
    },
    async saved() {
      await editor.press('Mod+s');
      await expect(editor.notice()).toContainText('Saved');
      return JSON.parse(readFileSync(file, 'utf8'));
    },
  });
}

/** The red, green and blue that the scene has at a point. */
async function colorAt(editor, point) {
  const { canvas, onPage } = await sceneOf(editor, { bounds: BOUNDS });
  return canvas.evaluate((element, { x, y }) => {
    const { left, top } = element.getBoundingClientRect();
    const [across, down] = [x - left, y - top].map((part) => part * devicePixelRatio);
    return [...element.getContext('2d').getImageData(across, down, 1, 1).data].slice(0, 3);
  }, onPage(point));
}

test("an archer's shot takes its numbers from arguments and a formula", async ({
  launch,
  folder,
}) => {
  const editor = await open(
    { launch, folder },
    {
      blackboard: { rage: { ...NUMBER, default: 2, max: 10 }, sees: { type: 'boolean' } },
      actions: { fire: { params: { power: NUMBER, seconds: NUMBER } } },
      trees: {
        main: {
          root: node(
            'sequence',
            {},
            act('fire', { args: { power: 10, seconds: 0.4 } }),
            act('fire', { args: { power: 30, seconds: 1.5 } }),
            node('guard', { when: 'sees' }, rest),
          ),
        },
      },
      bindings: { keys: { sees: { fact: 'seesHostile' } } },
      scene: {
        walls: [{ shape: 'box', from: [1, -6], to: [2, 6], blocksSight: false }],
        npcs: [{ id: 'archer', position: [-4, 0] }],
        player: { position: [4, 0] },
      },
    },
  );
  const inspector = editor.panel('Inspector');

  await test.step('a setting says that it comes from an argument', async () => {
    await editor.entry('fire').click();
    await inspector.getByRole('button', { name: 'Shoot' }).click();
    await expect(editor.field('Seconds')).toHaveAttribute('placeholder', 'its argument');
    await expect(inspector).toContainText('Its nodes give 0.4, 1.5');
    await editor.type('Seconds', '3');
    await expect(inspector).toContainText('Its argument is ignored');
    await editor.button('Use it').click();
    await expect(editor.field('Seconds')).toHaveValue('');
  });

  await test.step('a formula is typed with completion, and a mistake is named', async () => {
    await editor.makeFormula('Damage');
    await editor.type('Damage', 'args.powr ');
    await expect(inspector).toContainText('There is no parameter named "powr"');
    await editor.field('Damage').fill('');
    await editor.page.keyboard.type('args.p');
    await expect(editor.page.getByRole('listbox', { name: 'Completions' })).toContainText('power');
    await editor.press('Enter');
    await editor.enter(' * rage');
    await expect(editor.field('Damage')).toHaveValue('args.power * rage');
    await editor.pick('On success, add to a key', 'rage');
    await editor.makeFormula('rage');
    await editor.type('rage', 'args.power / 10');
    await expect(await editor.problems()).toContainText('No problems');
  });

  await test.step("a formula's number becomes a key, and undo takes that back", async () => {
    await editor.button('Make 10 a key').click();
    await expect(editor.field('rage')).toHaveValue('args.power / fireRage');
    await editor.press('Mod+z');
    await expect(editor.field('rage')).toHaveValue('args.power / 10');
  });

  await test.step('renames follow', async () => {
    await editor.entry('rage').click();
    await expect(inspector).toContainText('args.power * rage');
    await editor.type('Name', 'fury');
    await editor.entry('fire').click();
    await editor.field('Parameter').first().fill('might');
    await editor.press('Enter');
    await expect(editor.field('Damage')).toHaveValue('args.might * fury');
    expect((await editor.saved()).bindings.actions.fire).toEqual({
      behaviour: 'shoot',
      damage: { expr: 'args.might * fury' },
      effects: { fury: { expr: 'args.might / 10' } },
    });
  });

  await test.step('shots fly over the moat, and the second fells the player', async () => {
    await editor.stepTo(5);
    await expect(editor.entry('fury')).toHaveText('fury3');
    await expect
      .poll(async () => Math.min(...(await colorAt(editor, [-1.6, 0]))))
      .toBeGreaterThan(200);
    await editor.stepTo(14);
    await expect(editor.entry('fury')).toHaveText('fury3');
    await editor.stepTo(20);
    await expect(editor.entry('fury')).toHaveText('fury6');
    await expect(editor.entry('sees')).toHaveText('seesyes');
    await editor.stepTo(26);
    await expect(editor.entry('sees')).toHaveText('seesno');
  });

  await test.step('glass stops them', async () => {
    await (await sceneOf(editor, { bounds: BOUNDS })).click([1.5, 4]);
    await editor.pick('Made of', 'Glass');
    await expect(editor.field('Blocks shots')).toBeChecked();
    await editor.command('Restart');
    await editor.button('Step one tick').click();
    await expect(editor.panel('Sandbox')).toContainText('a wall would stop the shot');
  });
});

test('a healer, a brute who can be dodged and a suspicion meter are bound in forms', async ({
  launch,
  folder,
}) => {
  const editor = await open(
    { launch, folder },
    {
      blackboard: {
        allies: { type: 'list', fields: { health: NUMBER } },
        patient: { type: 'ref', of: 'allies' },
        suspicion: NUMBER,
      },
      actions: { heal: {}, slam: {}, backOff: {} },
      decisions: {
        triage: {
          options: [
            {
              id: 'mend',
              each: 'allies',
              into: 'patient',
              considerations: [{ input: '1 - it.health' }],
            },
          ],
        },
      },
      trees: {
        main: { root: node('utility', { decision: 'triage' }, act('heal', { case: 'mend' })) },
        brute: { root: act('slam') },
        scout: { root: act('backOff') },
      },
      scene: {
        npcs: [
          { id: 'healer', position: [-3, 0], ...ALL_ROUND },
          { id: 'brute', tree: 'brute', position: [2, 0], health: 30, ...ALL_ROUND },
          { id: 'scout', tree: 'scout', position: [4, 2], ...ALL_ROUND },
        ],
        player: { position: [4, 0] },
      },
    },
  );

  await editor.showTab('Bindings');
  await editor.button('Use all 5 suggestions').click();
  for (const [label, title] of [
    ['allies follows', 'Known allies'],
    ['suspicion follows', 'Suspicion'],
    ['backOff plays as', 'Keep distance'],
  ])
    await expect(editor.panel('Bindings').getByLabel(label).locator(':checked')).toHaveText(title);
  await editor.entry('heal').click();
  await editor.pick('Target', 'patient');
  await editor.type('Range', '6');
  await editor.entry('slam').click();
  await editor.type('Reach', '2.5');
  await editor.type('Seconds', '2');
  await editor.field('Can be dodged').check();
  await editor.entry('suspicion').click();
  await editor.type('Fills in', '9');

  const redness = async () => {
    const [red, green] = await colorAt(editor, [2, -1.2]);
    return red - green;
  };
  const before = await redness();
  await editor.stepTo(12);
  await expect.poll(redness).toBeGreaterThan(before + 20);
  await expect(editor.entry('suspicion')).toHaveText('suspicion0.30');
  await expect(editor.entry('patient')).toContainText('brute');

  const { canvas } = await sceneOf(editor, { bounds: BOUNDS });
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const withMeters = await picture();
  await editor.button('Overlays').click();
  await editor.page.getByRole('menuitemcheckbox', { name: 'Suspicion' }).click();
  await expect.poll(picture).not.toBe(withMeters);
});
