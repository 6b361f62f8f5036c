import fc from 'fast-check';

const oneOf = fc.constantFrom;
const key = oneOf('a', 'b');
const joined = (...parts) => fc.tuple(...parts).map((each) => each.join(' '));
const test = joined(key, oneOf('==', '!=', '&lt;', '>='), oneOf('0', '1', '2', 'a', 'b'));
const script = joined(key, oneOf(':=', ':=', '+=', '-='), oneOf('0', '1', '1', '2'));
const rarely = (value, freq) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: freq }, value);

const conditions = fc.record({
  _failureIf: rarely(test, 25),
  _successIf: rarely(test, 25),
  _skipIf: rarely(test, 8),
  _while: rarely(test, 10),
  _onSuccess: rarely(script, 12),
  _onFailure: rarely(script, 12),
  _post: rarely(script, 12),
  _onHalted: rarely(script, 60),
});

function element(tag, ports = {}, children = fc.constant([])) {
  return fc.tuple(tag, fc.record(ports), conditions, children).map(([name, given, more, below]) => {
    const attributes = Object.entries({ ...given, ...more })
      .filter(([, value]) => value !== undefined)
      .map(([port, value]) => ` ${port}="${String(value)}"`);
    return `<${String(name)}${attributes.join('')}>${below.join('')}</${String(name)}>`;
  });
}

const plan = fc.string({ unit: oneOf('S', 'F', 'R'), minLength: 1, maxLength: 4 });
const act = element(oneOf('Act'), { id: oneOf('?'), plan });
const condition = element(oneOf('ScriptCondition'), { code: test });
const LEAVES = [
  act,
  act,
  act,
  condition,
  element(oneOf('Script'), { code: script }),
  element(oneOf('Say'), { v: oneOf('{a}', '{b}') }),
];

function node(levels, leaves) {
  if (levels === 0) return fc.oneof(...leaves);
  const child = node(levels - 1, leaves);
  const some = (minLength, maxLength = minLength) => fc.array(child, { minLength, maxLength });
  const tested = fc
    .tuple(fc.oneof(condition, condition, child), some(1, 2))
    .map((each) => each.flat());
  return fc.oneof(
    { arbitrary: fc.oneof(...leaves), weight: 6 },
    {
      arbitrary: element(
        oneOf('Sequence', 'Fallback', 'ReactiveSequence', 'ReactiveFallback'),
        {},
        some(1, 3),
      ),
      weight: 5,
    },
    element(
      oneOf('SequenceWithMemory', 'AsyncSequence', 'AsyncFallback', 'TryCatch'),
      {},
      some(2, 3),
    ),
    {
      arbitrary: element(
        oneOf('Inverter', 'ForceSuccess', 'ForceFailure', 'KeepRunningUntilFailure'),
        {},
        some(1),
      ),
      weight: 2,
    },
    element(oneOf('IfThenElse', 'WhileDoElse'), {}, tested),
    element(
      oneOf('Switch2'),
      { variable: oneOf('{a}', '{b}'), case_1: oneOf(0), case_2: oneOf(1) },
      some(3),
    ),
    element(
      oneOf('Parallel'),
      { success_count: oneOf(-1, -1, 1, 2), failure_count: oneOf(1, 2, -1) },
      some(2, 3),
    ),
    element(oneOf('ParallelAll'), { max_failures: oneOf(1, 1, 2, -1, 0) }, some(2, 3)),
    element(oneOf('RunOnce'), { then_skip: oneOf(true, false) }, some(1)),
    element(
      oneOf('Precondition'),
      { if: test, else: oneOf('FAILURE', 'SUCCESS', 'SKIPPED', 'RUNNING') },
      some(1),
    ),
    fc.oneof(
      element(oneOf('Repeat'), { num_cycles: oneOf(0, 1, 2) }, some(1)),
      element(oneOf('RetryUntilSuccessful'), { num_attempts: oneOf(0, 1, 2) }, some(1)),
    ),
  );
}

const call = element(oneOf('SubTree'), { ID: oneOf('Part'), _autoremap: oneOf(true) });

/** Files with most built-in nodes, every kind of condition and a subtree. */
export function randomFiles(seed, numRuns) {
  const files = fc.tuple(node(3, [...LEAVES, call]), node(1, LEAVES)).map(([main, part]) => {
    let serial = 0;
    const unused = main.includes('<SubTree') ? part : '<Say v="{a}"/>';
    return `<root BTCPP_format="4" main_tree_to_execute="Main"><BehaviorTree ID="Main">${String(main)}</BehaviorTree><BehaviorTree ID="Part">${String(unused)}</BehaviorTree></root>`.replaceAll(
      '?',
      () => `n${serial++}`,
    );
  });
  return fc.sample(fc.noBias(files), { seed, numRuns });
}
