/** Checks on a decision alone. */
import { isArray } from 'remeda';
import type { Agent } from '../../brain/api.js';
import type { DecisionDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import { checkAxisNames, subjectNaming } from '../analysis/axes.js';
import { InputAxis } from '../analysis/axis.js';
import { findCrossovers } from '../analysis/crossovers.js';
import type { Interval } from '../analysis/interval.js';
import { keysNamed, namesInOption } from '../analysis/named-keys.js';
import { rounded } from '../analysis/rounding.js';
import { spelled, withNamesSpelled } from '../analysis/stand-ins.js';
import {
  programOf,
  STUDIED,
  studiedDecision,
  sweepOf,
  type StudiedDecision,
} from '../analysis/study.js';
import { agentIn, type Sweep } from '../analysis/sweep.js';
import { needed, type CheckedProject, type CheckOf, type CheckOutcome } from './definition.js';
import type { Titles } from './titles.js';

function titleOf(
  { options = [] }: DecisionDefinition,
  id: string | null | undefined,
  titles: Titles,
): string {
  const option = options.find((each) => each.id === id);
  return option ? `"${titles.option(option, options)}"` : 'nothing';
}

/** With only the keys that a check can need. One that names an unknown key keeps all, for the hint. */
function withKeysFor(project: CheckedProject, decision: string, given: string[]): CheckedProject {
  if (!given.every((name) => own(project.blackboard, name))) return project;
  const definition = own(project.decisions, decision);
  const named = (definition?.options ?? []).flatMap(namesInOption);
  return {
    ...project,
    blackboard: keysNamed(project.blackboard, [...named, ...given], definition),
  };
}

export function subjectFor(
  project: CheckedProject,
  check: CheckOf<'chooses'> | CheckOf<'crossover'>,
  options: (string | undefined)[],
): StudiedDecision {
  const decision = needed(check.decision, 'a decision');
  const input = ('input' in check && check.input) || [];
  const given = Object.keys(check.values ?? {})
    .concat(input)
    .map(spelled);
  const whole = studiedDecision(withKeysFor(project, decision, given), decision, check.variant);
  const ids = whole.decision.options!.map(({ id }) => id);
  const missing = options.find((id) => id !== undefined && !ids.includes(id));
  if (missing !== undefined) throw new Error(unknownName('option', missing, ids));
  checkAxisNames(whole, given);
  return subjectNaming(whole, given);
}

/** The chart shows a candidate where the check has none, so that needs saying. */
function emptyListNote({ options = [] }: DecisionDefinition, agent: Agent, ids: unknown[]): string {
  const isEmpty = (value: unknown): boolean => isArray(value) && value.length === 0;
  const { each } =
    options.find(
      (option) => ids.includes(option.id) && option.each && isEmpty(agent.get(option.each)),
    ) ?? {};
  return each === undefined
    ? ''
    : ` The list "${each}" is empty. To score one candidate, give one of its fields a value.`;
}

/** A weighted decision counts as won by its highest score. */
export function checkChoice(
  project: CheckedProject,
  check: CheckOf<'chooses'>,
  titles: Titles,
): CheckOutcome {
  const { blackboard, decision } = subjectFor(project, check, [check.option]);
  const agent = agentIn(
    programOf({ blackboard, decision: { ...decision, pick: 'highest' } }),
    withNamesSpelled(check.values),
  );
  const scores = agent.scores(STUDIED);
  const choice = agent.decide(STUDIED) ?? undefined;
  const scored = (id: string | undefined): string =>
    titleOf(decision, id, titles) + (id === undefined ? '' : ` (${rounded(scores[id]!, 3)})`);
  const ok = choice === check.option;
  const note = emptyListNote(decision, agent, [check.option]);
  return {
    ok,
    message: `It chooses ${scored(choice)}${ok ? '' : `, not ${scored(check.option)}`}.${note}`,
  };
}

/** As a share of the range, how far outside its bounds a crossover still passes. */
export const BOUND_SLACK = 1e-9;
/** As a share of its label's last digit, how far from its pin. */
const PIN_SLACK = 0.1;

/** Where a check lets its crossover be. Throws if that is nowhere. */
export function boundsOf(check: CheckOf<'crossover'>, sweep: Sweep): Interval {
  const { from = sweep.range[0], to = sweep.range[1], at } = check;
  const axis = new InputAxis(sweep.key.definition);
  const stray = [from, to].find((bound) => bound < sweep.range[0] || bound > sweep.range[1]);
  if (stray !== undefined)
    throw new Error(
      `Its bound ${axis.format(stray)} lies outside ${check.input}'s range, ${axis.formatStretch(...sweep.range)}.`,
    );
  if (from > to)
    throw new Error(`At least (${axis.format(from)}) is above At most (${axis.format(to)}).`);
  if (at === undefined) return [from, to];
  if (at < from || at > to)
    throw new Error(
      `It is pinned at ${axis.format(at)}, outside ${axis.format(from)} to ${axis.format(to)}.`,
    );
  if (axis.isInteger && Math.abs(at % 1) !== 0.5)
    throw new Error(
      `${check.input} holds whole numbers, so pin it halfway between two, such as at ${Math.floor(at) + 0.5}.`,
    );
  const slack = axis.lastDigit * PIN_SLACK;
  return [Math.max(from, at - slack), Math.min(to, at + slack)];
}

export function sweepFor(subject: StudiedDecision, check: CheckOf<'crossover'>): Sweep {
  return sweepOf({
    ...subject,
    input: spelled(needed(check.input, 'a key')),
    situation: withNamesSpelled(check.values),
  });
}

export function checkCrossover(
  project: CheckedProject,
  check: CheckOf<'crossover'>,
  titles: Titles,
): CheckOutcome {
  const { below = null, above = null } = check;
  const subject = subjectFor(project, check, [check.below, check.above]);
  const sweep = sweepFor(subject, check);
  const [from, to] = boundsOf(check, sweep);
  const axis = new InputAxis(sweep.key.definition);
  const pair = `switch from ${titleOf(subject.decision, below, titles)} to ${titleOf(subject.decision, above, titles)}`;
  const outside = (at: number): number => Math.max(from - at, at - to, 0);
  const [at] = findCrossovers(sweep)
    .crossovers.flatMap((each) => (each.below === below && each.above === above ? each.at : []))
    .sort((a, b) => outside(a) - outside(b));
  if (at === undefined) {
    const note = emptyListNote(subject.decision, sweep.state, [below, above]);
    return { ok: false, message: `There is no ${pair}.${note}`, at: (from + to) / 2 };
  }
  if (outside(at) <= BOUND_SLACK * (sweep.range[1] - sweep.range[0]))
    return { ok: true, at, message: `The ${pair} is at ${axis.formatSwitch(at)}.` };
  const pin = check.at;
  // A slip too small for the label needs another digit to show.
  const more = Number(pin !== undefined && axis.format(at) === axis.format(pin));
  const wanted =
    pin === undefined
      ? `outside ${axis.format(from)} to ${axis.format(to)}`
      : `but is pinned at ${axis.formatSwitch(pin, more)}`;
  return { ok: false, at, message: `The ${pair} is at ${axis.formatSwitch(at, more)}, ${wanted}.` };
}
