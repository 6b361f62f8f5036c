import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { allNodes, expectValid, imported, tryImport } from '../../support/imports.js';
import {
  behaviorTree,
  godotText,
  limboPlayer,
  plan,
  raw,
  resource,
  saved,
  scripted,
  task,
  tres,
  variable,
} from '../../support/limboai.js';

const among = (...values) => fc.noBias(fc.constantFrom(...values));
const anyTask = (kind, settings = {}, children = fc.constant([])) =>
  fc
    .tuple(fc.record(settings), children)
    .map(([properties, below]) => task(kind, { ...properties }, ...below));

const name = among('a', 'b');
const operand = fc.oneof(
  among(0, 1, 2).map(saved),
  name.map((each) => variable(each)),
);
const seconds = among(0.5, 1.5, 2.5);
const flag = fc.boolean();

const action = fc
  .record({
    id: fc.nat(99),
    steps: among('S', 'F', 'R', 'RS', 'RF', 'SF', 'RRS', 'FRRS'),
    value: operand,
  })
  .map((properties) => scripted('Action', 'act', properties));

const leaf = fc.oneof(
  { arbitrary: action, weight: 8 },
  anyTask('Fail'),
  anyTask('Wait', { duration: seconds }),
  anyTask('WaitTicks', { num_ticks: among(0, 1, 2) }),
  anyTask('CheckVar', { variable: name, check_type: among(0, 1, 2, 3), value: operand }),
  anyTask('SetVar', { variable: name, operation: among(0, 1, 2), value: operand }),
  anyTask('SetVar', { variable: among('t'), operation: among(0), value: among(saved(true)) }),
  anyTask('CheckTrigger', { variable: among('t') }),
);

function taskOf(depth) {
  if (depth === 0) return leaf;
  const below = taskOf(depth - 1);
  const idle = fc.oneof(
    anyTask('Comment', { custom_name: among('Why') }),
    anyTask('Fail', { _enabled: among(false) }),
  );
  const many = fc.array(fc.oneof({ arbitrary: below, weight: 8 }, idle), { maxLength: 3 });
  const one = fc.tuple(below);
  const count = among(1, 2, 3, 9);
  const mapping = among({}, { 'mapping/a': 'a' }, { 'mapping/a': 'b' });
  const subtree = below.map((root) => behaviorTree(root, { blackboard_plan: plan({ a: 2 }) }));
  const counts = { num_successes_required: count, num_failures_required: count };
  return fc.noBias(
    fc.oneof(
      leaf,
      ...['Sequence', 'Selector', 'DynamicSequence', 'DynamicSelector'].map((kind) =>
        anyTask(kind, {}, many),
      ),
      { arbitrary: anyTask('Parallel', { ...counts, repeat: flag }, many), weight: 3 },
      among(
        'AlwaysSucceed',
        'AlwaysFail',
        'Invert',
        'RepeatUntilFailure',
        'RepeatUntilSuccess',
      ).chain((kind) => anyTask(kind, {}, one)),
      anyTask('Delay', { seconds }, one),
      anyTask('Repeat', { times: count, forever: flag, abort_on_failure: flag }, one),
      anyTask('RunLimit', { run_limit: among(0, 1, 2), count_policy: among(0, 1, 2) }, one),
      anyTask('Cooldown', { duration: seconds, start_cooled: flag, trigger_on_failure: flag }, one),
      anyTask('NewScope', { blackboard_plan: mapping.map((more) => plan({ a: 5 }, more)) }, one),
      anyTask('Subtree', {
        subtree,
        blackboard_plan: fc.tuple(among({}, { a: 0 }), mapping).map((parts) => plan(...parts)),
      }),
    ),
  );
}

const STATUS = { S: 'success', F: 'failure', R: 'running' };

function newGame() {
  const game = {
    time: 0,
    log: [],
    act({ id, steps }, isNew, value) {
      game.log.push(`${isNew ? '+' : ''}${id}(${value})`);
      return STATUS[steps[game.time % steps.length]];
    },
    play(tick) {
      while (game.time++ < 12) game.log.push(tick());
      return game.log.join(' ');
    },
  };
  return game;
}

test(
  'a tree does what it did by the rules of LimboAI, or carries a problem',
  { tags: 'broad' },
  async () => {
    let [runs, compared] = [0, 0];
    await fc.assert(
      fc.asyncProperty(taskOf(3), async (root) => {
        const tree = behaviorTree(root, { blackboard_plan: plan({ a: 0, b: 1, t: true }) });
        const { project } = await imported(godotText(tree));
        runs++;
        if (allNodes(project).some(({ differs }) => differs)) return;
        compared++;
        const [ours, theirs] = [newGame(), newGame()];
        const Act = {
          start: ({ state }) => void (state.isNew = true),
          tick({ args, state }) {
            const status = ours.act(args, state.isNew, args.value);
            state.isNew = false;
            return status;
          },
        };
        const agent = loadBrain(exportBrain(project), { actions: { Act } }).createAgent();
        expect(ours.play(() => agent.tick(1))).toBe(theirs.play(limboPlayer(tree, theirs)));
      }),
      { numRuns: 300 },
    );

    expect(compared / runs).toBeGreaterThan(0.6);
  },
);

const player = resource('BBNode', { saved_value: raw('NodePath("Body/Player")') });
const shared = behaviorTree(
  task(
    'Sequence',
    {},
    task('CheckVar', { variable: 'at', value: variable('home') }),
    task('SetVar', { variable: 'n', operation: 4, value: saved(2) }),
  ),
  { blackboard_plan: plan({ n: 4 }) },
);
const SAMPLE = tres(
  task(
    'ProbabilitySelector',
    { custom_name: 'Main' },
    task('Comment', { custom_name: 'Two\nlines' }),
    task('Subtree', { subtree: shared, blackboard_plan: plan({ n: 1 }, { 'mapping/n': 'time' }) }),
    task('Subtree', { subtree: shared, 'metadata/_weight_': 0.5 }),
    task(
      'Parallel',
      { num_successes_required: 2, repeat: true },
      task('PlayAnimation', {
        animation_player: player,
        animation_name: raw('&"run"'),
        blend: 0.1,
      }),
      task('CallMethod', {
        node: player,
        method: 'hit',
        args: [saved('x'), variable('time')],
        result_var: 'got',
      }),
    ),
    task('Cooldown', { duration: 2, start_cooled: true }, task('RandomWait', { min_duration: 3 })),
    task('NewScope', {}, task('SetVar', { variable: 'home', value: saved(raw('Vector2(1, -2)')) })),
    task(
      'ForEach',
      { array_var: 'all', save_var: 'one' },
      scripted('Condition', 'sees', {
        target_var: 'one',
        tags: raw('Array[int]([1])'),
        map: raw('{"a": Object(Node,"b":nan)}'),
      }),
    ),
    task('Probability', { run_chance: 0.2 }, task('CheckTrigger', { variable: 'hit' })),
  ),
  {
    blackboard_plan: plan(
      { time: 1, home: raw('Vector2(0, 1)'), hit: false },
      { 'var/time/hint': 1, 'var/time/hint_string': '0,9' },
    ),
  },
);

/** Either a valid project, or problems that point into the text. Gives which. */
async function outcomeOf(text) {
  const { project, problems } = await tryImport(text);
  if (project) expectValid(project);
  if (project) exportBrain(project);
  for (const { line, column, message } of problems ?? []) {
    expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    expect(Math.min(line, column, message.length)).toBeGreaterThan(0);
  }
  return project ? 'imported' : 'refused';
}

async function damage(tokens, places, pieces) {
  const edit = fc.tuple(among(...places), among(...pieces));
  const counts = { imported: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
      const changed = new Map(edits);
      counts[await outcomeOf(tokens.map((token, index) => changed.get(index) ?? token).join(''))]++;
    }),
    { numRuns: 300 },
  );
  return counts;
}

test('a damaged file is imported whole or refused', { tags: 'broad' }, async () => {
  const tokens = SAMPLE.match(/\w+|\s+|./g);
  const pieces = ['', '"', '\\', '\\u', ';', '\r', '\0', 'é敵😀', '__proto__', '-', '#', ...tokens];
  const counts = await damage(tokens, tokens.keys(), pieces);
  expect(Math.min(counts.imported, counts.refused)).toBeGreaterThan(10);
});

test('any value or class in any place gives a valid project', { tags: 'broad' }, async () => {
  const parts = SAMPLE.split(/((?<= = ).*|(?<=sub_resource type=)"\w+")/);
  const places = [...parts.keys()].filter((index) => index % 2 === 1);
  const odd = [
    'null',
    '-1',
    '0',
    '1e999',
    'nan',
    '0.5',
    '""',
    '"__proto__"',
    '"none"',
    '"a b"',
    '[]',
  ];
  const more = [
    '"constructor"',
    '"\'\\""',
    'Vector2(inf, 1e-30)',
    'Vector3(1, 2)',
    'SubResource("r3")',
  ];
  const counts = await damage(parts, places, [...odd, ...more, ...places.map((at) => parts[at])]);
  expect(counts.imported).toBeGreaterThan(counts.refused);
});
