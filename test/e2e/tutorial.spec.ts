import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadBrain } from '../../runtime/brain/index.js';
import { TUTORIAL } from '../docs/tutorial-steps.js';
import { expect, test } from './fixtures.js';

test('the tutorial leads from New to a brain that a game runs', async ({ editor, folder }) => {
  for (const [heading, follow] of Object.entries(TUTORIAL))
    await test.step(heading, () => follow(editor, folder));
  await expect(await editor.problems()).toContainText('No problems');

  let doing;
  const actions = Object.fromEntries(
    ['flee', 'drink', 'graze'].map((name) => [name, { tick: () => ((doing = name), 'running') }]),
  );
  const deer = loadBrain(readFileSync(join(folder, 'deer.brain.json'), 'utf8'), {
    actions,
  }).createAgent();
  const after = (key, value) => (deer.set(key, value), deer.tick(0.1), doing);
  expect(after('thirst', 0.74)).toBe('graze');
  expect(after('thirst', 0.76)).toBe('drink');
  expect(after('scared', true)).toBe('flee');
});
