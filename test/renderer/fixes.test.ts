import { expect, test } from 'vitest';
import { fixesFor } from '../../renderer/core/declarations/fixes.js';
import { derive } from '../../renderer/core/document/derived.js';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { readProject } from '../../schemas/files/read.js';
import { edited, errorsOf } from '../support/edits.js';
import { exampleText } from '../support/examples.js';

test('a named curve that is declared by a fix leaves a file that opens', () => {
  const file = JSON.parse(exampleText('fighter'));
  file.decisions.combat.options[0].considerations[0].curve = { use: 'near' };
  const derived = derive(readProject(JSON.stringify(file)).project);
  const [{ edit }] = derived.problems.flatMap((problem) => fixesFor(problem, derived));
  const { project } = readProject(JSON.stringify(edited(derived.project, edit)));
  expect([project.curves, errorsOf(project)]).toEqual([{ near: { type: 'linear' } }, []]);
});

test.each([
  ['fighter', 'potions > 0', 'potoins > 0 and potoins < 5', ['Use potions', 'Declare potoins']],
  ['fighter', '"action": "patrol"', '"action": "patroll"', ['Use patrol', 'Declare patroll']],
  ['fighter', '"decision": "combat"', '"decision": "combats"', ['Use combat', 'Declare combats']],
  ['fighter', '"case": "heal"', '"case": "heel"', ['Use heal']],
  ['fighter', '"options": [', '"options": [{ "id": "taunt" },', ['Give it a node']],
  ['fighter', '"actions": {', '"actions": { "dance": {},', ['Delete it']],
  ['fighter', 'potions > 0', 'health <= 25', ['Use 0.25', 'Delete it']],
  [
    'guard',
    '{ "suspicious": "true" }',
    '{ "suspicous": "true" }',
    ['Use suspicious', 'Declare suspicous'],
  ],
  ['guard', '["patrol", "search"]', '["patrol", "serch"]', ['Use search']],
  ['guard', '"to": "flee"', '"to": "flea"', ['Use flee']],
  ['guard', '"tree": "states"', '"tree": "state"', ['Use states', 'Remove it']],
  [
    'guard',
    '"action": "flee"',
    '"action": "flee" }, { "type": "wait", "seconds": 1',
    ['Put them in a sequence'],
  ],
])('in the %s, %s written as %s is mended with one click', (name, right, wrong, titles) => {
  const derived = derive(readProject(exampleText(name).replace(right, wrong)).project);
  const fixes = derived.problems.flatMap((problem) => fixesFor(problem, derived));
  expect(fixes.map(({ title }) => title)).toEqual(titles);
  const [{ edit, deletes }] = fixes;
  const mended = edited(
    derived.project,
    edit ?? ((draft) => deleteNamed(draft, [deletes.section], deletes.name)),
  );
  expect(errorsOf(mended)).toEqual([]);
  expect(derive(mended).problems.length).toBeLessThan(derived.problems.length);
});

test("an import's differences are settled one at a time or all alike, and its code stays a problem", () => {
  const children = [
    { type: 'wait', seconds: 1, differs: 'Slower.\nLouder.' },
    { type: 'wait', seconds: 2, differs: 'Slower.', script: 'x ^= 1' },
  ];
  const file = { format: 'switchpoint-project', version: 2, name: 'Imported', main: 'main' };
  const trees = { main: { root: { type: 'sequence', mode: 'memory', children } } };
  const derived = derive(readProject(JSON.stringify({ ...file, trees })).project);
  const after = ({ edit }) =>
    derive(edited(derived.project, edit)).problems.map(({ message }) => message);
  const [one, all] = fixesFor(derived.problems[0], derived);
  expect(after(one)).toEqual(['Imported: Louder.', 'Imported: Slower.']);
  expect(all.title).toBe('Settle all 2');
  expect(after(all)).toEqual([
    'Imported: Louder.',
    'This node holds imported code, which does not run.',
  ]);
});
