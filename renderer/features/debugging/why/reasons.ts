/** Why a node answered as it did. Each reason is a clause, without a capital or a full stop. */
import { isLeftOut } from '../../../../runtime/brain/compile/disabled.js';
import type { Status, TransitionDefinition } from '../../../../runtime/brain/format/definition.js';
import { rounded, significant } from '../../../../runtime/design-time/analysis/rounding.js';
import { namesIn, type Values } from '../../../../runtime/design-time/sandbox/tested-values.js';
import { humanize } from '../../../core/edits/names.js';
import { readable } from '../../../core/wording/formulas.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import { nameOf } from '../../../core/wording/nodes.js';
import { formatValue } from '../../../ui/numbers.js';
import { joined, nameOfTraced, say, type Phrase } from './phrase.js';
import type { Visit } from './visits.js';

/** Two decimals, unless they would hide that a value is just off a round number. */
function exactly(value: unknown): string {
  const text = formatValue(value);
  const hidesDigits =
    typeof value === 'number' && text.endsWith('0') && Math.abs(value - Number(text)) > 1e-9;
  return hidesDigits ? String(significant(value, 6)) : text;
}

/** Such as " (health is 0.30)". */
function valuesIn(formula: string, values: Values): string {
  const known = namesIn(formula).filter((name) => Object.hasOwn(values, name));
  return known.length > 0
    ? ` (${known.map((name) => `${name} is ${exactly(values[name])}`).join(', ')})`
    : '';
}

export function describeTest(formula: string, holds: boolean, values: Values): Phrase {
  const [, key = ''] = /^\s*(?:not\s+|!\s*)?(\S+)\s*$/.exec(formula) ?? [];
  if (Object.hasOwn(values, key)) return say`${key} is ${formatValue(values[key])}`;
  const quoted = /\b(and|or)\b/.test(readable(formula))
    ? `“${readable(formula)}”`
    : readable(formula);
  return say`${quoted} is ${String(holds)}${valuesIn(formula, values)}`;
}

/** What a condition or a guard found. */
export function testOf({
  node: { definition },
  status,
  values,
  children,
  isForced,
}: Visit): Phrase | undefined {
  if (isForced) return undefined;
  if (definition.type === 'guard')
    return describeTest(definition.when ?? 'its test', children.length > 0, values);
  if (definition.type !== 'condition') return undefined;
  return definition.call === undefined
    ? describeTest(definition.when ?? 'its test', status === 'success', values)
    : say`the game answers ${status === 'success' ? 'yes' : 'no'} to ${definition.call}`;
}

/** The tests that let these nodes run, after a colon, or nothing if there are none. */
export function becauseOf(visits: Visit[]): Phrase {
  const passed = visits.flatMap((visit) => [
    visit,
    ...visit.children.filter(({ status }) => status === 'success'),
  ]);
  const tests = [...new Set(passed)].map(testOf).filter((test) => test !== undefined);
  return tests.length > 0 ? say`: ${joined(tests, ', and ')}` : [];
}

/** A node that gave up without asking its child. */
function ownFailure({ node: { definition }, verdict, failure }: Visit): Phrase {
  if (verdict) return say`no option scores above ${verdict.minScore}`;
  if (failure) return say`${failure}`;
  const [child] = definition.children ?? [];
  const reason = NODE_LOOKS[definition.type].why.failure?.(child ? nameOf(child) : 'it');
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
  const failed = children.filter(({ status }) => status === 'failure');
  if (failed.length === 0) return say`too few of its children can succeed`;
  return joined(failed.map(blame), '; ');
}

/** The reason, with the node's name where the reason does not stand without it. */
export function blame(visit: Visit): Phrase {
  const isPlain =
    visit.children.length > 0 || testOf(visit) || visit.node.definition.type === 'cooldown';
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
