import fc from 'fast-check';

const call = (names) =>
  fc
    .tuple(
      fc.constantFrom(...names),
      fc.array(fc.constantFrom('1', '-2.5', 'true', 'null', '"a, {b}"', '$ammo'), { maxLength: 2 }),
    )
    .map(([name, args]) => [name, ...args].join(', '));

const guard = (word) =>
  fc.oneof(
    { weight: 6, arbitrary: fc.constant('') },
    fc
      .tuple(call(['P', 'Q']), fc.constantFrom('', 'then succeed', 'then fail'))
      .map(([test, then]) => `${word}(${test}) ${then}`),
  );

const callback = (word) =>
  fc.oneof(
    { weight: 9, arbitrary: fc.constant('') },
    call([word.toUpperCase()]).map((text) => `${word}(${text})`),
  );

/**
 * MDSL with a main tree and one that it may branch to. Only `timed` trees have parts that depend on
 * the tick. With `exits`, a few nodes have an exit callback.
 */
export function mdsl({ timed, exits = false }) {
  const exit = exits
    ? fc.oneof({ weight: 9, arbitrary: fc.constant('') }, callback('exit'))
    : fc.constant('');
  const guards = timed
    ? fc
        .tuple(guard('while'), guard('until'), callback('entry'), callback('step'), exit)
        .map((all) => all.join(' '))
    : fc.constant('');
  const leaf = (head) => fc.tuple(head, guards).map((parts) => parts.join(' '));
  const over = (head, children) =>
    fc
      .tuple(head, guards, children)
      .map(([type, tests, below]) => [type, tests, '{', below, '}'].flat().join('\n'));
  const root = (head, ...more) =>
    over(
      fc.constant(head),
      fc.letrec((tie) => {
        const children = fc.array(tie('node'), { minLength: 1, maxLength: 3 });
        const leaves = fc.oneof(
          { weight: 5, arbitrary: leaf(call(['A', 'B', 'C']).map((text) => `action [${text}]`)) },
          ...(timed
            ? [
                leaf(call(['P', 'Q']).map((text) => `condition [${text}]`)),
                leaf(fc.constantFrom('wait [0]', 'wait [1000]', 'wait [2500]', 'wait')),
              ]
            : []),
          ...more,
        );
        const branches = fc.oneof(
          {
            weight: 4,
            arbitrary: over(
              fc.constantFrom(
                'sequence',
                'SELECTOR',
                ...(timed ? ['parallel', 'race', 'all'] : []),
              ),
              children,
            ),
          },
          over(fc.constantFrom('flip', 'succeed', 'fail', 'lotto', 'lotto [3]'), tie('node')),
          over(
            fc.constantFrom(
              'repeat',
              'repeat [2]',
              'repeat [1]',
              'retry',
              'retry [2]',
              'retry [3, 3]',
              'repeat [0]',
              'retry [0]',
            ),
            tie('node'),
          ),
        );
        return {
          node: fc.oneof({ maxDepth: 4, depthSize: 'large' }, leaves, {
            weight: 4,
            arbitrary: branches,
          }),
        };
      }).node,
    );
  return fc
    .tuple(root('root', fc.constant('branch [Part]')), root('root [Part]'))
    .map((roots) => roots.join('\n'));
}
