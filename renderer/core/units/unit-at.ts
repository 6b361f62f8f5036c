/** Turns what a field's description says of its unit into the ranges that this project gives it. */
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { FRACTION } from '../../../runtime/brain/format/reader.js';
import { rangeOf } from '../../../runtime/brain/format/values.js';
import { chartedDecision } from '../../../runtime/design-time/analysis/axes.js';
import { InputAxis } from '../../../runtime/design-time/analysis/axis.js';
import type { CheckOf } from '../../../runtime/design-time/checks/definition.js';
import { BODY_DEFAULTS } from '../../../runtime/design-time/sandbox/format/scene.js';
import type { Field, UnitName } from '../../../schemas/format/field.js';
import { inputKeyAt } from '../../../schemas/format/field-at.js';
import { valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { overrideAt } from '../../../schemas/variants/overrides.js';
import { SHARE, unitOfChange, unitOfKey, type Range, type Unit } from '../../ui/units.js';
import { unitOfAxis } from './typed-input.js';

interface NumberPlace {
  project: Project;
  variant: string | undefined;
  path: Path;
}

const ascending = ([a, b]: Range): Range => [Math.min(a, b), Math.max(a, b)];

/** The inputs at a curve's two ends, and what a percentage of its input is a share of. */
function curveRanges(place: NumberPlace): { ends: Range; whole: Range } {
  const { project, variant, path } = place;
  const [at, key] = [[...path.slice(0, 6), 'range'], inputKeyAt(project, path)];
  const given = (overrideAt(project, variant, at) ?? valueAt(project, at)) as Range | undefined;
  const ends = Array.isArray(given) && given[0] !== given[1] ? given : rangeOf(key ?? {});
  return { ends, whole: key?.max === undefined ? ascending(ends) : rangeOf(key) };
}

function checkBound({ project, path }: NumberPlace): Unit {
  const {
    decision = '',
    input = '',
    from,
    to,
  } = valueAt(project, path.slice(0, -1)) as CheckOf<'crossover'>;
  const keys = own(project.decisions, decision)
    ? chartedDecision(project, decision).blackboard
    : project.blackboard;
  const unit = unitOfAxis(new InputAxis(own(keys, input) ?? {}));
  const rule =
    path.at(-1) === 'from'
      ? { expected: 'no more than At most', accepts: (n: number) => n <= (to ?? n) }
      : { expected: 'no less than At least', accepts: (n: number) => n >= (from ?? n) };
  return { ...unit, rule };
}

const UNITS: Record<UnitName, (place: NumberPlace) => Unit> = {
  factor: () => ({ percentOf: SHARE }),
  score: () => ({ percentOf: SHARE, usual: SHARE }),
  curveRange({ project, path }) {
    const key = inputKeyAt(project, path);
    return key ? { ...unitOfKey(key), isWhole: false } : { percentOf: SHARE };
  },
  curvePosition(place) {
    const { ends, whole } = curveRanges(place);
    return { scale: ends, percentOf: whole, usual: ascending(ends) };
  },
  curveWidth(place) {
    const { ends, whole } = curveRanges(place);
    const span = scaleOf('curveWidth', ends);
    return { scale: span, percentOf: [0, whole[1] - whole[0]], usual: span };
  },
  keyValue: ({ project, path }) => unitOfKey(valueAt(project, path.slice(0, -1)) ?? {}),
  keyChange: ({ project, path }) => ({
    percentOf: unitOfChange(own(project.blackboard, String(path.at(-2))) ?? {}).percentOf,
  }),
  checkBound,
  outcomeBound({ project, path }) {
    const { measure = 'wins' } = valueAt(project, path.slice(0, -1)) as CheckOf<'outcome'>;
    return measure === 'wins' ? { isPercentage: true, percentOf: SHARE, limits: SHARE } : {};
  },
  health({ project, path }) {
    const full = valueAt(project, [...path.slice(0, -1), 'maxHealth']) as number | undefined;
    const range: Range = [0, full ?? BODY_DEFAULTS.maxHealth];
    return { percentOf: range, usual: range };
  },
};

export function unitAt(field: Field | undefined, place: NumberPlace): Unit {
  const rule = field?.kind === 'number' ? field.rule : undefined;
  const unit = field?.unit ? UNITS[field.unit](place) : {};
  // The rule applies to the stored share, which the designer does not see.
  return unit.scale && rule === FRACTION ? { ...unit, limits: unit.usual } : { rule, ...unit };
}

/** For a curve whose inputs run between two ends. */
export function scaleOf(name: UnitName | undefined, ends: Range): Range | undefined {
  if (name === 'curveWidth') return [0, Math.abs(ends[1] - ends[0])];
  return name === 'curvePosition' ? ends : undefined;
}
