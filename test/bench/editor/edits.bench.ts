import { mapValues } from 'remeda';
import { expect, test } from '../../e2e/fixtures.js';
import { percentile } from '../measure.mjs';
import { compareSizes } from './compare-sizes.js';
import { furnished, lastJob } from './projects.js';

const ROUNDS = 20;
/** A quick designer's pace. It does not wait for the page, so work that was put off counts too. */
const PAUSE_MS = 400;

/** From the key's press to the end of the first frame in which the cards have, or lack, a text. */
async function timeToPicture(editor, key, text, isShown = true) {
  const { page } = editor;
  await page.waitForTimeout(PAUSE_MS);
  await page.evaluate(
    (wanted) => {
      const tree = document.querySelector('[role=tree]');
      const isDrawn = () => tree.textContent.includes(wanted.text) === wanted.isShown;
      if (isDrawn()) throw new Error(`"${wanted.text}" is as wanted before the edit.`);
      let pressed;
      const note = ({ timeStamp }) => (pressed = timeStamp);
      addEventListener('keydown', note, true);
      globalThis.timed = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`The edit to "${wanted.text}" never showed.`)), 20_000);
        const observer = new MutationObserver(() => {
          if (!isDrawn()) return;
          observer.disconnect();
          removeEventListener('keydown', note, true);
          const finish = () => resolve(performance.now() - pressed);
          requestAnimationFrame(
            () => void scheduler.postTask(finish, { priority: 'user-blocking' }),
          );
        });
        observer.observe(tree, { subtree: true, childList: true, characterData: true });
      });
    },
    { text, isShown },
  );
  await editor.press(key);
  return page.evaluate(() => globalThis.timed);
}

async function round(editor, job) {
  const times = {};
  await editor.node(job).click();
  await editor.button('Add node').click();
  await editor.page.keyboard.type('Guard');
  times['Adding a node'] = await timeToPicture(editor, 'Enter', 'no test yet');
  await editor.field('While').fill('mood != 0.5');
  times['Changing its test'] = await timeToPicture(editor, 'Enter', '≠');
  await editor.field('Label').fill('z');
  times['Changing its label'] = await timeToPicture(editor, 'Enter', 'z');
  await editor.node('z').click();
  times['Deleting it'] = await timeToPicture(editor, 'Delete', '≠', false);
  times['Undoing that'] = await timeToPicture(editor, 'Mod+z', '≠');
  await editor.press('Mod+Shift+z');
  await expect(editor.node('z')).toBeHidden();
  return times;
}

async function editsOf(editor, { nodes }) {
  await editor.command(lastJob(nodes));
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round(editor, lastJob(nodes)));
  return mapValues(rounds[0], (_, name) =>
    percentile(
      rounds.map((times) => times[name]),
      0.95,
    ),
  );
}

test('edits', ({ launch, folder }) =>
  compareSizes('From an edit to its picture, 95th percentile', { launch, folder }, editsOf));

test('edits among other things', ({ launch, folder }) =>
  compareSizes(
    'The same, with a library, a decision, a variant and checks',
    { launch, folder },
    editsOf,
    (project) => furnished(project, folder),
  ));

test('edits in a layout by hand', ({ launch, folder }) =>
  compareSizes('The same, laid out by hand', { launch, folder }, async (editor, size) => {
    await editor.command('Place nodes by hand');
    await expect.poll(() => editor.title()).toMatch(/•/);
    return editsOf(editor, size);
  }));
