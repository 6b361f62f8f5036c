import { expect, test } from 'vitest';
import { openPalette, openSearch } from '../../renderer/features/project/search/palette.js';
import { quickAdd } from '../../renderer/features/trees/actions/quick-add.js';
import { useDialog } from '../../renderer/ui/dialogs.js';
import { editorWith } from '../support/editor.js';

function offered(open, editor, text) {
  open(editor);
  const { request, answer } = useDialog.getState().open;
  answer(undefined);
  return request.items(text);
}

const number = (min, max) => ({ type: 'number', min, max });

test.each([
  ['stamina < 3', { stamina: number(0, 10) }],
  ['stamina < 30%', { stamina: number(0, 1) }],
  ['mood > -20', { mood: number(-100, 100) }],
  ['guard tired', { tired: { type: 'boolean' } }],
  ['if rage > 50 and not tired', { rage: number(0, 100), tired: { type: 'boolean' } }],
  ['alert = yes', { alert: { type: 'boolean' } }],
  ['stance == "low"', { stance: { type: 'string' } }],
  ['since(roar) > 2', { roar: { type: 'event' } }],
])('%s declares what it needs, in one undo step', (text, keys) => {
  const editor = editorWith('fighter');
  const before = editor.project;
  offered(quickAdd, editor, text)[0].run();
  expect(editor.project.blackboard).toEqual({ ...before.blackboard, ...keys });
  expect(editor.project.trees).not.toEqual(before.trees);
  const errors = editor.document.derived.problems.filter(({ message }) =>
    /no key|must give/i.test(message),
  );
  expect(errors).toEqual([]);
  editor.document.undo();
  expect(editor.project).toEqual(before);
});

test('words become one action, and nothing is declared twice or for a broken formula', () => {
  const editor = editorWith('fighter');
  const titles = (text) => offered(quickAdd, editor, text).map(({ title }) => title);
  expect(titles('Fire breath')).toEqual(['New action: fireBreath']);
  offered(quickAdd, editor, 'fire breath')[0].run();
  expect(titles('fire breath')).toEqual(['fireBreath']);
  expect(titles('sneeze')).toEqual(['New action: sneeze']);
  expect(titles('wait 2')).toHaveLength(1);
  for (const text of ['stamina <', 'stamina < "', 'stamina + 3']) expect(titles(text)).toEqual([]);
});

test.each([openSearch, openPalette])('a node is found by its whole id', (open) => {
  const editor = editorWith({
    version: 2,
    trees: { main: { root: { id: 'k7x2qz', type: 'wait', seconds: 1 } } },
  });
  expect(offered(open, editor, ' k7x2qz').map(({ title }) => title)).toEqual(['Wait']);
  expect(offered(open, editor, 'x2q')).toEqual([]);
});
