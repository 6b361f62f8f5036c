import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fillIds } from '../../runtime/brain/format/ids.js';
import { formatPath } from '../../runtime/brain/format/problems.js';
import { checkProject } from '../../schemas/check/project.js';
import { decodeText } from '../../schemas/files/decode.js';
import { locateProblems } from '../../schemas/files/locate.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { decision, treeProject } from '../support/arbitraries.js';
import { HEADER, node } from '../support/brains.js';
import { example, exampleText } from '../support/examples.js';

const fighter = exampleText('fighter');
const describeProblem = ({ line, column, path, message }) =>
  `${line}:${column} ${formatPath(path)} ${message}`;

describe.each(['fighter', 'guard', 'squad', 'patroller'])('the %s example', (name) => {
  test('has no problems', () => expect(checkProject(example(name))).toEqual([]));
  test('is canonical', () => expect(writeProject(example(name))).toBe(exampleText(name)));
});

test('write then read gives the same project, and the same text again', { tags: 'broad' }, () => {
  const anyText = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(
      treeProject,
      decision,
      anyText,
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      (project, extra, text, number) => {
        Object.assign(project, {
          name: text,
          scenes: example('guard').scenes,
          bindings: example('fighter').bindings,
        });
        project.decisions[`extra ${text}`] = structuredClone(extra);
        project.blackboard.y = { type: 'number', default: number + 0, note: text };
        project.editor = {
          parked: { main: [{ x: 1, y: 2, node: structuredClone(project.trees.part.root) }] },
        };
        fillIds(project);
        const written = writeProject(project);
        expect(readProject(written)).toEqual({ project });
        expect(writeProject(readProject(written).project)).toBe(written);
      },
    ),
    { numRuns: 300 },
  );
});

test('the order in which fields were written does not matter', () => {
  const project = example('fighter');
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
  project.trees.main.root = reversed(project.trees.main.root);
  project.decisions.combat.options = project.decisions.combat.options.map(reversed);
  expect(writeProject(reversed(project))).toBe(fighter);
});

test('one changed number changes one line', () => {
  const project = example('fighter');
  project.decisions.combat.options[0].considerations[0].curve.from = 0.2;
  const before = fighter.split('\n');
  const changed = writeProject(project)
    .split('\n')
    .filter((line, index) => line !== before[index]);
  expect(changed.map((line) => line.trim())).toEqual([
    '"curve": { "type": "linear", "from": 0.2, "to": 1 }',
  ]);
});

test('missing ids are filled in the same way each time, and repeated ones repaired', () => {
  const leaf = (id) => ({ id, type: 'sequence' });
  const text = JSON.stringify({
    ...HEADER,
    trees: { main: { root: node('selector', {}, leaf('x'), leaf('x'), leaf('n1')) } },
  });
  const { root } = readProject(text).project.trees.main;
  expect([root, ...root.children].map(({ id }) => id)).toEqual(['n2', 'x', 'n3', 'n1']);
});

test.each([
  ['"name": "Fighter",', '"name": "Fighter"', '5:3  Expected a comma'],
  ['"name": "Fighter",', '"name": "A", "name": "B",', '4:16 name "name" appears twice'],
  ['"name": "Fighter",', '/* hello', '4:3  This comment is never closed'],
  ['  "name": "Fighter",', '<<<<<<< HEAD', '4:1  This is a merge conflict marker'],
  ['"name"', '"nmae"', '4:3 nmae "nmae" is not a field here. Did you mean "name"?'],
  ['"version": 2', '"version": 7', '3:14 version This file is version 7, from a newer Switchpoint'],
  ['"default": 1,', '"default": 1e999,', '6:46 blackboard.health.default This number is too large'],
  [
    '"inCover": { "type"',
    '"__proto__": { "tpye": 1, "type"',
    '8:20 blackboard._proto_.tpye "tpye" is not a field here',
  ],
  [
    '"type": "boolean"',
    '"type": "bolean"',
    '7:31 blackboard.enemyVisible.type "type" cannot be the text "bolean". Did you mean "boolean"?',
  ],
  [
    '"from": 0.4',
    '"from": "0.4"',
    '27:52 decisions.combat.options[0].considerations[0].curve.from "from" must be a number, but is the text "0.4". Remove the quotes.',
  ],
  [
    '"type": "linear", ',
    '',
    '27:24 decisions.combat.options[0].considerations[0].curve.type "type" is missing. Use one of: linear, easeIn',
  ],
  [
    '"type": "utility"',
    '"type": "utilty"',
    '66:21 trees.main.root.children[0].type "type" cannot be the text "utilty". Did you mean "utility"?',
  ],
  [
    '"id": "attack",',
    '"id": "attack", "weight": -1,',
    '21:37 decisions.combat.options[0].weight "weight" must be a number, 0 or more, but is -1.',
  ],
])('%s written as %s is refused: %s', (good, bad, expected) => {
  expect(readProject(fighter.replace(good, bad)).problems.map(describeProblem)).toEqual([
    expect.stringContaining(expected),
  ]);
});

test.each([
  ['', 'The file is empty'],
  ['{} x', 'The file should end before this'],
  ['[]', 'holds an object, but this is a list'],
  ['{"name": "a package"}', 'not a Switchpoint file'],
  [fighter.slice(0, fighter.indexOf('"trees"')), 'Was it cut off?'],
  ['['.repeat(100_000), 'nested too deeply'],
])('a file that is no project is refused (%#)', (text, message) => {
  expect(readProject(text).problems[0].message).toContain(message);
});

test('work in progress opens, and its problems have lines and columns whatever the line ends', () => {
  const text = fighter.replace('potions > 0', 'potoins > 0').replaceAll('\n', '\r\n');
  expect(
    locateProblems(text, checkProject(readProject(text).project)).map(describeProblem),
  ).toEqual([
    expect.stringContaining(
      '45:19 decisions.combat.options[2].when There is no key named "potoins". Did you mean "potions"?',
    ),
  ]);
});

test('a byte-order mark and UTF-16 are read, and other encodings refused', () => {
  expect(decodeText(Buffer.from('\uFEFFé'))).toBe('é');
  expect(decodeText(Buffer.from('\uFEFFé', 'utf16le'))).toBe('é');
  expect(() => decodeText(Buffer.from('"é"', 'latin1'))).toThrow('not UTF-8');
});

test('a node whose option is disabled elsewhere gets a warning', () => {
  const project = example('fighter');
  project.trees.other = structuredClone(project.trees.main);
  project.trees.other.root.children[0].children[2].disabled = true;
  expect(checkProject(project)).toMatchObject([
    { severity: 'warning', path: ['trees', 'main', 'root', 'children', 0, 'children', 2] },
  ]);
});

test('a note on a key named __proto__ stays as it was written', () => {
  const key = { type: 'number', note: String.raw`\u0000 __proto__` };
  const text = JSON.stringify({ ...HEADER, blackboard: { ['__proto__']: key } });
  expect(readProject(text).project).toEqual({ ...HEADER, blackboard: { _proto_: key } });
});
