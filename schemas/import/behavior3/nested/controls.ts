/** The built-in nodes that choose among their children, or change one. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { giveUp } from '../../common/giving-up.js';
import { alwaysFail, alwaysSucceed, failing, inOrder, inverted } from '../../common/shapes.js';
import { answersOf } from '../shared/answers.js';
import { SAME_TICK_ROUNDS } from '../shared/values.js';
import { selector } from './conditions.js';
import { type Amount, type BuiltIn, type Use } from './use.js';

const decorator = (convert: (child: NodeDefinition, use: Use) => NodeDefinition): BuiltIn => ({
  holds: [1, 1],
  convert: (use, [child]) => convert(child!, use),
});

const succeeding = (child: NodeDefinition): NodeDefinition => ({
  type: 'succeed',
  children: [child],
});
const named = (label: string, child: NodeDefinition): NodeDefinition => ({
  ...inOrder([child]),
  label,
});
const choice = (children: NodeDefinition[]): NodeDefinition => ({
  type: 'if',
  mode: 'memory',
  children,
});
const race = (children: NodeDefinition[], failOn: 1 | 'all'): NodeDefinition => ({
  type: 'parallel',
  succeedOn: 1,
  failOn,
  decide: 'eachChild',
  children,
});

const isIdle = (children: NodeDefinition[]): boolean => children.every((each) => each.disabled);

function rounds(use: Use, least: number): Amount | undefined {
  const count = use.amount(0, ['count', 'maxLoop']);
  return typeof count === 'number' ? Math.max(Math.floor(count), least) : count;
}

const repeat = decorator((child, use) => {
  const count = rounds(use, 0);
  const node: NodeDefinition = { type: 'repeat', count, children: [child] };
  return count === 0 || count === 1 ? node : use.differs(node, SAME_TICK_ROUNDS);
});

/** After an attempt that took no time it waits a tick, even if that was the last. */
function retry(child: NodeDefinition, use: Use): NodeDefinition {
  const attempts = rounds(use, 1);
  const node: NodeDefinition = { type: 'retry', attempts, children: [child] };
  const { mayRun, mayFail } = answersOf(child);
  if (mayFail && mayRun && attempts !== 1) use.differs(node, SAME_TICK_ROUNDS);
  if (mayFail && attempts !== undefined)
    use.differs(
      node,
      'In behavior3, this could take one more tick to give up after its last attempt. Here it gives up at once, so check that the pace still suits.',
    );
  return node;
}

const retryUntilFailure = decorator((child, use) => ({
  ...retry(inverted(child), use),
  label: 'Until it fails',
}));

/** The Case nodes that a Switch can take apart. */
const cases = new WeakSet<NodeDefinition>();

function switchOf(use: Use, children: NodeDefinition[]): NodeDefinition {
  if (!children.every((child) => cases.has(child) && !child.differs))
    return use.differs(
      { type: 'selector', mode: 'memory', children },
      'Not all children of this Switch were plain cases. Here a case that fails leads on to the next, so check that it may.',
    );
  return choice(
    children.flatMap(({ note, children: pair }) => {
      const branch = pair![1]!;
      if (note) branch.note = [note, branch.note ?? []].flat().join('\n');
      return pair!;
    }),
  );
}

function isStatus(child: NodeDefinition, use: Use): NodeDefinition {
  const status = String(use.arg('status')).toLowerCase();
  // The second child ends the parallel if the first still runs, which halts that one.
  if (status === 'running')
    return { ...race([failing(child), alwaysSucceed()], 1), label: 'Is running' };
  if (status !== 'success' && status !== 'failure') giveUp();
  const test = status === 'success' ? child : inverted(child);
  const label = status === 'success' ? 'Succeeds at once' : 'Fails at once';
  return answersOf(child).mayRun ? { ...race([test, alwaysFail()], 1), label } : named(label, test);
}

export const CONTROLS: Record<string, BuiltIn> = {
  Sequence: { convert: (_, children) => inOrder(children) },
  Selector: { convert: selector },
  Parallel: {
    convert: (_, children) =>
      isIdle(children)
        ? inOrder(children)
        : succeeding({ type: 'parallel', decide: 'atEnd', children }),
  },
  Race: {
    convert: (_, children) =>
      isIdle(children) ? { ...alwaysFail(), children } : race(children, 'all'),
  },
  IfElse: { holds: [2, 3], convert: (_, children) => choice(children) },
  Switch: { holds: [1, Infinity], convert: switchOf },
  Case: {
    holds: [2, 2],
    convert(_, children) {
      const node = choice(children);
      cases.add(node);
      return node;
    },
  },
  Watchdog: {
    holds: [3, 3],
    convert(use, [test, branch, otherwise]) {
      const node: NodeDefinition = { type: 'if', children: [test!, branch!, failing(otherwise!)] };
      return answersOf(test!).mayRun || answersOf(otherwise!).mayRun
        ? use.differs(
            node,
            'A Watchdog gave its test and its last child only one tick each. Here they may take time, so check that they end at once.',
          )
        : node;
    },
  },
  Not: decorator(inverted),
  Invert: decorator(inverted),
  Inverter: decorator(inverted),
  AlwaysSuccess: decorator(succeeding),
  AlwaysFail: decorator(failing),
  AlwaysFailure: decorator(failing),
  AlwaysRunning: decorator((child, use) => {
    const node: NodeDefinition = { type: 'repeat', ignoreFailure: true, children: [child] };
    return answersOf(child).mayRun ? use.differs(node, SAME_TICK_ROUNDS) : node;
  }),
  Once: decorator((child) => ({ type: 'limit', count: 1, children: [succeeding(child)] })),
  Repeat: repeat,
  Loop: repeat,
  RepeatUntilSuccess: decorator(retry),
  RetryUntilSuccess: decorator(retry),
  RepeatUntilFailure: retryUntilFailure,
  RetryUntilFailure: retryUntilFailure,
  IsStatus: decorator(isStatus),
  ErrorToFailure: decorator((child) => named('Error to failure', child)),
  Assert: decorator((child, use) => {
    const message = use.arg('message');
    const node = named(typeof message === 'string' ? `Assert: ${message}` : 'Assert', child);
    return answersOf(child).mayFail
      ? use.differs(
          node,
          'If this child failed, behavior3 stopped the whole tree with an error. Here it only fails, so check what runs next.',
        )
      : node;
  }),
  Scope: decorator((child, use) => {
    use.settings.output.forEach((_, index) => use.variable('output', index));
    return use.differs(
      named('Scope', child),
      'In behavior3, what this branch wrote stayed inside it, apart from its outputs. Here the whole tree sees it, so rename any keys that clash.',
    );
  }),
};
