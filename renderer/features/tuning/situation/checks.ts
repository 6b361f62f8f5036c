import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { defaultValue } from '../../../../runtime/brain/format/values.js';
import { isOfCandidate } from '../../../../runtime/design-time/analysis/axes.js';
import type { Crossover } from '../../../../runtime/design-time/analysis/crossovers.js';
import { niceStep, significant } from '../../../../runtime/design-time/analysis/rounding.js';
import {
  inputsOfSubject,
  keysOfSubject,
  type StudiedDecision,
} from '../../../../runtime/design-time/analysis/study.js';
import type { CheckOf } from '../../../../runtime/design-time/checks/definition.js';
import type { Values } from '../../../../runtime/design-time/sandbox/tested-values.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { NamedCheck } from '../../../core/declarations/add-check.js';
import type { Editor } from '../../../core/editor/editor.js';
import { optionsOf } from '../../../core/edits/options.js';
import { optionLook } from '../../../core/wording/options.js';
import type { Tuning } from './WithTuning.js';

/** The chart scores one candidate of each list. To do so too, a check that names no field needs records. */
export function recordsNeeded(project: Project, decision: string, names: string[]): Values {
  const keys = { ...project.blackboard, ...own(project.decisions, decision)?.params };
  if (names.some((name) => isOfCandidate(name, keys))) return {};
  const lists = optionsOf(project, decision).flatMap(({ each = '' }) =>
    own(keys, each)?.type === 'list' ? each : [],
  );
  return Object.fromEntries(lists.map((list) => [list, [{}]]));
}

/** Of the key's range, to each side of a crossover. */
export const LEEWAY = 0.025;

/**
 * The keys that the decision reads, and the other numbers and flags that have left their starting
 * values. One of those may be what tells two examples apart.
 */
export function choiceCheck(
  editor: Editor,
  decision: string,
  option: string | null,
  values: Values,
  variant: string | undefined,
  subject: StudiedDecision,
): NamedCheck {
  const project = editor.project;
  const read = keysOfSubject(subject).filter(
    (name) => own(values, name) !== undefined && subject.blackboard[name]!.type !== 'ref',
  );
  const others = Object.entries(project.blackboard ?? {}).flatMap(([name, key]) => {
    const value = own(values, name);
    const isPlain = key.type === 'number' ? Number.isFinite(value) : typeof value === 'boolean';
    return isPlain && value !== defaultValue(key) ? name : [];
  });
  return {
    name: `Chooses ${option === null ? 'nothing' : optionLook(project, decision, option).title}`,
    check: {
      type: 'chooses',
      variant,
      decision,
      option: option ?? undefined,
      values: {
        ...recordsNeeded(project, decision, read),
        ...Object.fromEntries([...read, ...others].map((name) => [name, values[name]])),
      },
    },
  };
}

export function crossoverCheck(
  editor: Editor,
  { decision, variant, study, axis, lookOf }: Tuning,
  { at, below, above }: Crossover,
): NamedCheck & { check: CheckOf<'crossover'> } {
  const step = niceStep((axis.range[1] - axis.range[0]) * LEEWAY) / 2;
  const near = (side: number): number =>
    axis.isInteger
      ? at + side / 2
      : clamp(significant((Math.round(at / step) + 2 * side) * step, 12), ...axis.range);
  const inputs = inputsOfSubject(study);
  const values = Object.entries(study.situation).filter(([name]) => inputs.includes(name));
  return {
    name: `${lookOf(below).title} to ${lookOf(above).title} stays put`,
    check: {
      type: 'crossover',
      variant,
      decision,
      input: study.input,
      below: below ?? undefined,
      above: above ?? undefined,
      from: near(-1),
      to: near(1),
      values: {
        ...recordsNeeded(editor.project, decision, inputs),
        ...Object.fromEntries(values),
      },
    },
  };
}
