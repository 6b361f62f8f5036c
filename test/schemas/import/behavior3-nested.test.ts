import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { differences, imported, importedAll, outline } from '../../support/imports.js';

const node = (name, fields = {}, ...children) => ({ id: 1, name, ...fields, children });
const file = (root, more = {}) => JSON.stringify({ name: 'tree', root, ...more }, null, 1);
const [A, B, C] = ['A', 'B', 'C'].map((name) => node(name));
const check = (value) => node('Check', { args: { value } });
const set = (name, args, output, ...input) => node(name, { args, input, output: [output] });

/**
 * What is done on each tick, a second apart. An action answers by the letters of its plan, one for
 * each call, and `before` may change the agent ahead of a tick.
 */
async function ticks(root, plans, count, before = () => {}) {
  const { project } = await imported(file(root));
  const calls = { A: 0, B: 0, C: 0 };
  let log = '';
  const action = (name) => ({
    halt: () => (log += `!${name}`),
    tick() {
      log += name;
      const plan = plans[name] ?? 'S';
      return { S: 'success', F: 'failure', R: 'running' }[plan[calls[name]++ % plan.length]];
    },
  });
  const actions = { A: action('A'), B: action('B'), C: action('C') };
  const agent = loadBrain(project, { actions }).createAgent();
  const lines = Array.from({ length: count }, (_, tick) => {
    log = '';
    before(agent, tick);
    const status = agent.tick(1);
    return `${log}=${status[0].toUpperCase()}`;
  });
  return { trace: lines.join(' '), problems: differences(project) };
}

test('a tree keeps its arguments, inputs, outputs and notes', async () => {
  const { root, project } = await imported(
    file(
      node(
        'Selector',
        { desc: 'Hunt' },
        node(
          'Sequence',
          {},
          node('SpotMouse', { args: { radius: 6 }, output: ['mouse'] }),
          node('Swoop', { input: ['mouse'] }),
        ),
        node('Hoot', { disabled: true }),
      ),
      { desc: 'An owl', declvar: [{ name: 'mouse', desc: 'Prey' }] },
    ),
  );
  expect(outline(root)).toBe(
    'selector mode=memory note=Hunt (sequence mode=memory (action action=SpotMouse args={"radius":6,"output1":{"expr":"nameOf(mouse)"}}, action action=Swoop args={"input1":{"expr":"mouse"}}), action action=Hoot disabled=true)',
  );
  expect(project.trees.tree.note).toBe('An owl');
  expect(project.blackboard).toEqual({ mouse: { type: 'ref', note: 'Prey' } });
  expect(differences(project)).toEqual([]);
});

const off = { disabled: true };
const status = (value) => ({ args: { status: value } });

test.each([
  [node('Sequence', {}, A, B), { B: 'RS' }, 'AB=R B=S'],
  [node('Selector', {}, A, B), { A: 'F', B: 'RF' }, 'AB=R B=F'],
  [node('Parallel', {}, A, B), { A: 'F', B: 'RF' }, 'AB=R B=S'],
  [node('Parallel'), {}, '=S'],
  [node('Race', {}, A, B, C), { A: 'R', B: 'RS', C: 'R' }, 'ABC=R AB!A!C=S'],
  [node('Race', {}, A, B), { A: 'F', B: 'RF' }, 'AB=R B=F'],
  [node('IfElse', {}, A, B, C), { A: 'SF', B: 'RF' }, 'AB=R B=F AC=S'],
  [node('IfElse', {}, A, B), { A: 'F' }, 'A=F'],
  [node('IfElse', {}, node('C', off), A, B), {}, 'AB=S'],
  [
    node('Switch', {}, node('Case', off, C, C), node('Case', {}, A, B), node('Case', {}, C, C)),
    { A: 'SF', B: 'F' },
    'AB=F ACC=S',
  ],
  [node('Once', {}, A), { A: 'RF' }, 'A=R A=S =F =F'],
  [node('Not', {}, node('AlwaysFail', {}, A)), {}, 'A=S'],
  [node('IsStatus', status('success'), A), { A: 'RSF' }, 'A!A=F A=S A=F'],
  [node('IsStatus', status('failure'), A), { A: 'RSF' }, 'A!A=F A=F A=S'],
  [node('IsStatus', status('running'), A), { A: 'RSF' }, 'A!A=S A=F A=F'],
  [node('Wait', { args: { time: 2 }, input: [''] }), {}, '=R =R =S'],
  [node('Wait', { args: { time: 0 } }), {}, '=R =S'],
  [node('WaitForCount', { args: { tick: 2 } }), {}, '=R =R =S'],
  [node('Timeout', { args: { time: 2 } }, A), { A: 'R' }, 'A=R A=R !A=F'],
  [node('Repeat', { args: { count: 1 } }, A), {}, 'A=S'],
  [node('RetryUntilSuccess', {}, check('1 > 2')), {}, '=R =R'],
  [node('Repeat', { args: { count: 2 } }, A), {}, 'A=R A=S', 'next tick'],
  [node('RepeatUntilSuccess', { args: { maxLoop: 2 } }, A), { A: 'F' }, 'A=R A=F', 'give up'],
  [node('RepeatUntilFailure', { args: { maxLoop: 2 } }, A), { A: 'SSF' }, 'A=R A=F A=S', 'give up'],
  [node('Watchdog', {}, A, B, C), { A: 'SF', B: 'R' }, 'AB=R A!BC=F', 'one tick each'],
  [node('AlwaysRunning', {}, A), { A: 'SF' }, 'A=R A=R', 'next tick'],
  [node('Assert', { args: { message: 'm' } }, A), { A: 'F' }, 'A=F', 'with an error'],
  [node('Delay', { args: { delay: 1 } }, A), { A: 'F' }, '=R A=S', 'went straight on'],
  [node('Listen', { args: { event: 'hit' } }, A), {}, '=S', 'must send that event'],
  [node('Invert', {}, A, B), {}, 'A=F', 'takes 1 child but had 2'],
  [node('Invert', {}, node('A', off)), {}, '=F', 'needs 1 child but had 0'],
  [node('Sequence', { args: { shuffle: true } }, A), {}, 'A=S', 'kept in Script'],
])('a built-in node (%#)', async (root, plans, expected, problem) => {
  const { trace, problems } = await ticks(root, plans, expected.split(' ').length);
  expect(trace).toBe(expected);
  expect(problems.join()).toMatch(problem ?? /^$/);
});

test('WaitForEvent ends on an event that comes after it began', async () => {
  const send = (agent, tick) => tick % 3 === 0 && agent.send('go');
  const { trace } = await ticks(node('WaitForEvent', { args: { event: 'go' } }), {}, 4, send);
  expect(trace).toBe('=R =R =R =S');
});

test.each([
  ['none', 'B=R B=R B=R B=R', 'A=R A=R'],
  ['self', 'B=R B=R B=R B=R', 'A=R !AB=R'],
  ['lower', 'B=R !BA=R A=R A=R', 'A=R A=R'],
  ['both', 'B=R !BA=R !AB=R B=R', 'A=R !AB=R'],
])('a condition that aborts %s', async (abort, whenItComes, whenItGoes) => {
  const root = node(
    'Selector',
    {},
    node('A', { conditions: [{ abort, root: check('hp < 5') }] }),
    B,
  );
  const lowOn = (low) => (agent, tick) => agent.set('hp', tick === low ? 1 : 9);
  const plans = { A: 'R', B: 'R' };
  expect((await ticks(root, plans, 4, lowOn(1))).trace).toBe(whenItComes);
  expect((await ticks(root, plans, 2, lowOn(0))).trace).toBe(whenItGoes);
});

test('the nodes that write variables give their values', async () => {
  const { project } = await imported(
    file(
      node(
        'Sequence',
        {},
        set('Let', { value: 2.5 }, 'a'),
        set('Let', { value: 'say "hi"' }, 'text'),
        set('Let', {}, 'copy', 'a'),
        set('Calculate', { value: '(a + 1) * -(2 - a)' }, 'sum'),
        set('Math', { op: 'ceil' }, 'up', 'a'),
        set('Math', { op: 'max', value2: 7 }, 'most', 'a'),
        set('Random', { min: 4, max: 5, floor: true }, 'roll'),
        set('Now', {}, 'time'),
        set('Clear', {}, 'foe'),
        node('IsNull', { input: ['foe'] }),
        node('Cmp', { args: { value: 'a', gt: 2 }, input: [''] }),
      ),
    ),
  );
  const agent = loadBrain(project).createAgent();
  agent.set('foe', {});
  expect(agent.tick(3)).toBe('success');
  const names = ['text', 'copy', 'sum', 'up', 'most', 'roll', 'time_'];
  expect(names.map((name) => agent.get(name))).toEqual(['say "hi"', 2.5, 1.75, 3, 7, 4, 3]);
  expect(differences(project)).toEqual([]);
});

test.each([
  ['hp ~= 5 and not (hp > 9 or up)', 'hp != 5 and not (hp > 9 or up)'],
  ['!up && math.abs(a - (b - 1)) === 2', 'not up and abs(a - (b - 1)) == 2'],
  ['foe ~= nil and foe', 'foe != none and has(foe)'],
  ["mood == 'a ~= b'", 'mood == "a ~= b"'],
])('the formula %s is translated', async (formula, expected) => {
  expect(outline((await imported(file(check(formula)))).root)).toBe(`condition when=${expected}`);
});

test.each([
  ...['foe.hp > 0', 'not a == b', '!(a) == b', 'a > 1 and a', 'flags & 4', ''].map(check),
  node('Includes', { input: ['list', 'item'] }),
  node('IsNull', { input: ['count'] }),
  node('', {}),
])('a test without a translation is a game condition, with a problem (%#)', async (guard) => {
  const { root } = await imported(file(node('Sequence', {}, guard, A, check('count > 1'))));
  expect(root.children[0]).toMatchObject({ type: 'condition', call: guard.name || 'unnamed' });
  expect(root.children[0].differs).toBeDefined();
  expect(root.children[2].when).toBe('count > 1');
});

test.each([false, true])(
  'subtrees, variables and node models are found among the files (in a folder: %s)',
  async (isFound) => {
    const config = [
      { name: 'Near', type: 'Condition', desc: 'Is it close?', input: ['{target}', 'limit(int)?'] },
      {
        name: 'Find',
        type: 'Action',
        output: ['found...'],
        args: [{ name: 'n', type: 'int?', desc: 'Most' }],
      },
      { name: 'Unused', type: 'Action' },
    ];
    const { project, root } = await importedAll(
      {
        'ai/core.json': file(node('Sequence'), { vars: [{ name: 'foe', desc: 'Enemy' }] }),
        'ai/sub/part.json': file(node('Near', { input: ['foe', ''] }), { name: 'part' }),
        'ai/old/part.json': file(A, { name: 'part' }),
        'ai/node-config.b3-setting': JSON.stringify(config),
        'ai/game.b3-workspace': '{ "files": [], "settings": {} }',
        'ai/wolf.json': file(
          node(
            'Sequence',
            {},
            node('Near', { path: 'sub/part.json' }),
            node('A', { path: 'old/part.json' }),
            node(
              'Sequence',
              { path: 'built.json' },
              node('Find', { args: { n: '2' }, output: ['foe', 'b'] }),
            ),
            node('Sequence', { path: 'other/wolf.json' }),
          ),
        ),
      },
      { isFound },
    );
    expect(outline(root)).toBe(
      'sequence mode=memory (subtree tree=part, subtree tree=part2, sequence mode=memory (action action=Find args={"n":2,"found1":{"expr":"nameOf(foe)"},"found2":{"expr":"nameOf(b)"}}), subtree tree=wolf)',
    );
    expect(outline(project.trees.part.root)).toBe(
      'condition args={"target":{"expr":"foe"}} call=Near',
    );
    expect(differences(project)).toEqual([
      expect.stringContaining('"wolf" was in no imported file'),
    ]);
    expect(Object.keys(project.actions)).toEqual(['A', 'Find']);
    expect(project).toMatchObject({
      blackboard: { foe: { note: 'Enemy' } },
      conditions: { Near: { note: 'Is it close?' } },
      actions: { Find: { params: { n: { type: 'number', note: 'Most' } } } },
    });
  },
);

test('an optional argument that a node leaves out does not reach the game as 0', async () => {
  const { project } = await imported(file(node('Sequence', {}, node('A', { args: { n: 2 } }), A)));
  const given = [];
  const actions = { A: ({ args }) => (given.push({ ...args }), 'success') };
  loadBrain(project, { actions }).createAgent().tick(1);
  expect(given).toEqual([{ n: 2 }, {}]);
});
