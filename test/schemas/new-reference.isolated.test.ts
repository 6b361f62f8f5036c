/** A field is added to a node type by its description alone, before any schema is first used. */
import { expect, test } from 'vitest';
import { copyNodes } from '../../renderer/core/edits/copy.js';
import { pasteNodes } from '../../renderer/core/edits/paste.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { expression, reference } from '../../schemas/format/field.js';
import { indexNodes } from '../../schemas/format/node-places.js';
import { NODES } from '../../schemas/format/nodes.js';
import { usesOf } from '../../schemas/names/uses.js';
import { HEADER } from '../support/brains.js';
import { edited, rename } from '../support/edits.js';

NODES.wait.fields.afterwards = reference('Afterwards', 'An action.', 'actions');
NODES.wait.fields.unless = expression('Unless', 'A test.');

const project = {
  ...HEADER,
  blackboard: { bored: { type: 'boolean' }, spare: { type: 'number' } },
  actions: { yawn: {}, spare: {} },
  trees: { main: { root: { id: 'w', type: 'wait', afterwards: 'yawn', unless: 'not bored' } } },
};
const declared = ({ blackboard, actions }) => [Object.keys(blackboard), Object.keys(actions)];

test('what it names is found', () => {
  expect(usesOf(project, ['actions'], 'yawn').map(({ path }) => path)).toEqual([
    ['trees', 'main', 'root', 'afterwards'],
  ]);
});

test('it follows a rename', () => {
  const { trees } = edited(project, (draft) => {
    rename(draft, ['actions'], 'yawn', 'stretch');
    rename(draft, ['blackboard'], 'bored', 'idle');
  });
  expect(trees.main.root).toMatchObject({ afterwards: 'stretch', unless: 'not idle' });
});

test('what it names is pasted with it', () => {
  const clip = copyNodes(project, [indexNodes(project).get('w')]);
  const other = edited({ ...HEADER, trees: { main: {} } }, (draft) =>
    pasteNodes(draft, clip, { tree: 'main', to: { kind: 'root', tree: 'main' }, isOwn: false }),
  );
  expect(declared(other)).toEqual([['bored'], ['yawn']]);
});

test('what it names is exported with its tree', () => {
  expect(declared(exportBrain(project, { trees: ['main'] }))).toEqual([['bored'], ['yawn']]);
});
