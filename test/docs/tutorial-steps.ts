/** docs/tutorial.md, click by click. The end-to-end test and the screenshot script both follow it. */
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { newScene } from '../../renderer/core/edits/templates.js';
import { marker } from '../e2e/chart.js';
import { sceneOf } from '../e2e/scene.js';

const crossover = (editor) => marker(editor, 'Graze / Drink');
const pick = (editor, field, label) => editor.field(field).selectOption({ label });

async function dragCrossover(editor, thirst) {
  const endAt = (name) => editor.centreOf(editor.page.getByRole('slider', { name }));
  const [left, right] = [await endAt('Graze at 0%'), await endAt('Graze at 100%')];
  const from = await editor.centreOf(crossover(editor));
  await editor.drag(from, { x: left.x + thirst * (right.x - left.x), y: from.y });
}

/** By the tutorial's headings, in its order. */
export const TUTORIAL = {
  async 'Say what it knows and does'(editor) {
    await editor.newProject('Empty', () => editor.button('New project').click());
    await editor.button('Untitled').click();
    await editor.type('Name', 'Deer');
    await editor.button('Add key').click();
    await editor.name('thirst');
    await editor.button('Add key').click();
    await editor.name('scared', 'Yes or no');
    for (const action of ['flee', 'drink', 'graze']) {
      await editor.button('Add action').click();
      await editor.name(action);
    }
  },

  async 'Draw the tree'(editor) {
    await editor.button('Start with a selector').click();
    await editor.addNode('Sequence');
    await editor.addNode('Condition');
    await editor.type('True when', 'scared');
    await editor.addNode('flee');
    await editor.node('Selector').click();
    await editor.addNode('Utility');
    await editor.type('Name', 'needs');
    await editor.expectRows(['Selector', 'Sequence, Needs', 'Condition, Flee']);
  },

  async 'Score its needs'(editor) {
    const chooseAction = (name) => editor.dialog().getByRole('button', { name }).click();
    await editor.button('Add an option').click();
    await chooseAction('drink');
    await expect(editor.field('Input')).toHaveValue('thirst');
    await pick(editor, 'Shape', 'Ease in');
    await editor.panel('Scores').getByRole('button', { name: 'Add option' }).click();
    await chooseAction('graze');
    await editor.expectCrossovers(['61.8%']);
    await dragCrossover(editor, 0.75);
    await editor.expectWinners(['Graze from 0% to 75%', 'Drink from 75% to 100%']);
    await expect(editor.page.getByRole('radiogroup', { name: 'Change' })).toBeVisible();
    await expect(editor.field('Switches at')).toBeVisible();
  },

  async 'Set the scene'(editor) {
    const scene = await sceneOf(editor, newScene());
    await scene.click([-5, -3]);
    await editor.type('Name', 'deer');
    for (const [tag, position] of Object.entries({ meadow: [-6.5, 0], pond: [-6.5, 5] })) {
      await scene.pick('Place tagged place');
      await scene.click(position);
      await editor.type('Tag', tag);
    }
  },

  async 'Bind the brain to the scene'(editor) {
    await editor.entry('scared').click();
    await pick(editor, 'Follows', 'Saw a hostile');
    await editor.entry('thirst').click();
    await pick(editor, 'Follows', 'Drifts');
    await editor.type('Per second', '0.08');
    await editor.entry('flee').click();
    await pick(editor, 'Plays as', 'Flee');
    await editor.entry('graze').click();
    await pick(editor, 'Plays as', 'Use a place');
    await pick(editor, 'Tag', 'meadow');
    await editor.entry('drink').click();
    await pick(editor, 'Plays as', 'Use a place');
    await pick(editor, 'Tag', 'pond');
    await pick(editor, 'On success, add to a key', 'thirst');
    await expect(editor.field('thirst')).toHaveValue('-1');
    await editor.showTab('Bindings');
    await expect(editor.panel('Bindings')).toContainText('At pond: thirst −1');
  },

  async Play(editor) {
    await editor.showTab('Tree');
    await editor.button('Play').click();
    for (const action of ['Graze', 'Drink', 'Graze'])
      await editor.expectRunningPath(['Selector', 'Needs', action]);
    await editor.button('Pause').click();
  },

  async 'Ask why'(editor) {
    await editor.button('Restart scene').click();
    await editor.fromContextMenu(editor.node('Drink'), 'Break when it starts');
    await editor.button('Play').click();
    await expect(editor.page.getByRole('status', { name: 'Remark' })).toContainText('Drink starts');
    await expect(editor.panel('Why')).toContainText('Drink won');
    await editor.node('Flee').click();
    await expect(editor.panel('Why not Flee?')).toContainText('scared');
  },

  async 'Keep a check'(editor) {
    await editor.button('Keep this choice as a check').click();
    await expect(editor.mark()).toHaveAccessibleName('No problems. 1 check passes.');
    await dragCrossover(editor, 0.9);
    await expect(editor.mark()).toHaveAccessibleName('Problems: 1 failed check');
    await editor.press('Mod+z');
    await expect(editor.mark()).toHaveAccessibleName('No problems. 1 check passes.');
  },

  async 'Scare it'(editor) {
    await editor.fromContextMenu(editor.node('Drink'), 'Break when it starts');
    await (await sceneOf(editor, newScene())).drag([5, 2], [-6, 3]);
    await editor.button('Play').click();
    await editor.expectRunningPath(['Selector', 'Sequence', 'Flee']);
    await editor.expectDoing('Drink');
    await editor.button('Pause').click();
  },

  async 'Save and export'(editor, folder) {
    await editor.answerFileDialog(join(folder, 'deer.switchpoint.json'));
    await editor.button('Save').click();
    await expect(editor.notice()).toContainText('Saved');
    await editor.exportBrain();
    await expect(editor.notice()).toHaveText('Exported deer.brain.json');
  },
};
