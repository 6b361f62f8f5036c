/** Changes a node's number into a formula and back, without losing what variants make of it. */
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { defaultValue } from '../../../runtime/brain/format/values.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { dropOverrides, overridePath } from '../../../schemas/variants/overrides.js';
import { namesTaken } from './named.js';
import { freeName } from './names.js';

/** Each variant's own number at a path. */
function variedAt(project: Project, path: Path): [variant: string, value: unknown][] {
  return Object.keys(project.variants ?? {}).flatMap((variant): [string, unknown][] => {
    const at = overridePath(project, variant, path);
    const value = at && valueAt(project, at);
    return value === undefined ? [] : [[variant, value]];
  });
}

function vary(draft: Project, path: Path, values: [variant: string, value: unknown][]): void {
  for (const [variant, value] of values) setAt(draft, overridePath(draft, variant, path)!, value);
}

/** A variant cannot change a formula, so a number that any changes becomes a key called `purpose`. */
export function makeFormula(draft: Project, path: Path, value: unknown, purpose: string): void {
  const isRange = Array.isArray(value) && path.at(-1) === 'seconds';
  const varied = variedAt(draft, path);
  dropOverrides(draft, path);
  let expr = typeof value === 'number' ? String(value) : '';
  if (isRange) expr = `random(${(value as number[]).join(', ')})`;
  if (
    varied.length > 0 &&
    [value, ...varied.map(([, each]) => each)].every((each) => typeof each === 'number')
  ) {
    expr = freeName(purpose, namesTaken(draft, ['blackboard']));
    setAt(draft, ['blackboard', expr], { type: 'number', default: value });
    vary(draft, ['blackboard', expr, 'default'], varied);
  }
  setAt(draft, path, { expr });
}

/**
 * The formula gives way to the number that it is, or to the starting value of the key that it names,
 * in every variant. Any other gives way to `fallback`.
 */
export function makeNumber(
  draft: Project,
  path: Path,
  keys: Record<string, KeyDefinition>,
  accepts: (value: unknown) => boolean,
  fallback: unknown,
): void {
  const formula = String(valueAt(draft, [...path, 'expr'])).trim();
  const key = own(keys, formula);
  const range = /^random\(([^,]+),([^,]+)\)$/.exec(formula)?.slice(1).map(Number);
  const value = key ? defaultValue(key) : (range ?? (formula === '' ? NaN : Number(formula)));
  const fits = (each: unknown): boolean => [each].flat().every(Number.isFinite) && accepts(each);
  setAt(draft, path, fits(value) ? value : fallback);
  if (!key || !fits(value)) return;
  const varied = variedAt(draft, ['blackboard', formula, 'default']);
  vary(
    draft,
    path,
    varied.filter(([, each]) => fits(each)),
  );
}
