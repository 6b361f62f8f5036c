import { example } from '../support/examples.js';
import { expect, test } from './fixtures.js';
import { openChanged } from './project-file.js';
import { sceneOf } from './scene.js';

const lines = (editor) => editor.dialog().getByRole('listitem');
const answer = (editor, name) => editor.dialog().getByRole('button', { name, exact: true }).click();

test('an edit that removes other data says what, first', async ({ editor }) => {
  await editor.openExample('Fighter');
  await editor.node('Take cover').click();
  await editor.button('Delete option').click();
  await expect(lines(editor)).toContainText([/Take cover/, /variant Coward/, /check Heals below/]);
  await answer(editor, 'Keep it');

  await editor.entry('Coward').click();
  await editor.button('Delete variant').click();
  await expect(lines(editor)).toHaveText([/Attack, Weight: 0.9/, /Take cover, At 100%: 0.6/]);
  await editor.press('Escape');
  await editor.button('Back to the base').click();

  await editor.entry('potions').click();
  await editor.field('Type').selectOption({ label: 'Text' });
  await expect(lines(editor)).toContainText([
    /Heal: enemyVisible and potions > 0/,
    /Starts at: 1/,
    /Highest: 5/,
    /Whole numbers: yes/,
  ]);
  await answer(editor, 'Keep it');
  await expect(editor.field('Type').locator('option:checked')).toHaveText('Number');

  await editor.entry('heal$').click();
  await editor.field('Plays as').selectOption({ label: 'Chase' });
  await expect(lines(editor)).toHaveText([/Amount: 60/, /Seconds: 2/]);
  await answer(editor, 'Keep it');

  await editor.entry('Main').click();
  await editor.button('Delete tree').click();
  await expect(lines(editor)).toContainText([/It is the main tree/, /5 nodes under it/]);
  await answer(editor, 'Keep it');
  await expect(editor.button('Undo')).toBeDisabled();

  await editor.node('Heal').click();
  await editor.press('Delete');
  await answer(editor, 'Delete');
  await editor.expectCrossovers(['41.7%']);
  await editor.press('Mod+z');
  await editor.expectCrossovers(['25%', '41.7%']);
});

test("a new shape asks before it drops a variant's numbers, and a preset goes whole to one place", async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'fighter', ({ decisions, variants }) => {
    decisions.combat.options[0].considerations[0].curve.type = 'logistic';
    variants.coward.decisions.combat.options.attack.considerations = {
      health: { curve: { midpoint: 0.8 } },
    };
  });
  const preset = async (name) => {
    await editor.button('Presets').click();
    await editor.button(name).click();
  };
  await editor.node('Attack').click();
  await editor.field('Shape').selectOption({ label: 'Bell' });
  await expect(lines(editor)).toHaveText(['In the variant Coward: Combat › Attack, Midpoint: 0.8']);
  await answer(editor, 'Keep it');

  await editor.page.getByLabel('Variant in use').selectOption({ label: 'Brute' });
  await preset('Falling');
  await expect(lines(editor)).toContainText([/in the base/, /Brute.*0.55/, /Coward.*0.8/]);
  await answer(editor, 'Change');
  await expect(editor.field('At 0%')).toHaveValue('1');
  await preset('Mild boost');
  const { decisions, variants } = await editor.saved();
  expect(decisions.combat.options[0].considerations[0].curve).toEqual({
    type: 'linear',
    from: 1,
    to: 0,
  });
  expect(variants.brute.decisions.combat.options.attack.considerations.health.curve).toEqual({
    from: 0.6,
    to: 1,
  });
});

test('Escape takes back a route that is being drawn, and noises outlast the player', async ({
  launch,
  folder,
}) => {
  const noise = { tick: 30, event: 'noise', position: [0, 0] };
  const editor = await openChanged({ launch, folder }, 'fighter', ({ scenes }) => {
    scenes.duel.events = [noise, { tick: 40, event: 'strike' }];
  });
  const { duel } = example('fighter').scenes;
  const { click } = await sceneOf(editor, duel);
  await editor.button('Draw route').click();
  await click([2, -2]);
  await click([4, -2]);
  await editor.press('Escape');
  await expect(editor.button('Undo')).toBeDisabled();

  await click(duel.player.position);
  await editor.press('Delete');
  await expect(lines(editor)).toHaveText([/timed event .* on tick 40/]);
  await answer(editor, 'Delete');
  expect((await editor.saved()).scenes.duel).toMatchObject({
    events: [noise],
    npcs: [{ route: duel.npcs[0].route }],
  });
});

test('a cut branch is pasted where it stood, and each further paste beside the last', async ({
  editor,
}) => {
  await editor.openExample('Guard');
  const top = editor.page.getByRole('treeitem', { name: /^(Badly hurt|Alerted|Investigate)$/ });
  await editor.node('Alerted').click();
  await editor.press('Mod+x');
  await expect(top).toHaveCount(2);
  await editor.press('Mod+v');
  await expect(top).toHaveCount(3);
  await expect(editor.node('Alerted').getByText('2', { exact: true })).toBeVisible();

  await editor.node('Investigate').click();
  await editor.press('Mod+c', 'Mod+v', 'Mod+v');
  await expect(top).toHaveCount(5);
  const rows = await top.evaluateAll((all) =>
    all.map((each) => Math.round(each.getBoundingClientRect().y)),
  );
  expect(new Set(rows).size).toBe(1);
});

test('a cut option that is pasted where no option can stand is asked about', async ({ editor }) => {
  await editor.openExample('Fighter');
  await editor.node('Take cover').click();
  await editor.press('Mod+x');
  await editor.node('Patrol').click();
  await editor.press('Mod+v');
  await expect(lines(editor)).toContainText([/option Combat › Take cover/, /Coward/, /check/]);
  await answer(editor, 'Keep it');
  await editor.node('Combat').click();
  await editor.press('Mod+v');
  await editor.expectCrossovers(['25%', '41.7%']);
});
