/** Why a node answered as it did. Each reason is a clause, without a capital or a full stop. */
import { isLeftOut } from '../../../../runtime/brain/compile/disabled.js';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import type { Status, TransitionDefinition } from '../../../../runtime/brain/format/definition.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import { humanize } from '../../../core/edits/names.js';
import { readable } from '../../../core/wording/formulas.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import { nameOf } from '../../../core/wording/nodes.js';
import { describeOrigin } from './along-the-way.js';
import { branchTicked, testsTicked } from './if-tests.js';
import { describeSeconds, joined, nameOfTraced, say, type Phrase } from './phrase.js';
import { describeClaim, describeOn } from './teamwork.js';
import { describeTest, valuesIn } from './values.js';
import type { Visit } from './visits.js';

/** Of any node that an If uses as a test, once it has ended. */
export function describeIfTest(test: Visit): Phrase {
  if (test.status === 'failure') return blame(test);
  const [inner] = test.children;
  if (test.node.definition.type === 'invert' && inner) return blame(inner);
  return testOf(test) ?? say`${nameOfTraced(test.node)} succeeded`;
}

/** What a condition, a guard, an If, an `on` node or a claim found. */
export function testOf(visit: Visit): Phrase | undefined {
  const {
    node: { definition },
    status,
    values,
    children,
    isForced,
  } = visit;
  if (isForced) return undefined;
  if (definition.type === 'on') return describeOn(definition, visit);
  if (definition.type === 'claim') return describeClaim(definition, visit);
  if (definition.type === 'if') {
    const ended = testsTicked(visit).filter((test) => test.status !== 'running');
    // The tests that failed explain the else. Any other branch has a test of its own.
    const telling = ended.at(-1)?.status === 'success' ? ended.slice(-1) : ended;
    return telling.length > 0 ? joined(telling.map(describeIfTest), ', and ') : undefined;
  }
  if (definition.type === 'guard' && definition.mode === 'memory' && !visit.isStart && children[0])
    return say`${readable(definition.when ?? 'its test')} was true as it started`;
  if (definition.type === 'guard')
    return describeTest(definition.when ?? 'its test', children.length > 0, values);
  if (definition.type !== 'condition') return undefined;
  return definition.call === undefined
    ? describeTest(definition.when ?? 'its test', status === 'success', values)
    : say`the game answers ${status === 'success' ? 'yes' : 'no'} to ${definition.call}`;
}

/** A node, and the children that let it go on. An If speaks for its own tests. */
export function withPassedSteps(visit: Visit): Visit[] {
  const steps = visit.node.definition.type === 'if' ? [] : visit.children;
  return [visit, ...steps.filter(({ status }) => status === 'success')];
}

/** The tests that let these nodes run, after a colon, or nothing if there are none. */
export function becauseOf(visits: Visit[]): Phrase {
  const passed = visits.flatMap(withPassedSteps);
  const tests = [...new Set(passed)].map(testOf).filter((test) => test !== undefined);
  return tests.length > 0 ? say`: ${joined(tests, ', and ')}` : [];
}

const COUNTED = { both: 'run', successes: 'succeeded', failures: 'failed' };

/** A node that gave up without asking its child. */
function ownFailure(visit: Visit): Phrase {
  const {
    node: { definition },
    verdict,
    failure,
    note = {},
  } = visit;
  if (verdict)
    return say`no option ${verdict.failed ? 'that has not just failed ' : ''}scores above ${verdict.minScore}`;
  if (failure) return say`${failure}`;
  const [child] = definition.children ?? [];
  const name = child ? nameOf(child) : 'it';
  const { amount, left, done } = note;
  if (definition.type === 'limit' && done !== undefined)
    return say`${name} has ${COUNTED[definition.counts ?? 'both']} ${done === 1 ? 'once' : `${done} times`}, and may not run again${isFormula(definition.count) ? `: its limit is ${readable(definition.count.expr)}${valuesIn(definition.count.expr, visit.values)}` : ''}`;
  if (definition.type === 'chance' && isFormula(definition.probability))
    return say`the draw went against it, with a probability${describeOrigin(definition.probability, visit).slice(1)}`;
  if (definition.type === 'timeout' && amount !== undefined)
    return say`its ${describeSeconds(amount)} ran out${describeOrigin(definition.seconds, visit)}`;
  if (definition.type === 'cooldown' && left !== undefined)
    return say`${name} is in its cooldown for ${describeSeconds(left)} more`;
  const reason = NODE_LOOKS[definition.type].why.failure?.(name);
  return reason ?? say`it is empty, or has an error`;
}

export function whyItFailed(visit: Visit): Phrase {
  const { node, children, isForced, transition } = visit;
  const [{ type }, last] = [node.definition, children.at(-1)];
  if (isForced) return say`you force it to fail`;
  if (transition !== undefined) return say`a transition ended it: ${whyItMoved(visit)}`;
  if (type === 'fail') return say`it always fails`;
  if (type === 'custom' && last?.status !== 'failure') return say`its own rule made it fail`;
  if (!last) return testOf(visit) ?? ownFailure(visit);
  if (type === 'invert')
    return say`${testOf(last) ?? say`${nameOfTraced(last.node)} succeeded`}, and that is inverted`;
  if (branchTicked(visit)) return blame(last);
  const failed = children.filter(({ status }) => status === 'failure');
  if (failed.length === 0 && 'decide' in node.definition && node.definition.decide === 'atEnd')
    return say`its last child has ended, and too many of the others had failed`;
  if (failed.length === 0) return say`too few of its children can succeed`;
  return joined(failed.map(blame), '; ');
}

/** Whether it is a guard or a limit that succeeded in place of its child. */
export function hasSkipped({ node, status, children, isForced }: Visit): boolean {
  const maySkip = node.definition.type === 'guard' || node.definition.type === 'limit';
  return maySkip && status === 'success' && children.length === 0 && !isForced;
}

/** The reason, with the node's name where the reason does not stand without it. */
export function blame(visit: Visit): Phrase {
  const isPlain =
    visit.children.length > 0 ||
    testOf(visit) ||
    ['cooldown', 'limit'].includes(visit.node.definition.type);
  return isPlain && !visit.isForced
    ? whyItFailed(visit)
    : say`${nameOfTraced(visit.node)} failed, as ${whyItFailed(visit)}`;
}

export function transitionsOf({ node: { definition } }: Visit): TransitionDefinition[] {
  return (definition.type === 'stateMachine' && definition.transitions) || [];
}

const ENDINGS: Record<Status, string> = {
  success: 'succeeded',
  failure: 'failed',
  running: 'been running',
};

/** For a state machine whose transition applied. */
export function whyItMoved(visit: Visit): Phrase {
  const { when, after, on } = transitionsOf(visit)[visit.transition!]!;
  const parts = [
    ...(when ? [describeTest(when, true, visit.values)] : []),
    ...(after ? [say`${after} s have passed in the state`] : []),
    ...(on ? [say`the state has ${ENDINGS[on]}`] : []),
  ];
  return parts.length > 0 ? joined(parts, ', and ') : say`the transition always applies`;
}

/** Such as "after 0.5 s". */
export function describeNeeds({ when, after, on }: TransitionDefinition): string {
  return (
    [
      after && `after ${after} s`,
      when && `when ${readable(when)}`,
      on && `once the state has ${ENDINGS[on]}`,
    ]
      .filter(Boolean)
      .join(' and ') || 'at once'
  );
}

export function leavesState(
  { from = '*' }: TransitionDefinition,
  state: string | undefined,
): boolean {
  return from === '*' || [from].flat().includes(state ?? '');
}

/** The transitions that a state machine tried in vain. */
export function refusedTransitions(
  visit: Visit,
  time: number,
): { to: string | undefined; reason: Phrase }[] {
  const { stay, transition, children, values, node } = visit;
  const state =
    stay?.state ??
    (transition === undefined ? children[0]?.node.definition : node.definition.children?.[0])?.case;
  const spent = time - (stay?.since ?? time);
  const states = (node.definition.children ?? []).flatMap((child) =>
    isLeftOut(child) ? [] : child.case,
  );
  return transitionsOf(visit)
    .slice(0, transition)
    .filter(
      (each) =>
        !visit.isForced &&
        leavesState(each, state) &&
        (each.to === undefined || states.includes(each.to)),
    )
    .map(({ to, when, after = 0, on }) => ({
      to,
      reason:
        spent < after - 1e-6
          ? say`it needs ${after} s in the state, and has had ${rounded(spent, 2)}`
          : on
            ? say`it needs the state to have ${ENDINGS[on]}${when ? `, and ${readable(when)}${valuesIn(when, values)}` : ''}`
            : describeTest(when ?? 'its test', false, values),
    }));
}

const MOST_PASSED_OVER = 20;

/** The branches and transitions that were tried and did not apply. Of very many, the last ones. */
export function passedOver(visits: Visit[], time: number): Phrase[] {
  const standsAlone = ({ parent }: Visit): boolean =>
    !parent ||
    (parent.node.definition.type === 'selector' && standsAlone(parent)) ||
    parent.status !== 'failure';
  // Each is put into words only if it is shown.
  const all = visits.flatMap((visit): (() => Phrase)[] => {
    const speaksThroughChildren =
      visit.node.definition.type === 'selector' && visit.children.length > 0;
    if (hasSkipped(visit))
      return [() => say`${nameOfTraced(visit.node)} skipped its child: ${whyItFailed(visit)}.`];
    if (visit.status === 'failure')
      return standsAlone(visit) && !speaksThroughChildren
        ? [() => say`${nameOfTraced(visit.node)}: ${whyItFailed(visit)}.`]
        : [];
    return refusedTransitions(visit, time).map(
      ({ to, reason }) =>
        () =>
          say`${{ title: to === undefined ? 'Ending' : humanize(to) }}: ${reason}.`,
    );
  });
  const last = all.slice(-MOST_PASSED_OVER).map((word) => word());
  const count = `The last ${last.length} of ${all.length}:`;
  return all.length > last.length ? [say`${count}`, ...last] : last;
}
