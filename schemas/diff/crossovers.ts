import { InputAxis } from '../../runtime/analysis/axis.js';
import { withOneCandidate } from '../../runtime/analysis/candidates.js';
import { findCrossovers, matchCrossovers } from '../../runtime/analysis/crossovers.js';
import {
  axesAmong,
  inputsOfSubject,
  subjectOf,
  sweepOf,
  type Subject,
} from '../../runtime/analysis/study.js';
import type { ValueType } from '../../runtime/brain/definition.js';
import { own } from '../../runtime/brain/json.js';
import type { Project } from '../format/project.js';
import type { Change } from './change.js';

/** As a share of the range. */
const LEAST_MOVE = 1e-6;

function along(
  before: Subject,
  after: Subject,
  input: string,
  situation: Record<string, boolean>,
): (Omit<Change, 'text'> & { what: string })[] {
  const [old, now] = [before, after].map(
    (subject) => findCrossovers(sweepOf({ ...subject, input, situation })).crossovers,
  );
  const oldAxis = new InputAxis(before.blackboard[input]!);
  const axis = new InputAxis(after.blackboard[input]!);
  return matchCrossovers(old!, now!).flatMap(([was, is]) => {
    if (was && is && Math.abs(was.at - is.at) < LEAST_MOVE * (axis.range[1] - axis.range[0]))
      return [];
    const { below, above } = (is ?? was)!;
    // A small move gets as many decimals as it takes to show.
    const more =
      [0, 1, 2, 3].find(
        (count) =>
          !was || !is || axis.formatSwitch(was.at, count) !== axis.formatSwitch(is.at, count),
      ) ?? 4;
    const [from, to] = [
      was && oldAxis.formatSwitch(was.at, more),
      is && axis.formatSwitch(is.at, more),
    ];
    const move = from && to ? `${from} → ${to}` : to ? `new at ${to}` : `gone from ${from}`;
    const change = from && to ? 'moved' : to ? 'added' : 'removed';
    return {
      kind: 'crossover',
      change,
      input,
      below,
      above,
      from: was?.at ?? null,
      to: is?.at ?? null,
      what: `${below ?? 'none'}/${above ?? 'none'} ${move}`,
    };
  });
}

function hasType(type: ValueType, name: string, ...subjects: Subject[]): boolean {
  return subjects.every(({ blackboard }) => own(blackboard, name)?.type === type);
}

/** The starting values, and then each yes-or-no input the other way round. */
function situationsOf(old: Subject, now: Subject): Record<string, boolean>[] {
  const flips = [...new Set([now, old].flatMap(inputsOfSubject))]
    .filter((name) => hasType('boolean', name, old, now))
    .map((name) => ({ [name]: !now.blackboard[name]!.default }));
  return [{}, ...flips];
}

function axesOf(old: Subject, now: Subject): string[] {
  const axes = [now, old].flatMap((each) => axesAmong(inputsOfSubject(each), each.blackboard));
  return [...new Set(axes)].filter((name) => hasType('number', name, old, now));
}

/** A move is told once for each key, in the first situation that has it. */
function decisionChanges(old: Subject, now: Subject, decision: string, variant?: string): Change[] {
  const name = variant === undefined ? decision : `${decision} (${variant})`;
  return axesOf(old, now).flatMap((input, index) => {
    const title = index === 0 ? name : `${name}, by ${input}`;
    const listed = new Set<string>();
    return situationsOf(old, now).flatMap((situation) => {
      const flipped = Object.entries(situation)
        .map(([key, isOn]) => `, with ${isOn ? '' : 'not '}${key}`)
        .join('');
      return along(old, now, input, situation)
        .filter(({ what }) => !listed.has(what) && listed.add(what))
        .map(({ what, ...change }) => ({
          ...change,
          text: `${title}${flipped}: ${what}`,
          decision,
          variant,
          situation,
        }));
    });
  });
}

/** Along each number key that a decision reads. */
export function crossoverChanges(before: Project, after: Project): Change[] {
  const inBoth = (section: 'decisions' | 'variants'): string[] =>
    Object.keys(after[section] ?? {}).filter((name) => own<object>(before[section], name));
  return inBoth('decisions').flatMap((decision) => {
    const told = new Set<string>();
    return [undefined, ...inBoth('variants')].flatMap((variant) => {
      const old = withOneCandidate(subjectOf(before, decision, variant));
      const now = withOneCandidate(subjectOf(after, decision, variant));
      const both = JSON.stringify([old, now]);
      // A variant that leaves this decision alone would only repeat the base.
      if (told.has(both) || JSON.stringify(old) === JSON.stringify(now)) return [];
      told.add(both);
      return decisionChanges(old, now, decision, variant);
    });
  });
}
