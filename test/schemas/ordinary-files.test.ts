import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileExpression } from '../../runtime/brain/expressions/compile.js';
import { ExpressionError } from '../../runtime/brain/expressions/tokens.js';
import { BrainError, loadBrain } from '../../runtime/brain/index.js';
import { runChecks } from '../../runtime/design-time/checks/index.js';
import { checkProject } from '../../schemas/check/project.js';
import { diffProjects } from '../../schemas/diff/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { decodeText } from '../../schemas/files/decode.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { act, HEADER, node, when } from '../support/brains.js';
import { example, exampleText } from '../support/examples.js';

const fighter = exampleText('fighter');
const withCommas = fighter.replace(/([^{[,\s])\n(\s*[}\]])/g, '$1,\n$2');

test.each([
  ['a byte-order mark', Buffer.from(`\uFEFF${fighter}`)],
  ['UTF-16', Buffer.from(`\uFEFF${fighter}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${fighter}`, 'utf16le').swap16()],
  ['CRLF', Buffer.from(fighter.replaceAll('\n', '\r\n'))],
  ['trailing commas', Buffer.from(withCommas)],
])('%s reads as the clean file does', (_, bytes) => {
  expect(readProject(decodeText(bytes))).toEqual({ project: example('fighter') });
});

test('comments are read; two slashes in a text are none', () => {
  expect(readProject(`// Ours\n${withCommas.replace('"name"', '/* the */ "name"')}`)).toEqual({
    project: { ...example('fighter'), note: 'Ours\nName: the' },
    hasComments: true,
  });
  expect(readProject(withCommas.replace('"Fighter"', '"a // b"')).hasComments).toBeUndefined();
  expect(readProject(`// Ours\n${withCommas.replace('"name"', '"nmae"')}`).problems).toMatchObject([
    { line: 5, column: 3 },
  ]);
});

test.each([
  ['NaN', fighter.replace('0.4', 'NaN')],
  ['Infinity', fighter.replace('0.4', '-Infinity')],
  ['Markdown fence', `\`\`\`json\n${fighter}\`\`\``],
])('a refusal names %s as its cause', (cause, text) => {
  expect(readProject(text).problems[0].message).toContain(cause);
});

test('a file cut off anywhere says so', () => {
  for (let length = 1; length < fighter.trimEnd().length; length += 7)
    expect(readProject(fighter.slice(0, length)).problems[0].message).toContain('cut off');
});

const NAMED = {
  fighter: ['health', 'combat', 'heal', 'main', 'duel', 'coward', 'fighter', 'Heals in the duel'],
  squad: ['enemies', 'engage', 'covers'],
};
function withName(file, old, name) {
  const kept = /"(fact|behaviour)": "\w+"|"main": "guard"/.source;
  return exampleText(file).replace(new RegExp(`${kept}|\\b${old}\\b`, 'g'), (found) =>
    found === old ? name : found,
  );
}

test.each(Object.entries(NAMED).flatMap(([file, olds]) => olds.map((old) => [file, old])))(
  'in %s, %s stored as __proto__ opens whole under another name',
  (file, old) => {
    const prose = /"(note|text|label)": "[^"]*"/g;
    const stored = withName(file, old, '__proto__');
    const expected = withName(file, old, '_proto_').replace(prose, (said) =>
      said.replaceAll('_proto_', '__proto__'),
    );
    const { project, protoName } = readProject(stored);
    expect(protoName).toBe('_proto_');
    expect(project).toEqual(JSON.parse(expected));
    expect(checkProject(project)).toEqual([]);
    expect(runChecks(file === 'fighter' ? project : {}).filter(({ ok }) => !ok)).toEqual([]);
  },
);

test('__proto__ takes a free name, however it is spelt, and as mere text it stays', () => {
  const header = '"format": "switchpoint-project", "version": 1';
  const keys = String.raw`"\u005f_proto__": { "type": "number" }, "_proto_": { "type": "string" }`;
  const { project } = readProject(`{ ${header}, "blackboard": { ${keys} } }`);
  expect(Object.keys(project.blackboard)).toEqual(['_proto_2', '_proto_']);
  expect(readProject(`{ ${header}, "name": "__proto__" }`).project.name).toBe('__proto__');
});

test.each(
  ['constructor', 'toString', 'здоровье', '体力'].flatMap((name) =>
    Object.entries(NAMED).flatMap(([file, olds]) => olds.map((old) => [file, old, name])),
  ),
)('in %s, %s can be named %s', (file, old, name) => {
  const text = withName(file, old, name);
  const { project } = readProject(text.replace(/\n}\n$/, ',\n}'));
  expect(JSON.stringify(JSON.parse(writeProject(project)))).toBe(JSON.stringify(JSON.parse(text)));
  expect(checkProject(project)).toEqual([]);
  expect(runChecks(file === 'fighter' ? project : {}).filter(({ ok }) => !ok)).toEqual([]);
  expect(writeProject(exportBrain(project)).replaceAll(name, old).replace(/\s/g, '')).toBe(
    writeProject(exportBrain(example(file))).replace(/\s/g, ''),
  );
  expect(diffProjects(project, readProject(text).project)).toEqual([]);
});

const projectOf = (root, trees = {}) =>
  JSON.stringify({
    ...HEADER,
    blackboard: { go: { type: 'boolean' } },
    actions: { a: {} },
    trees: { main: { root }, ...trees },
  });
const nested = (depth) =>
  `${'{"type":"sequence","children":['.repeat(depth)}${JSON.stringify(act('a'))}${']}'.repeat(depth)}`;
const wide = (leaf) =>
  node(
    'parallel',
    {},
    ...Array.from({ length: 250 }, () =>
      node('sequence', {}, ...Array.from({ length: 200 }, () => leaf)),
    ),
  );

test.each([
  ['50,000 nodes', () => projectOf(wide(act('a')))],
  ['299 levels', () => projectOf('X').replace('"X"', nested(298))],
])('%s are read, checked, written and run', { tags: 'broad' }, (_, text) => {
  const { project } = readProject(text());
  expect(checkProject(project).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(
    loadBrain(writeProject(exportBrain(project)), { actions: { a: () => 'success' } })
      .createAgent()
      .tick(1),
  ).toBe('success');
});

test.each([
  ['100,000 levels', () => projectOf('X').replace('"X"', nested(100_000)), 'nested too deeply'],
  [
    '50,000 misspelt fields',
    () => projectOf(wide({ ...act('a'), lable: '' })),
    'Did you mean "label"',
  ],
  ['an endless formula', () => projectOf(when('('.repeat(100_000))), 'at most 1000 parts'],
  [
    'subtrees that double 40 times',
    () =>
      projectOf(
        { type: 'subtree', tree: 't0' },
        Object.fromEntries(
          Array.from({ length: 40 }, (_, index) => [
            `t${index}`,
            {
              root: node(
                'sequence',
                {},
                ...[0, 1].map(() =>
                  index < 39 ? { type: 'subtree', tree: `t${index + 1}` } : act('a'),
                ),
              ),
            },
          ]),
        ),
      ),
    '100000 nodes',
  ],
])('%s are refused', { tags: 'broad' }, (_, text, message) => {
  const { project, problems } = readProject(text());
  expect(
    (problems ?? checkProject(project))
      .map((problem) => problem.message)
      .slice(0, 5)
      .join(),
  ).toContain(message);
});

const SCRAPS = [
  '"',
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  'null',
  '-1',
  '1e9',
  '""',
  '[]',
  '{}',
  'true',
  '//',
  '/*',
  '\\',
  '\n',
  '"__proto__"',
];

test('a damaged file is read or refused with a place, and never throws', { tags: 'broad' }, () => {
  const damage = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...SCRAPS));
  let readable = 0;
  fc.assert(
    fc.property(
      fc.constantFrom('fighter', 'guard', 'squad'),
      fc.array(damage, { minLength: 1, maxLength: 2 }),
      (name, damages) => {
        const parts = exampleText(name).match(/"[^"]*"\s*|[\w.-]+\s*|\S\s*/g);
        for (const [place, count, scrap] of damages)
          parts.splice(place % parts.length, count, scrap);
        const { project, problems } = readProject(parts.join(''));
        expect(
          project
            ? []
            : problems.filter(
                ({ line, column, message }) => !(line >= 1 && column >= 1 && message),
              ),
        ).toEqual([]);
        if (!project) return;
        readable++;
        checkProject(project);
        expect(readProject(writeProject(project)).project).toEqual(project);
      },
    ),
    { numRuns: 1500 },
  );
  expect(readable).toBeGreaterThan(30);
});

test('loadBrain takes any value in any place, or throws a BrainError', { tags: 'broad' }, () => {
  const placesIn = (value, path = []) => [
    path,
    ...(value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, part]) => placesIn(part, [...path, key]))
      : []),
  ];
  const brain = exportBrain(example('squad'));
  const actions = Object.fromEntries(
    Object.keys(brain.actions).map((name) => [name, () => 'running']),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...placesIn(brain).slice(1)),
      fc.jsonValue({ maxDepth: 2 }),
      (path, value) => {
        const file = structuredClone(brain);
        path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value;
        expect(
          outcomeOf(() => loadBrain(file, { actions }).createAgent().tick(1), BrainError),
        ).toBe('fine');
      },
    ),
    { numRuns: 1500 },
  );
});

test('any formula compiles, or throws an ExpressionError', () => {
  const part = fc.oneof(
    fc.constantFrom(...'( ) , . + - ! not and == <= min has it time 1 .5 1e "a" " true'.split(' ')),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      expect(
        outcomeOf(() => compileExpression(parts.join(' '), { keys: new Map() }), ExpressionError),
      ).toBe('fine');
    }),
    { numRuns: 3000 },
  );
});

function outcomeOf(run, Expected) {
  try {
    run();
    return 'fine';
  } catch (error) {
    return error instanceof Expected ? 'fine' : error.stack;
  }
}
