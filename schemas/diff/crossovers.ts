import { uniqueBy } from 'remeda';
import { leftOutOptions } from '../../runtime/brain/compile/disabled.js';
import type { ValueType, VariantDefinition } from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import { chartedDecision } from '../../runtime/design-time/analysis/axes.js';
import { InputAxis } from '../../runtime/design-time/analysis/axis.js';
import { Contenders, type FlippedKey } from '../../runtime/design-time/analysis/contenders.js';
import { findCrossovers, matchCrossovers } from '../../runtime/design-time/analysis/crossovers.js';
import {
  keysNamed,
  namesInOption,
  pickNamed,
} from '../../runtime/design-time/analysis/named-keys.js';
import {
  axesAmong,
  sweepOf,
  type StudiedDecision,
} from '../../runtime/design-time/analysis/study.js';
import { AS_WRITTEN, type Titles } from '../../runtime/design-time/checks/titles.js';
import { resolveProject } from '../../runtime/design-time/resolve/index.js';
import type { Project } from '../format/project.js';
import type { Change } from './change.js';

/** As a share of the range. */
const LEAST_MOVE = 1e-6;

function along(
  before: StudiedDecision,
  after: StudiedDecision,
  input: string,
  situation: Record<string, boolean>,
  pairOf: (ids: (string | null)[]) => string,
): (Omit<Change, 'text'> & { what: string })[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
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
      what: `${pairOf([below, above])} ${move}`,
    };
  });
}

function hasType(type: ValueType, name: string, ...subjects: StudiedDecision[]): boolean {
  return subjects.every(({ blackboard }) => own(blackboard, name)?.type === type);
}

/**
 * Along each number key, at the starting values and then with each yes-or-no input the other way
 * round. A move is reported once for each key, in the first situation that has it.
 */
function decisionChanges(
  old: StudiedDecision,
  now: StudiedDecision,
  decision: string,
  variant: string | undefined,
  titles: Titles,
): Change[] {
  const name = titles.name(decision) + (variant === undefined ? '' : ` (${titles.name(variant)})`);
  const options = uniqueBy(
    [now, old].flatMap((side) => side.decision.options ?? []),
    ({ id }) => id,
  );
  const pairOf = (ids: (string | null)[]): string => titles.pair(ids, options);
  const [before, after] = [new Contenders(old), new Contenders(now)];
  const axes = new Set([
    ...axesAmong(after.inputs, now.blackboard),
    ...axesAmong(before.inputs, old.blackboard),
  ]);
  const flips = [...new Set([...after.inputs, ...before.inputs])]
    .filter((key) => hasType('boolean', key, old, now))
    .map((key): FlippedKey => [key, !now.blackboard[key]!.default]);
  return [...axes]
    .filter((input) => hasType('number', input, old, now))
    .flatMap((input, index) => {
      const title = index === 0 ? name : `${name}, by ${input}`;
      const listed = new Set<string>();
      const [mattered, matters] = [before.flipTest(input), after.flipTest(input)];
      const telling = flips.filter((flip) => mattered(flip) || matters(flip));
      return [undefined, ...telling].flatMap((flip) => {
        const situation = Object.fromEntries(flip ? [flip] : []);
        const flipped = flip ? `, with ${flip[1] ? '' : 'not '}${flip[0]}` : '';
        return along(before.along(input, flip), after.along(input, flip), input, situation, pairOf)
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

/** The chart picks the range and the start of a time or a count, so those are no change of the designer's. */
function alignStandIns(old: StudiedDecision, now: StudiedDecision): void {
  for (const [name, key] of Object.entries(now.blackboard)) {
    const before = name.endsWith(')') && own(old.blackboard, name);
    if (!before) continue;
    const max = key.type === 'number' ? Math.max(key.max!, before.max!) : undefined;
    old.blackboard[name] = now.blackboard[name] = { ...key, max };
  }
}

/** One version of the project, which hands out a decision with no more than that needs. */
class Version {
  private readonly leftOut: Map<unknown, Set<string>>;
  private readonly keyPlaces: Map<string, number>;

  constructor(private readonly project: Project) {
    this.leftOut = leftOutOptions(project);
    this.keyPlaces = new Map(Object.keys(project.blackboard ?? {}).map((key, at) => [key, at]));
  }

  /** A project of one decision and some keys. */
  excerpt(name: string, keys: Set<string>): Project {
    const { format, version, blackboard, decisions } = this.project;
    const decision = own(decisions, name)!;
    const options = decision.options?.filter(({ id }) => !this.leftOut.get(name)?.has(id));
    const inOrder = Object.keys(keysNamed(blackboard, keys, decision)).sort(
      (a, b) => this.keyPlaces.get(a)! - this.keyPlaces.get(b)!,
    );
    return {
      format,
      version,
      blackboard: pickNamed(blackboard, inOrder),
      decisions: { [name]: { ...decision, options } },
    };
  }

  /** What a variant changes in such an excerpt. */
  overrides(variant: string, decision: string, keys: Set<string>): VariantDefinition {
    const { blackboard = {}, decisions } = own(this.project.variants, variant)!;
    return {
      blackboard: pickNamed(
        blackboard,
        Object.keys(blackboard).filter((key) => keys.has(key)),
      ),
      decisions: pickNamed(decisions, [decision]),
    };
  }
}

/** Along each number key that a decision reads. */
export function crossoverChanges(was: Project, is: Project, titles = AS_WRITTEN): Change[] {
  const [before, after] = [resolveProject(was), resolveProject(is)];
  const inBoth = (section: 'decisions' | 'variants'): string[] =>
    Object.keys(after[section] ?? {}).filter((name) => own<object>(before[section], name));
  const versions = [new Version(before), new Version(after)];
  const variants = inBoth('variants');
  const areSame = ([old, now]: object[]): boolean => JSON.stringify(old) === JSON.stringify(now);
  // Where the base is as it was, only a variant that is not can have moved anything.
  const editedVariants = variants.filter(
    (name) => !areSame([before, after].map((project) => own(project.variants, name)!)),
  );

  return inBoth('decisions').flatMap((decision) => {
    const keys = new Set(
      [before, after]
        .flatMap((project) => own(project.decisions, decision)!.options ?? [])
        .flatMap(namesInOption),
    );
    const excerpts = versions.map((version) => version.excerpt(decision, keys));
    const reported = new Set<string>();
    return [undefined, ...(areSame(excerpts) ? editedVariants : variants)].flatMap((variant) => {
      const overrides = versions.map((version) =>
        variant === undefined ? {} : version.overrides(variant, decision, keys),
      );
      // A variant that leaves this decision alone would only repeat the base.
      const isIdle = overrides.every(({ blackboard = {}, decisions = {} }) =>
        [blackboard, decisions].every((section) => Object.keys(section).length === 0),
      );
      if (variant !== undefined && isIdle) return [];
      const subjects = excerpts.map((excerpt, side) =>
        chartedDecision({ ...excerpt, variants: { shown: overrides[side]! } }, decision, 'shown'),
      );
      alignStandIns(subjects[0]!, subjects[1]!);
      const both = JSON.stringify(subjects);
      if (reported.has(both) || areSame(subjects)) return [];
      reported.add(both);
      return decisionChanges(subjects[0]!, subjects[1]!, decision, variant, titles);
    });
  });
}
