// The expected runs are worked out from Beehave's source.
import { describe, expect, test } from 'vitest';
import { exportedAgent, node, scene, tree } from '../../support/beehave.js';
import { differences, importedAll, outline } from '../../support/imports.js';

const ANSWERS = { S: 'success', F: 'failure', R: 'running' };

/** On each tick it answers that letter of its plan, and after the plan's end the last. */
const act = (id, plan = 'S') => node('act.gd', { name: id, id: `"${id}"`, plan: `"${plan}"` });
const read = (top, format) => importedAll({ 'npc.tscn': scene(top, format) });

/** Each tick of a quarter second: the actions ticked, `!` for one halted, and the answer. */
function run(project, ticks, seed) {
  let [tick, log] = [0, ''];
  const action = {
    tick: ({ args: { id, plan } }) => ((log += id), ANSWERS[plan[tick] ?? plan.at(-1)]),
    halt: ({ args }) => (log += `!${args.id}`),
  };
  const agent = exportedAgent(project, action, seed);
  for (; tick < ticks; tick++) {
    const status = agent.tick(0.25);
    log += `${status[0].toUpperCase()} `;
  }
  return log.trim();
}

test.each([
  ['sequence', {}, [act('a'), act('b', 'RFS')], 'abR bF abS'],
  ['sequence', {}, [], 'S'],
  ['sequence_reactive', {}, [act('a', 'SSRSF'), act('b', 'R')], 'abR abR a!bR abR a!bF'],
  ['sequence_star', {}, [act('a'), act('b', 'RFS')], 'abR bF bS abS'],
  ['selector', {}, [act('a', 'FS'), act('b', 'RF')], 'abR bF aS'],
  ['selector_reactive', {}, [act('a', 'FFRFS'), act('b', 'R')], 'abR abR a!bR abR a!bS'],
  ['simple_parallel', {}, [act('a', 'RRRF'), act('b', 'SFR')], 'abR abR abR a!bF aF'],
  [
    'simple_parallel',
    { secondary_node_repeat_count: 2 },
    [act('a', 'RRRSR'), act('b', 'F')],
    'abR abR aR aS abR',
  ],
  ['inverter', {}, [act('a', 'SFR')], 'aF aS aR'],
  ['succeeder', {}, [act('a', 'FR')], 'aS aR'],
  ['failer', {}, [act('a', 'SR')], 'aF aR'],
  ['until_fail', {}, [act('a', 'SRSF')], 'aR aR aR aS'],
  ['repeater', {}, [act('a')], 'aS aS'],
  ['repeater', { repetitions: 2 }, [act('a', 'SRSSF')], 'aR aR aS aR aF'],
  ['repeater', { repetitions: 0 }, [act('a')], 'S'],
  ['limiter', {}, [act('a')], 'F'],
  ['limiter', { max_count: 2 }, [act('a', 'SSSR')], 'aS aS aS aR aR !aF aR'],
  ['time_limiter', {}, [act('a')], 'F'],
  ['time_limiter', { wait_time: 0.5 }, [act('a', 'R')], 'aR aR !aF aR'],
  ['delayer', { wait_time: 'null' }, [act('a')], 'aS'],
  ['delayer', { wait_time: 0.5 }, [act('a', 'SSRS')], 'R R aR aS R'],
  ['cooldown', { wait_time: 0.5 }, [act('a', 'RFS')], 'aR aF F aS F'],
  ['action', {}, [], 'S'],
])('%s %j runs as in Beehave', async (kind, properties, children, expected) => {
  const { project } = await read(tree(node(kind, properties, ...children)));
  expect(run(project, expected.split(' ').length)).toBe(expected);
  expect(differences(project)).toEqual([]);
});

test.each([
  ['selector_random', 'F', true, 0.9],
  ['sequence_random', 'S', true, 0.9],
  ['sequence_random', 'S', false, 0.5],
])('%s does each child once, in an order drawn by weight', async (kind, plan, isUsed, share) => {
  const weights = { use_weights: isUsed, '"Weights/a"': 9 };
  const { project } = await read(tree(node(kind, weights, act('a', plan), act('b', plan))));
  const ticks = run(project, 1000).split(' ');
  expect(new Set(ticks)).toEqual(new Set([`ab${plan}`, `ba${plan}`]));
  expect(ticks.filter((tick) => tick[0] === 'a').length / 1000).toBeCloseTo(share, 1);
});

const pair = () => [act('a'), act('b')];
const interrupted = (child) => node('selector_reactive', {}, act('x'), child);

test.each([
  [node('simple_parallel', { delay_mode: true }, ...pair()), /finish its round/],
  [node('sequence_random', { resume_on_failure: true }, ...pair()), /After a failure/],
  [interrupted(node('sequence_random', { resume_on_interrupt: true }, ...pair())), /interruption/],
  [interrupted(node('sequence_star', {}, ...pair())), /forget this place/],
  [interrupted(node('cooldown', { wait_time: 1 }, act('a'))), /cleared this cooldown/],
  [node('until_fail', {}, node('time_limiter', { wait_time: 1 }, act('a'))), /node's time/],
  [node('until_fail', {}, node('repeater', {}, act('a'))), /node's count/],
  [node('limiter', { max_count: 1 }, ...pair()), /always failed/],
  [node('inverter'), /no child/],
  [node('sequence', {}, node('Timer', { name: 'Clock' }), act('a')), /"Clock" was no behavior/],
  [node('sequence', {}, node('Node', {}, node('sequence', {}, act('a')))), /Move its children/],
])('what differs carries one problem: %#', async (top, message) => {
  expect(differences((await read(tree(top))).project)).toEqual([expect.stringMatching(message)]);
});

test('children that Beehave never ticks are kept, and do not run', async () => {
  const { project, root } = await read(tree(node('inverter', {}, ...pair())));
  expect(outline(root)).toMatch(/disabled=true label=b/);
  expect(run(project, 1)).toBe('aF');
});

test('a tick rate stretches the timers that count frames', async () => {
  const timers = node('cooldown', { wait_time: 1 }, node('delayer', { wait_time: 0.1 }, act('a')));
  const { root } = await read(node('beehave_tree', { tick_rate: 3 }, timers));
  expect([root.seconds, root.children[0].seconds]).toEqual([1, 0.3]);
  expect(root.differs).toMatch(/one frame in 3/);
});

test.each([
  ['sequence', [act('a'), act('b', 'R')], 'abR abR'],
  ['sequence_star', [act('a'), act('b', 'RF')], 'abR bF abF'],
  ['selector', [act('a', 'F'), act('b', 'R')], 'abR abR'],
  ['selector_star', [act('a', 'F'), act('b', 'R')], 'abR bR'],
])("Beehave 1's %s has its own rule", async (kind, children, expected) => {
  const { project } = await read(node('beehave_root', {}, node(kind, {}, ...children)), 2);
  expect(run(project, expected.split(' ').length)).toBe(expected);
  expect(differences(project)).toEqual([]);
});

describe('blackboard leaves', () => {
  const text = JSON.stringify;
  const set = (key, value) => node('blackboard_set', { key: text(text(key)), value: text(value) });
  const has = (key) => node('blackboard_has', { key: text(text(key)) });
  const erase = (key) => node('blackboard_erase', { key: text(text(key)) });
  const compare = (left, operator, right) =>
    node('blackboard_compare', { left_operand: text(left), operator, right_operand: text(right) });
  const withValues = (values, ...leaves) =>
    read(
      node(
        'beehave_tree',
        { blackboard: 'NodePath("Memory")' },
        node('sequence', {}, ...leaves),
        node('blackboard', { name: 'Memory', blackboard: values }),
      ),
    );

  test('read and write keys that start as the Blackboard says', async () => {
    const { project } = await withValues(
      '{ "hit points": 7, &"home": Vector2(1, 2) }',
      set('was', 'get_value("left")'),
      set('left', '(get_value(&"hit points") - 1) / 2.0'),
      set('alert', 'true'),
      has('alert'),
      erase('alert'),
      node('inverter', {}, has('alert')),
      compare('get_value("home")', 1, 'null'),
      erase('home'),
      set('mood', "'calm'"),
      compare('get_value("mood")', 0, '"calm"'),
    );
    expect(differences(project)).toEqual([]);
    expect(project.blackboard.home).toEqual({ type: 'vector', default: [1, 2] });
    const agent = exportedAgent(project);
    expect([agent.tick(1), agent.get('left'), agent.tick(1)]).toEqual(['success', 3, 'failure']);
    expect(agent.get('was')).toBe(3);
  });

  test('compare by each operator', async () => {
    const leaves = [0, 1, 2, 3, 4, 5].map((index) => compare('get_value("n")', index, '2'));
    const { root } = await withValues('{}', ...leaves);
    expect(root.children.map(({ when }) => when).join()).toBe(
      'n == 2,n != 2,n > 2,n < 2,n >= 2,n <= 2',
    );
  });

  test.each([
    [[has('n'), set('n', '0')], /0 counts as unset/],
    [[compare('get_value("on")', 0, 'false')], /"on" could be unset/],
    [[compare('get_value("n", 5)', 2, '1')], /"n" could be unset/],
    [[set('n', 'get_value("n") / 2')], /have the game do it/],
    [[set('n', '1'), set('n', '"one"')], /have the game do it/],
  ])('carry a problem where a key or a formula cannot say it: %#', async (leaves, message) => {
    const { project } = await withValues('{}', ...leaves);
    expect(differences(project)).toEqual([expect.stringMatching(message)]);
  });

  test('stay a guard when they have no translation', async () => {
    const guard = compare('get_value("way").length()', 2, '3');
    const { project, root } = await withValues('{}', guard, act('a'));
    expect(root.children[0]).toMatchObject({
      call: 'BlackboardCompare',
      args: { left_operand: 'get_value("way").length()', operator: '>', right_operand: '3' },
    });
    expect(run(project, 1)).toBe('F');
  });
});
