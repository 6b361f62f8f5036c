import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportedAgent, node, scene, tree } from '../../support/beehave.js';
import { expectValid, tryImportAll } from '../../support/imports.js';

const KINDS =
  `sequence sequence_star sequence_random selector_random selector_reactive selector_star
  simple_parallel inverter cooldown delayer limiter time_limiter repeater until_fail action
  blackboard blackboard_set blackboard_has blackboard_erase blackboard_compare beehave_tree
  own.gd other.gd part.tscn npc.tscn gone.tscn Node Timer`.split(/\s+/);
const NUMBERS = `wait_time max_count repetitions secondary_node_repeat_count tick_rate operator
  Weights/a reach`.split(/\s+/);
const ODD = [
  '0',
  '2',
  '-1',
  '0.5',
  '1e99',
  'inf',
  'nan',
  'null',
  'true',
  '"x"',
  '[]',
  'Vector2(1, 2)',
];
const PIECES = ['', '__proto__', '"', "'", '(', ')', '[', '\\', '\n', '..', '/', '=', ':', 'é😀'];

const SCRIPT = `class_name Own extends ConditionLeaf
enum Way { A, B = 2 }
const FAR = 3
@export_range(0, 9) var reach: float = FAR
@export var way := Way.B # c
@export var say = "hi": set = set_say
func tick(actor, blackboard): return SUCCESS`;
const PART = scene(node('sequence', {}, node('own.gd', { name: 'a', reach: 1 }), node('other.gd')));

/** Either a valid project that exports and ticks, or problems that point into a file. */
async function outcomeOf(files) {
  const { project, problems } = await tryImportAll(files);
  for (const { file, line, message } of problems ?? []) {
    expect(line).toBeLessThanOrEqual(files[file].split('\n').length);
    expect(Math.min(line, message.length)).toBeGreaterThan(0);
  }
  if (!project) return 'refused';
  expectValid(project);
  exportedAgent(project, () => 'success').tick(1);
  return 'imported';
}

const key = fc.constantFrom('"a"', '"b"', '"none"', '"time"', '"__proto__"', '""', 'a');
const atom = fc.oneof(
  fc.constantFrom('1', '-2.5', '1e999', 'true', '"x y"', 'null', ''),
  key.chain((name) =>
    fc.constantFrom(`get_value(${name})`, `get_value(${name}, 1)`, `not has_value(${name})`),
  ),
);
const expression = fc
  .oneof(
    atom,
    fc.tuple(atom, fc.constantFrom('+', '==', '<', '&&'), atom).map((parts) => parts.join(' ')),
  )
  .map((text) => JSON.stringify(text));
const expressions = {
  key: key.map((text) => JSON.stringify(text)),
  value: expression,
  left_operand: expression,
  right_operand: expression,
};

test('any arrangement of nodes and values imports', { tags: 'broad' }, async () => {
  const properties = fc.record(
    {
      name: fc.constantFrom('a', 'b', '__proto__'),
      use_weights: fc.boolean(),
      ...Object.fromEntries(NUMBERS.map((name) => [name, fc.constantFrom(...ODD)])),
      ...expressions,
    },
    { requiredKeys: [] },
  );
  const branch = (depth) =>
    fc
      .tuple(
        fc.constantFrom(...KINDS),
        properties,
        depth ? fc.array(branch(depth - 1), { maxLength: 3 }) : fc.constant([]),
      )
      .map(([kind, given, children]) => node(kind, given, ...children));
  await fc.assert(
    fc.asyncProperty(branch(2), branch(1), async (main, part) => {
      const top = tree(node('sequence', {}, main));
      const files = { 'npc.tscn': scene(top), 'part.tscn': scene(part), 'own.gd': SCRIPT };
      expect(await outcomeOf(files)).toBe('imported');
    }),
    { numRuns: 200 },
  );
});

test('any mix of expressions on a few keys imports', { tags: 'broad' }, async () => {
  const leaf = fc
    .tuple(fc.constantFrom('set', 'has', 'erase', 'compare'), fc.record(expressions), fc.nat(5))
    .map(([kind, given, operator]) => node(`blackboard_${kind}`, { ...given, operator }));
  const leaves = fc.array(leaf, { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(leaves, key, fc.constantFrom(...ODD), async (children, name, start) => {
      const top = tree(
        node('sequence', {}, ...children),
        node('blackboard', {
          name: 'B',
          blackboard: `{ "${name.replaceAll('"', '')}": ${start} }`,
        }),
      );
      top.properties.blackboard = 'NodePath("B")';
      expect(await outcomeOf({ 'npc.tscn': scene(top) })).toBe('imported');
    }),
    { numRuns: 200 },
  );
});

test('damaged scenes and scripts are imported whole or refused', { tags: 'broad' }, async () => {
  const top = node('limiter', { name: 'L', max_count: 2 }, node('part.tscn', { name: 'P' }));
  const texts = {
    'npc.tscn': `${scene(tree(top))}[node name="a" parent="L/P" index="0"]\nreach = 2`,
    'part.tscn': PART,
    'own.gd': SCRIPT,
  };
  const tokens = Object.entries(texts).flatMap(([path, text]) =>
    text.match(/\w+|\s+|./g).map((token) => ({ path, token })),
  );
  const edit = fc.tuple(
    fc.noBias(fc.nat(tokens.length - 1)),
    fc.constantFrom(...PIECES, ...ODD, ...tokens.map(({ token }) => token)),
  );
  const counts = { imported: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 2 }), async (edits) => {
      const [changed, files] = [new Map(edits), {}];
      for (const [index, { path, token }] of tokens.entries())
        files[path] = (files[path] ?? '') + (changed.get(index) ?? token);
      counts[await outcomeOf(files)]++;
    }),
    { numRuns: 400 },
  );
  expect(Math.min(counts.imported, counts.refused)).toBeGreaterThan(10);
});
