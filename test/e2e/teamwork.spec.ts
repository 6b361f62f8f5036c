import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { createGroup, loadBrain } from '../../runtime/brain/index.js';
import { linkBrain } from '../../runtime/link/index.js';
import { act, node, scoring } from '../support/brains.js';
import { freePort } from '../support/ports.js';
import { grunts, squad } from '../support/squads.js';
import { expect, test } from './fixtures.js';

const claim = node(
  'claim',
  { case: 'attack', name: 'attack', max: { expr: 'most' } },
  act('attack'),
);
const PROJECT = squad(
  node(
    'selector',
    {},
    node('on', { label: 'On hit', event: 'hit' }, act('stagger')),
    node(
      'utility',
      { decision: 'fight', bind: { courage: 0.8 } },
      claim,
      act('circle', { case: 'circle' }),
    ),
  ),
  {
    name: 'Grunts',
    npcs: grunts(3),
    actions: { attack: { behaviour: 'standIn', seconds: 60 } },
    scene: { player: { position: [6, 2] } },
    blackboard: {
      hit: { type: 'event' },
      most: { type: 'number', default: 2, max: 4, integer: true },
      alarm: { type: 'boolean', shared: true },
    },
    decisions: {
      fight: {
        params: { courage: { type: 'number' } },
        options: [
          scoring('attack', 'courage', { when: 'since(hit) > 1' }),
          { id: 'circle', weight: 0.3 },
        ],
      },
    },
  },
);

async function open({ launch, folder }) {
  const file = join(folder, 'grunts.switchpoint.json');
  writeFileSync(file, JSON.stringify(PROJECT));
  const editor = await launch({ file });
  await expect(editor.node('On hit')).toBeVisible();
  return editor;
}
const places = (editor) => editor.page.getByRole('group', { name: 'attack places' });

test('an event sent by hand frees a place, and is still in the run after a rename', async ({
  launch,
  folder,
}) => {
  const editor = await open({ launch, folder });
  const step = () => editor.button('Step one tick').click();
  await step();
  await editor.showTab('Debugger');
  await expect(places(editor)).toContainText('Grunt 1 and Grunt 2');
  await editor.button('Send hit').click();
  await expect(editor.button('Send hit')).toHaveText('Sent');
  await step();
  await expect(places(editor)).toHaveText(/places\s*Grunt 2 and Grunt 3$/);
  await expect(editor.page.getByTitle('Tick 2: hit came, from you')).toBeVisible();
  await editor.showTab('Why');
  await expect(editor.panel('Why')).toContainText(
    'Stagger interrupted Attack: hit came just now, from you.',
  );

  await editor.entry('hit').click();
  await editor.showTab('Inspector');
  await editor.type('Name', 'ouch');
  await expect(editor.page.getByTitle('Tick 2: ouch came, from you')).toBeVisible();
  for (let tick = 3; tick <= 15; tick++) await step();
  await editor.showTab('Why');
  await expect(editor.panel('Why')).toContainText('Attack failed 0.2 s ago, so Circle runs.');
});

test("a game's group is explained by name, and takes a tuned key without losing its places", async ({
  launch,
  folder,
}) => {
  const editor = await open({ launch, folder });
  const port = await freePort();
  await editor.showTab('Game');
  await editor.panel('Game').getByLabel('Port').fill(String(port));
  await editor.button('Switch the link on').click();
  const code = await editor.page.getByRole('status', { name: 'Pairing code' }).textContent();
  const actions = Object.fromEntries(
    Object.keys(PROJECT.actions).map((name) => [name, () => 'running']),
  );
  const brain = linkBrain(loadBrain(PROJECT, { actions }), {
    code,
    port,
    WebSocket,
    nameOf: String,
  });
  const group = createGroup();
  const orcs = ['orc_a', 'orc_b', 'orc_c'].map((self) => brain.createAgent({ self, group }));
  const timer = setInterval(() => orcs.forEach((orc) => orc.tick(0.05)), 50);
  try {
    await editor.button('orc_c').click();
    await editor.showTab('Why');
    await expect(editor.panel('Why')).toContainText(/Attack failed .*, so Circle runs/);
    await expect(editor.panel('Why')).toContainText(
      'both attack places are held, by orc_a and orc_b',
    );
    await editor.showTab('Debugger');
    await expect(places(editor)).toContainText('orc_a and orc_b');
    await editor.entry('most').click();
    await editor.showTab('Inspector');
    await editor.type('Starts at', '3');
    await editor.showTab('Debugger');
    await expect(places(editor)).toContainText('orc_c, orc_a and orc_b');
  } finally {
    clearInterval(timer);
    brain.closeLink();
  }
});
