import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { TUTORIAL } from '../docs/tutorial-steps.js';
import { chartOf, marker } from '../e2e/chart.js';
import { chooseLevel, writeKeep } from '../e2e/level.js';
import { sweep } from '../e2e/sweep.js';
import { watchGame } from './game.js';

const pointAway = (editor) => editor.page.mouse.move(500, 4);

const tutorialUpTo = (last) => async (editor, folder) => {
  for (const [heading, follow] of Object.entries(TUTORIAL)) {
    await follow(editor, folder);
    if (heading === last) break;
  }
  await pointAway(editor);
};

const inExample = (name, arrange) => async (editor, folder) => {
  await editor.openExample(name);
  return arrange(editor, folder);
};

/** Playing would pause on another tick each time. */
async function stepTo(editor, last) {
  for (let tick = 1; tick <= last; tick++) await editor.press('Mod+.');
  await expect(editor.page.getByRole('timer')).toContainText(`tick ${last} `);
  await pointAway(editor);
}

/** Drags the top edge of a panel. */
async function raise(editor, name, pixels) {
  const { x, y, width } = await editor.panel(name).boundingBox();
  await editor.drag({ x: x + width - 80, y }, { x: x + width - 80, y: y - pixels });
}

/**
 * Every file in docs/images: how to arrange the editor, and the panels to show if not all.
 * `arrange` may give a function that tidies up.
 */
export const PICTURES = {
  'tutorial-crossover.png': {
    panels: ['Tree', 'Scores'],
    arrange: tutorialUpTo('Score its needs'),
  },
  'tutorial-bindings.png': { arrange: tutorialUpTo('Bind the brain to the scene') },
  'tutorial-why.png': { arrange: tutorialUpTo('Ask why') },

  'editor.png': {
    arrange: inExample('Fighter', async (editor) => {
      await editor.node('Take cover').click();
      await stepTo(editor, 225);
    }),
  },
  'chart.png': {
    panels: ['Scores'],
    arrange: inExample('Fighter', async (editor) => {
      await editor.node('Priorities').click();
      await editor.enter('guard health <= 10%');
      await editor.press('Alt+ArrowLeft', 'Alt+ArrowLeft');
      await editor.enter('flee');
      await marker(editor, 'Take cover / Attack').click();
      await editor.type('Inertia', '0.02');
      await raise(editor, 'Scores', 110);
      await pointAway(editor);
    }),
  },
  'tree-chart.png': {
    panels: ['Tree', 'Scores'],
    arrange: inExample('Guard', async (editor) => {
      await raise(editor, 'Scores', 40);
      await editor.panel('Scores').getByRole('slider', { name: 'Badly hurt' }).focus();
      await editor.enter('40');
      await expect(editor.panel('Scores')).toContainText('health ≤ 25 → health ≤ 40');
      await pointAway(editor);
    }),
  },
  'solver.png': {
    panels: ['Scores', 'Inspector'],
    arrange: inExample('Fighter', async (editor) => {
      const at = await chartOf(editor);
      const from = await editor.centreOf(marker(editor, 'Take cover / Attack'));
      await editor.drag(from, { x: at(0.5, 0).x, y: from.y });
      await editor.expectCrossovers(['25%', '50%']);
      await pointAway(editor);
    }),
  },
  'fit.png': {
    panels: ['Scores', 'Inspector'],
    arrange: inExample('Fighter', async (editor) => {
      await editor.showTab('Table');
      await editor.page.getByLabel('Levels', { exact: true }).fill('44%');
      await editor.press('Enter');
      await editor.page.getByRole('table', { name: 'Scores' }).getByRole('button').click();
      await editor.page.getByRole('menuitem', { name: 'Take cover' }).click();
      await editor.page.getByText('The winner changes in').waitFor();
      await pointAway(editor);
    }),
  },
  'curves.png': {
    panels: ['Inspector'],
    arrange: inExample('Fighter', async (editor) => {
      await editor.node('Attack').click();
      await editor.field('Shape').selectOption({ label: 'S-curve' });
      await editor.button('Presets').click();
    }),
  },
  'map.png': {
    panels: ['Decision map'],
    arrange: inExample('Fighter', async (editor) => {
      await editor.showTab('Decision map');
      await stepTo(editor, 248);
    }),
  },
  'variants.png': {
    panels: ['Variants'],
    arrange: inExample('Fighter', async (editor) => {
      await editor.showTab('Variants');
      await editor.page.getByLabel('Only changed').check();
    }),
  },
  'squad.png': {
    panels: ['Sandbox'],
    arrange: inExample('Squad', async (editor) => {
      await editor.layout('Play');
      await stepTo(editor, 238);
      await editor.button('Watch Aisle guard').click();
    }),
  },
  'patroller.png': {
    panels: ['Sandbox'],
    arrange: inExample('Patroller', async (editor) => {
      await editor.layout('Play');
      await stepTo(editor, 97);
    }),
  },
  'ambush.png': {
    arrange: inExample('Ambush', async (editor) => {
      await editor.layout('Play');
      await stepTo(editor, 140);
    }),
    panels: ['Sandbox'],
  },
  'level.png': {
    arrange: inExample('Guard', async (editor, folder) => {
      await editor.answerFileDialog(join(folder, 'guard.switchpoint.json'));
      await editor.press('Mod+s');
      await expect(editor.notice()).toContainText('Saved');
      await expect(editor.notice()).toBeEmpty({ timeout: 10_000 });
      await chooseLevel(editor, writeKeep(join(folder, 'keep.tmx')));
      await pointAway(editor);
    }),
  },
  'sweep.png': {
    panels: ['Many runs'],
    arrange: inExample('Ambush', async (editor) => {
      await editor.showTab('Many runs');
      await raise(editor, 'Scores', -140);
      await sweep(editor, { number: 'Sandbox › Shoot: Damage', seeds: 20, target: 5 });
      await pointAway(editor);
    }),
  },
  'why.png': {
    arrange: inExample('Guard', async (editor) => {
      await editor.entry('Behind the wall').click();
      await stepTo(editor, 16);
      await editor.press(...Array(8).fill('Mod+,'));
      await expect(editor.panel('Why')).toContainText('A wall broke the line of sight');
    }),
  },
  'libraries.png': {
    arrange: async (editor, folder) => {
      await editor.openExample('Fighter');
      await editor.answerFileDialog(join(folder, 'fighter.switchpoint.json'));
      await editor.fromContextMenu(editor.entry('Main'), 'Move to a library…');
      await editor.button('Save…').click();
      await editor.dialog().getByLabel('Name').fill('lib/combat');
      await editor.button('Create').click();
      await editor.button('Move').click();
      await editor.node('Take cover').click();
      await expect(editor.notice()).toBeEmpty({ timeout: 10_000 });
      await pointAway(editor);
    },
  },
  'export.png': {
    panels: [],
    arrange: inExample('Guard', async (editor, folder) => {
      mkdirSync(join(folder, 'game'));
      writeFileSync(join(folder, 'game/project.godot'), '');
      await editor.answerFileDialog(join(folder, 'guard.switchpoint.json'));
      await editor.press('Mod+s');
      await expect(editor.notice()).toContainText('Saved');
      await expect(editor.notice()).toBeEmpty({ timeout: 10_000 });
      await editor.button('Export').click();
      await editor.dialog().getByRole('radio', { name: 'Godot' }).click();
      await editor.dialog().getByLabel('Game folder').fill('game');
      await expect(editor.dialog()).toContainText('The addon, new');
      await pointAway(editor);
    }),
  },
  'live.png': { arrange: inExample('Fighter', watchGame) },
};
