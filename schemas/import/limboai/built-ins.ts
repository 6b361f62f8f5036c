/** The built-in tasks that steer others or wait. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import {
  alwaysFail,
  alwaysSucceed,
  firstThatWorks,
  inOrder,
  inverted,
  reactiveSelector,
  reactiveSequence,
} from '../common/shapes.js';
import { mayAnswer } from './answers.js';
import { parallel } from './parallel.js';
import { variableName } from './parameters.js';
import type { Convert, Task } from './task.js';

const shuffled = (node: NodeDefinition): NodeDefinition =>
  Object.assign(node, { order: 'shuffled' });

const probabilitySelector: Convert = (task, children) => {
  if (task.flag('abort_on_failure')) return { type: 'random', children };
  // A shuffled selector would try these last, and LimboAI never does.
  for (const child of children.filter(({ weight, disabled }) => weight === 0 && !disabled)) {
    child.disabled = true;
    task.context.builder.report.add(task.resource, 'A task of weight 0 is disabled.');
  }
  return shuffled(firstThatWorks(children));
};

export const COMPOSITES: Record<string, Convert> = {
  BTSequence: (_, children) => inOrder(children),
  BTSelector: (_, children) => firstThatWorks(children),
  BTDynamicSequence: (_, children) => reactiveSequence(children),
  // Unlike the other selectors, it succeeds when it is empty.
  BTDynamicSelector: (_, children) =>
    children.every(({ disabled }) => disabled)
      ? { ...alwaysSucceed(), children }
      : reactiveSelector(children),
  BTRandomSequence: (_, children) => shuffled(inOrder(children)),
  BTRandomSelector: (_, children) => shuffled(firstThatWorks(children)),
  BTProbabilitySelector: probabilitySelector,
  BTParallel: parallel,
};

type Decorate = (task: Task, child: NodeDefinition) => NodeDefinition;

const cooldown: Decorate = (task, child) => {
  const seconds = task.number('duration', 10);
  const timer = task.text('cooldown_state_var') || undefined;
  const startOn = task.flag('trigger_on_failure') ? 'end' : undefined;
  if (startOn && task.isInterruptible && mayAnswer(child, 'running'))
    task.problems.push(
      'In LimboAI an interruption did not start this cooldown. Here it does. If that matters, start it on success.',
    );
  if (timer)
    task.problems.push(
      `In LimboAI "${timer}" was true during this cooldown, and clearing it ended it. Here it only names a timer that cooldowns share. Rework anything that read or cleared it.`,
    );
  if (task.flag('process_pause'))
    task.problems.push(
      'In LimboAI this cooldown went on while the game was paused. Here it counts only while the NPC ticks.',
    );
  const node: NodeDefinition = { type: 'cooldown', seconds, startOn, timer, children: [child] };
  if (!task.flag('start_cooled')) return node;
  return { type: 'guard', label: 'Starts cooled', when: `time >= ${seconds}`, children: [node] };
};

const timeLimit: Decorate = (task, child) => {
  const seconds = task.number('time_limit', 5);
  const mayEndThen =
    child.type === 'wait' ? child.seconds === seconds : mayAnswer(child, 'running');
  if (seconds === 0 || mayEndThen)
    task.problems.push(
      'LimboAI ticked the child once more as the time ran out, so it could still finish. This does not. If that tick matters, allow a little more time.',
    );
  return { type: 'timeout', seconds, children: [child] };
};

const repeat: Decorate = (task, child) => {
  const [count, stops] = [task.count('times', 1, 1), task.flag('abort_on_failure')];
  if (task.flag('forever')) return { type: 'repeat', ignoreFailure: true, children: [child] };
  return { type: 'repeat', count, ignoreFailure: stops ? undefined : true, children: [child] };
};

const forEach: Decorate = (task, child) => {
  const args = new Map([
    ['array_var', variableName(task, task.text('array_var'))],
    ['save_var', variableName(task, task.text('save_var'), 'write')],
  ]);
  const node = task.context.builder.custom('ForEach', args, [child], task.resource);
  node.note = 'Runs its child once for each item, at most one a tick. Fails when the child does.';
  return node;
};

export const DECORATORS: Record<string, Decorate> = {
  BTAlwaysSucceed: (_, child) => ({ type: 'succeed', children: [child] }),
  BTAlwaysFail: (_, child) => ({ type: 'fail', children: [child] }),
  BTInvert: (_, child) => inverted(child),
  BTDecorator: (_, child) => inOrder([child]),
  BTCooldown: cooldown,
  BTTimeLimit: timeLimit,
  BTRepeat: repeat,
  BTForEach: forEach,
  BTDelay: (task, child) => ({
    type: 'delay',
    seconds: task.number('seconds', 1),
    children: [child],
  }),
  BTProbability: (task, child) => ({
    type: 'chance',
    probability: task.number('run_chance', 0.5, 0, 1),
    children: [child],
  }),
  BTRepeatUntilFailure: (_, child) => ({
    type: 'succeed',
    children: [{ type: 'repeat', label: 'Repeat until failure', children: [child] }],
  }),
  BTRepeatUntilSuccess: (_, child) => ({ type: 'retry', children: [child] }),
  BTRunLimit: (task, child) => ({
    type: 'limit',
    count: task.count('run_limit', 1, 0),
    counts: task.choice('count_policy', ['successes', 'failures', 'both'] as const),
    children: [child],
  }),
};

export const UTILITY_TASKS: Record<string, Convert> = {
  BTFail: () => alwaysFail(),
  BTWait: (task) => ({ type: 'wait', seconds: task.number('duration', 1) }),
  BTRandomWait(task) {
    const least = task.number('min_duration', 1);
    // Each of the two pushes the other along, and Godot sets the longest last.
    const most = task.number('max_duration', Math.max(2, least));
    return { type: 'wait', seconds: least < most ? [least, most] : most };
  },
  BTWaitTicks(task) {
    const ticks = task.count('num_ticks', 1, 0);
    const label = `Wait ${ticks} ${ticks === 1 ? 'tick' : 'ticks'}`;
    return { type: 'repeat', label, count: ticks + 1, children: [alwaysSucceed()] };
  },
};
