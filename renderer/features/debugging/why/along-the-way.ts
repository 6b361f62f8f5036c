/** What else happened in a tick: events, drawn orders and numbers, and cleanups. */
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import type { NodeView } from '../../../../runtime/design-time/recording/node-view.js';
import type { NpcTrace, StepView } from '../../../../runtime/design-time/recording/npc-trace.js';
import type { Project } from '../../../../schemas/format/project.js';
import { readable } from '../../../core/wording/formulas.js';
import { nameOf } from '../../../core/wording/nodes.js';
import { formatValue } from '../../../ui/numbers.js';
import { describeSeconds, joined, listed, nameOfTraced, say, type Phrase } from './phrase.js';
import { describeSource } from './teamwork.js';
import { valuesIn } from './values.js';
import type { Visit } from './visits.js';

const MOST_SHOWN = 20;

/** Such as ", from patience * 2 (patience is 0.70)". The values are those of the tick that it was worked out in. */
export function describeOrigin(number: unknown, { values, isStart }: Visit): string {
  if (!isFormula(number)) return '';
  return `, from ${readable(number.expr)}${isStart ? valuesIn(number.expr, values) : ''}`;
}

function describeProgress(visit: Visit): Phrase | undefined {
  const { node, note = {}, status, isForced } = visit;
  const { definition } = node;
  const { left = 0, amount, done = 0, order } = note;
  const name = nameOfTraced(node);
  if (isForced) return undefined;
  if (definition.type === 'send')
    return say`It sent ${definition.event ?? 'nothing'} to ${definition.to === 'group' ? 'the rest of its team' : 'itself'}.`;
  if (status !== 'running') return undefined;
  switch (definition.type) {
    case 'wait':
    case 'delay': {
      const whole = amount === undefined ? '' : ` of ${describeSeconds(amount)}`;
      return left > 0
        ? say`${name} has ${describeSeconds(left)} left${whole}${describeOrigin(definition.seconds, visit)}.`
        : undefined;
    }
    case 'timeout':
      return amount === undefined
        ? undefined
        : say`${name} allows ${describeSeconds(amount)}${describeOrigin(definition.seconds, visit)}.`;
    case 'repeat':
    case 'retry': {
      const most = definition.type === 'repeat' ? definition.count : definition.attempts;
      return amount === undefined
        ? undefined
        : say`${name} has done ${done} of ${rounded(amount, 0)}${describeOrigin(most, visit)}.`;
    }
    default: {
      const children = new Map(definition.children?.map((child) => [child.id, child]));
      const names = order?.flatMap((id) =>
        children.has(id) ? [say`${nameOf(children.get(id)!)}`] : [],
      );
      return names && say`${name} drew the order ${joined(names, ', ')}.`;
    }
  }
}

function parametersAt(node: NodeView, project: Project): object | undefined {
  const { trees = {} } = project;
  const { parent } = node;
  if (!parent) return Object.values(trees).find(({ root }) => root?.id === node.id)?.params;
  return parent.definition.type === 'subtree'
    ? own(trees, parent.definition.tree ?? '')?.params
    : parametersAt(parent, project);
}

function describeCleanup(step: StepView, project: Project): Phrase | undefined {
  const { node, keys = {} } = step;
  const hasFinished = step.kind === 'exit' && step.status !== 'running' && !step.isForced;
  if (node.definition.type !== 'cleanup' || (!hasFinished && step.kind !== 'halt'))
    return undefined;
  const params = parametersAt(node, project) ?? {};
  // A step keeps the blackboard's values, and not the parameters'.
  const writes = Object.entries(node.definition.values ?? {}).map(([key, value]) =>
    Object.hasOwn(params, key) || !Object.hasOwn(keys, key)
      ? say`${key} to ${typeof value === 'string' ? readable(value) : formatValue(value)}`
      : say`${key} to ${formatValue(keys[key])}`,
  );
  return writes.length > 0
    ? say`${nameOfTraced(node)} set ${listed(writes)}, as its child ${hasFinished ? 'finished' : 'was halted'}.`
    : undefined;
}

export function alongTheWay(
  visits: Visit[],
  { arrivals, steps }: NpcTrace,
  project: Project,
): Phrase[] {
  const all = [
    ...arrivals.map(({ event, from }) => say`${event} came${describeSource(from)}.`),
    ...steps.map((step) => describeCleanup(step, project)),
    ...visits.map(describeProgress),
  ].filter((phrase) => phrase !== undefined);
  const more = all.length - MOST_SHOWN;
  return more > 0 ? [...all.slice(0, MOST_SHOWN), say`And ${more} more.`] : all;
}
