import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';

const timeline = (editor) => editor.page.getByRole('slider', { name: 'Tick', exact: true });
const remark = (editor) => editor.page.getByRole('status', { name: 'Remark' });
const clock = (editor) => editor.page.getByRole('timer');
const expectLastTick = (editor, tick) =>
  expect(timeline(editor)).toHaveAttribute('aria-valuemax', String(tick));

async function step(editor, count = 1) {
  for (let done = 0; done < count; done++) await editor.button('Step one tick').click();
}

/** An orc that strikes the player beside it in every other tick. */
function brawl({ id = 'swing', action = 'hit', damage = 10, npcs = 1, ...more } = {}) {
  const others = Array.from({ length: npcs - 1 }, (_, n) => ({
    id: `idler${n}`,
    tree: 'idler',
    position: [30 + 2 * (n % 20), 30 + 2 * Math.floor(n / 20)],
  }));
  return {
    format: 'switchpoint-project',
    version: 1,
    name: 'Untitled',
    actions: { [action]: {} },
    trees: {
      main: {
        root: {
          id: 'root',
          type: 'selector',
          children: [
            {
              id: `${id}-early`,
              type: 'guard',
              when: 'time < 1',
              children: [{ id, type: 'action', action }],
            },
            { id: `${id}-rest`, type: 'wait', seconds: 1 },
          ],
        },
      },
      idler: { root: { id: `${id}-idle`, type: 'wait', seconds: 1 } },
    },
    bindings: { actions: { [action]: { behaviour: 'strike', damage, seconds: 0.2 } } },
    scenes: {
      yard: {
        tickRate: 10,
        npcs: [{ id: 'orc', position: [0, 0] }, ...others],
        player: { position: [1, 0] },
      },
    },
    ...more,
  };
}

function saved(folder, name, project) {
  const file = join(folder, `${name}.switchpoint.json`);
  writeFileSync(file, JSON.stringify(project));
  return file;
}

async function setDamage(editor, damage) {
  await editor.entry('hit').click();
  await editor.type('Damage', damage);
}

test('a replay finds a change of health alone, and is offered again after an undo', async ({
  launch,
  folder,
}) => {
  const editor = await launch({ file: saved(folder, 'brawl', brawl()) });
  await step(editor, 3);
  await setDamage(editor, '30');
  await editor.button('Replay with my edits').click();
  await expect(remark(editor)).toHaveText(
    "The actions are the same. At tick 2: Player's health is 70, and was 90 before.",
  );

  await step(editor);
  await setDamage(editor, '5');
  await step(editor, 2);
  await editor.press('Mod+z');
  await editor.button('Replay with my edits').click();
  await expect(remark(editor)).toContainText("At tick 4: Player's health is 40, and was 65");
});

test('a replay and coverage reach the ticks that have left the timeline', async ({
  launch,
  folder,
}) => {
  const editor = await launch({ file: saved(folder, 'crowd', brawl({ npcs: 150 })) });
  await editor.showTab('Many runs');
  await editor.panel('Many runs').getByLabel('Seeds', { exact: true }).fill('1');
  await editor.press('Enter');
  await editor.panel('Many runs').getByLabel('Seconds', { exact: true }).fill('30');
  await editor.press('Enter');
  await editor
    .panel('Many runs')
    .getByRole('button', { name: /^(Run|Play)/ })
    .click();
  await editor.button('List every run').click({ timeout: 60_000 });
  await editor.button('Seed 1').click();
  await expect(timeline(editor)).toHaveAttribute('aria-valuemin', '60');
  await editor.showTab('Debugger');
  await editor.panel('Debugger').getByLabel('Tint tree by').selectOption({ label: 'Visits' });
  await expect(editor.panel('Debugger')).toContainText('Every node ran.');

  await editor.showTab('Inspector');
  await setDamage(editor, '20');
  await editor.button('Replay with my edits').click();
  await expect(remark(editor)).toContainText("At tick 2: Player's health is 80, and was 90");
  await expect(clock(editor)).toContainText('tick 2 ');
  await expect(editor.page.getByLabel("Player's health")).toHaveValue('80');
});

test('a note typed at a past tick drops nothing, and every run that was cut can be had back', async ({
  editor,
}) => {
  await editor.openExample('Guard');
  await step(editor, 9);
  await editor.press('Mod+,', 'Mod+,', 'Mod+,', 'Mod+,');
  await editor.node('Patrol').click();
  await editor.field('Note').fill('Walks its round.');
  await step(editor);
  await expect(clock(editor)).toContainText('tick 6 ');
  await expectLastTick(editor, 9);
  await expect(editor.button('Replay with my edits')).toBeHidden();

  for (const ticks of [2, 1]) {
    await editor.button('Restart scene').click();
    await step(editor, ticks);
  }
  for (const ticks of [2, 9, 1]) {
    await editor.button('Run before').click();
    await expectLastTick(editor, ticks);
  }
});

test("a recording plays beside its own project, and never beside a stranger's of the same name", async ({
  launch,
  folder,
}) => {
  const recording = join(folder, 'brawl-recording.json');
  const editor = await launch({ file: saved(folder, 'brawl', brawl()) });
  const openIn = async (target) => {
    await target.answerFileDialog(recording);
    await target.command('Open recording');
  };
  await step(editor, 3);
  await editor.answerFileDialog(recording);
  await editor.command('Save recording');
  await expect(editor.notice()).toContainText('brawl-recording.json');
  await setDamage(editor, '30');
  await openIn(editor);
  await expect(editor.notice()).toContainText('Opened');
  await expect(editor.button('Replay with my edits')).toBeVisible();
  expect(await editor.title()).toContain('brawl.switchpoint.json');

  const file = saved(folder, 'stranger', brawl({ id: 'bite', action: 'bite' }));
  const stranger = await launch({ file, profile: 'stranger' });
  await expect(stranger.node('Bite')).toBeVisible();
  await openIn(stranger);
  await expect(stranger.node('Hit')).toBeVisible();
  await expectLastTick(stranger, 3);
  await stranger.exit();

  const later = await launch({ file: saved(folder, 'later', brawl({ damage: 7 })), profile: 'l' });
  await expect(later.node('Hit')).toBeVisible();
  await openIn(later);
  await expect(later.dialog()).toContainText('recorded with this project?');
  await later.button('Play it here').click();
  await later.button('Replay with my edits').click();
  await expect(remark(later)).toContainText("Player's health is 93, and was 90 before");
});

test('a throw while paused lands when play goes on, and one by a fallen player is refused aloud', async ({
  launch,
  folder,
}) => {
  const editor = await launch({ file: saved(folder, 'brawl', brawl({ damage: 0 })) });
  await editor.page.getByLabel('The scene', { exact: true }).hover();
  await editor.press('t');
  await editor.button('Play').click();
  await expect(clock(editor)).not.toContainText('tick 0 ');
  await editor.button('Pause').click();
  await timeline(editor).press('Home');
  await timeline(editor).press('ArrowRight');
  await expect(editor.panel('Why')).toContainText('It heard a thrown noise.');

  await editor.page.getByLabel("Player's health").fill('0');
  await editor.page.getByLabel('The scene', { exact: true }).focus();
  await editor.press('t');
  await expect(editor.notice()).toHaveText('Nothing was thrown: the player is down.');
});

test('a restart keeps the seed of an opened run, held keys and forced results', async ({
  editor,
}) => {
  await editor.openExample('Guard');
  await editor.showTab('Many runs');
  await editor
    .panel('Many runs')
    .getByRole('button', { name: /^(Run|Play)/ })
    .click();
  await editor.button('List every run').click({ timeout: 60_000 });
  await editor.button('Seed 13').click();
  await editor.showTab('Debugger');
  const panel = editor.panel('Debugger');
  await panel.getByLabel('health', { exact: true }).fill('10');
  await editor.press('Enter');
  await editor.showTab('Tree');
  await editor.node('Flee').click();
  await panel.getByLabel('Force result').selectOption({ label: 'Failure' });
  await step(editor);

  await editor.button('Restart scene').click();
  await expect(clock(editor)).toHaveText('tick 0 · 0.0 s · seed 13');
  await expect(panel.getByLabel('health', { exact: true })).toHaveValue('10');
  await expect(editor.node('Flee')).toContainText('forced failure');

  await editor.button('Restart afresh').click();
  await expect(clock(editor)).toHaveText('tick 0 · 0.0 s · seed 1');
  await expect(panel.getByLabel('health', { exact: true })).toHaveValue('100');
  await expect(editor.node('Flee')).not.toContainText('forced');
});
