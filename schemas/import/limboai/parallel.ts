/**
 * LimboAI's Parallel ticks every child, and counts their answers from the left: the first count to
 * be reached decides. Short of either, it fails only once all have finished. With `repeat`, finished
 * children start again, and only one tick's answers count.
 */
import type { NodeDefinition, NodeOf } from '../../../runtime/brain/format/definition.js';
import { alwaysFail, keepRunning } from '../common/shapes.js';
import { mayAnswer } from './answers.js';
import type { Convert, Task } from './task.js';

function once(
  task: Task,
  children: NodeDefinition[],
  successes: number,
  failures: number,
): NodeOf<'parallel'> {
  const live = children.filter(({ disabled }) => !disabled);
  const node: NodeOf<'parallel'> = {
    type: 'parallel',
    succeedOn: successes === live.length ? undefined : successes,
    failOn: failures === 1 ? undefined : Math.min(failures, live.length),
    children,
  };
  const failing = live.filter((child) => mayAnswer(child, 'failure'));
  const isOutOfReach = live.length - Math.min(failures - 1, failing.length) < successes;
  if (
    isOutOfReach &&
    successes >= live.length &&
    failures >= failing.length + (failing.length < live.length ? 1 : 0)
  )
    return { ...node, decide: 'atEnd' };
  if (isOutOfReach)
    task.problems.push(
      'In LimboAI this went on when too few children were left to succeed. Here it fails at once. Check its two counts.',
    );
  const lastSuccess = live.findLastIndex((child) => mayAnswer(child, 'success'));
  const decisive = failing[failures - 1];
  if (successes + failures <= live.length && decisive && live.indexOf(decisive) < lastSuccess)
    task.problems.push(
      'If children failed and succeeded in the same tick, LimboAI let the leftmost decide. Here success wins. If one is a test that must hold, put it before this node too.',
    );
  return node;
}

function repeating(
  task: Task,
  children: NodeDefinition[],
  successes: number,
  failures: number,
): NodeDefinition {
  const live = children.filter(({ disabled }) => !disabled);
  const [endsWell, endsBadly] = [successes <= live.length, failures <= live.length];
  const looped = (loop: NodeDefinition, which = new Set(live)): NodeDefinition[] =>
    children.map((child) => (which.has(child) ? { ...loop, children: [child] } : child));
  if (!endsWell && !endsBadly)
    return { type: 'parallel', children: looped({ type: 'repeat', ignoreFailure: true }) };
  if (!endsWell && failures === 1)
    return { type: 'parallel', children: looped({ type: 'repeat' }) };
  if (!endsBadly && successes === 1)
    return { type: 'parallel', succeedOn: 1, children: looped({ type: 'retry' }) };
  task.problems.push(
    "In LimboAI finished children started again, and only one tick's answers counted. Here only tests start again, and answers add up. Check its two counts.",
  );
  const tests = new Set(live.filter((child) => !mayAnswer(child, 'running')));
  if (failures > 1 || tests.size === live.length) return once(task, children, successes, failures);
  const succeedOn = Math.max(1, successes - tests.size);
  return { type: 'parallel', succeedOn, children: looped({ type: 'repeat' }, tests) };
}

export const parallel: Convert = (task, children) => {
  const successes = task.count('num_successes_required', 1, 1);
  const failures = task.count('num_failures_required', 1, 1);
  const repeats = task.flag('repeat');
  if (children.every(({ disabled }) => disabled)) {
    const node = repeats ? keepRunning() : alwaysFail();
    (node.children?.[0] ?? node).children = children;
    return node;
  }
  // If the first answer of either kind ends it, nothing is left to start again.
  const convert = repeats && successes + failures > 2 ? repeating : once;
  return convert(task, children, successes, failures);
};
