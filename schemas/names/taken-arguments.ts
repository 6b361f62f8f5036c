/** A binding's number that takes an argument by its name is a use of that name, though no text says so. */
import { isDeepEqual } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { ARGS } from '../../runtime/design-time/sandbox/format/formulas.js';
import { FROM_ARGUMENT, settingFields, type Binding } from '../format/bindings.js';
import { boundParams } from '../format/field-at.js';
import { setAt, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';

const STAND_IN: Binding = { behaviour: 'standIn' };

/**
 * Gives the edit, for after a parameter's rename, that keeps it in its setting: as a formula while
 * their names differ. `file` is all or a part of `project`, and both are as they were before.
 */
export function keepingArguments(
  file: Project,
  project: Project,
  { scope, from, to }: { scope: Path; from: string; to: string },
): (draft: Project) => void {
  const path = ['bindings', ...scope.slice(0, 2)];
  const params = scope.length === 3 && scope[2] === 'params' && boundParams(project, path);
  if (!params) return () => undefined;
  const playsStandIn = scope[0] === 'actions' && valueAt(file, scope) && !valueAt(project, path);
  const binding = playsStandIn ? STAND_IN : (valueAt(file, path) as Binding | undefined);
  if (!binding) return () => undefined;
  const field = own(settingFields(binding, params), from);
  const isTaken =
    field?.kind === 'number' &&
    field.whenEmpty === FROM_ARGUMENT &&
    // A variant's number could not replace the formula.
    [binding, ...Object.values(project.variants ?? {}).map((each) => valueAt(each, path))].every(
      (each) => valueAt(each, [from]) === undefined,
    );
  const getsItsName = isDeepEqual(valueAt(binding, [to]), { expr: `${ARGS}.${from}` });
  return (draft) => {
    if (playsStandIn && isTaken) setAt(draft, path, { ...STAND_IN });
    if (isTaken) setAt(draft, [...path, from], { expr: `${ARGS}.${to}` });
    if (getsItsName) setAt(draft, [...path, to], undefined);
  };
}

/** The label of the setting that takes a parameter before its rename, and cannot afterwards. */
export function settingLeftEmpty(
  before: Project,
  after: Project,
  { scope, from }: { scope: Path; from: string },
): string | undefined {
  const path = ['bindings', ...scope.slice(0, 2)];
  const params = scope.length === 3 && scope[2] === 'params' && boundParams(before, path);
  const binding = valueAt(before, path) ?? (scope[0] === 'actions' ? STAND_IN : undefined);
  const field =
    params && binding ? own(settingFields(binding as Binding, params), from) : undefined;
  const isEmpty = valueAt(after, [...path, from]) === undefined;
  return field?.whenEmpty === FROM_ARGUMENT && isEmpty ? field.label : undefined;
}
