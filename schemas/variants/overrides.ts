/** Between a number's place in a project and its override in a variant, which goes by ids. */
import { isArray, isPlainObject } from 'remeda';
import { isFormula } from '../../runtime/brain/expressions/read.js';
import type { KeyDefinition } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { defaultValue, rangeOf } from '../../runtime/brain/format/values.js';
import { ancestryOf } from '../../runtime/design-time/resolve/extends.js';
import { curvePlaces } from '../../runtime/design-time/resolve/named-curves.js';
import type { SourceVariant } from '../../runtime/design-time/resolve/source.js';
import { EFFECT_FIELDS } from '../format/bindings.js';
import { CURVE_PATH_LENGTH, fieldAt, inputKeyAt, storedPath } from '../format/field-at.js';
import { indexNodes } from '../format/node-places.js';
import { isSamePath, setAt, startsWith, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { itemIds, type ListItem } from './item-ids.js';
import { dropEmptyOverrides } from './prune-variants.js';

/** The innermost node that a path leads into. */
function nodePathIn(project: Project, path: Path): Path | undefined {
  const [section, name = '', tree = '', branch = ''] = path;
  const top =
    section === 'trees' ? [section, name, 'root'] : ['editor', 'parked', tree, branch, 'node'];
  if (!startsWith(path, top)) return undefined;
  let node = valueAt(project, top);
  let end = top.length;
  while (path[end] === 'children') {
    const child = valueAt(node, path.slice(end, end + 2));
    if (!isPlainObject(child)) break;
    [node, end] = [child, end + 2];
  }
  return node === undefined ? undefined : path.slice(0, end);
}

/** The thing that a variant names first, and the way from it to the number. */
function ownerOf(project: Project, path: Path): { prefix: Path; owner: Path } | undefined {
  const [section, name = '', field] = path;
  if (section === 'bindings') return { prefix: path.slice(0, 3), owner: path.slice(0, 3) };
  if (field === 'params' && path[4] !== 'default') return undefined;
  if (
    section === 'decisions' ||
    section === 'curves' ||
    (section === 'blackboard' && field === 'default')
  )
    return { prefix: [section, name], owner: path.slice(0, 2) };
  const owner = nodePathIn(project, path);
  return owner && { prefix: ['nodes', valueAt(project, [...owner, 'id']) as string], owner };
}

/** The fields that hold values by name. */
const MAPS = ['args', 'bind', 'values', ...Object.keys(EFFECT_FIELDS)];

/** Whether a variant could change the number at a path. A formula is no number, and nor is a missing argument. */
export function isVariable(project: Project, path: Path): boolean {
  const { owner } = ownerOf(project, path) ?? {};
  if (!owner || path.at(-1) === 'expr') return false;
  const value = valueAt(project, path);
  return MAPS.includes(String(path[owner.length])) ? isNumbers(value) : !isFormula(value);
}

export function isNumbers(value: unknown): boolean {
  return [value].flat().every((each) => typeof each === 'number');
}

/** `idFor` names a list's item that has no id yet. Without it, such an item has no override. */
export function overridePath(
  project: Project,
  variant: string,
  path: Path,
  idFor?: (item: Path) => string,
): Path | undefined {
  const { prefix, owner } = ownerOf(project, path) ?? {};
  if (!prefix || !owner) return undefined;
  const steps = path.slice(owner.length).map((step, index) => {
    const item = path.slice(0, owner.length + index + 1);
    return typeof step === 'string'
      ? step
      : ((valueAt(project, [...storedPath(project, item), 'id']) as string | undefined) ??
          idFor?.(item));
  });
  return steps.every((step) => step !== undefined)
    ? ['variants', variant, ...prefix, ...steps]
    : undefined;
}

export interface Override {
  value: unknown;
  /** The variant that gives it. */
  variant: string;
  /** Where that variant has it. */
  path: Path;
}

/** A variant's own override of a number, and then those that it inherits, the one that wins first. */
export function overridesOf(project: Project, variant: string | undefined, path: Path): Override[] {
  // One use of a named curve may have a number of its own.
  const places = variant === undefined ? [] : [...new Set([path, storedPath(project, path)])];
  const steps = places
    .flatMap((place) => [overridePath(project, '', place)?.slice(2) ?? []])
    .filter(({ length }) => length > 0);
  return (steps.length > 0 ? ancestryOf(project.variants, variant!) : []).flatMap((name) =>
    steps.flatMap((inVariant) => {
      const at = ['variants', name, ...inVariant];
      const value = valueAt(project, at);
      return value === undefined ? [] : { value, variant: name, path: at };
    }),
  );
}

/** The variant's own, or else one that it inherits. */
export function overrideAt(project: Project, variant: string | undefined, path: Path): unknown {
  return overridesOf(project, variant, path)[0]?.value;
}

/** A number that a variant can change, as the base has it, with its default filled in. */
export function baseNumber(project: Project, path: Path): unknown {
  const isKey = path[0] === 'blackboard' || (path[2] === 'params' && path.at(-1) === 'default');
  if (isKey)
    return defaultValue(
      valueAt(project, path.slice(0, path[0] === 'blackboard' ? 2 : -1)) as KeyDefinition,
    );
  const key = path.at(-1) === 'range' ? inputKeyAt(project, path) : undefined;
  const stored = valueAt(project, storedPath(project, path));
  return stored ?? (key ? rangeOf(key) : fieldAt(project, path)?.default);
}

/** A named curve's number changes for every use, unless the variant has this use's apart already. */
function placeToChange(project: Project, variant: string | undefined, path: Path): Path {
  const stored = storedPath(project, path);
  if (stored === path) return path;
  const [winner] = overridesOf(project, variant, path.slice(0, CURVE_PATH_LENGTH + 1));
  return winner?.path[2] === 'decisions' ? path : stored;
}

/**
 * Sets a number in the base, or in a variant. Undefined takes a variant's own override away. A formula
 * goes to the base, and leaves the variants no number to change.
 */
export function setNumber(
  draft: Project,
  variant: string | undefined,
  given: Path,
  value: unknown,
): void {
  const path = placeToChange(draft, variant, given);
  const isNumber = value === undefined || isNumbers(value);
  if (!isNumber) dropOverrides(draft, path);
  if (variant === undefined || !isNumber || !isVariable(draft, path)) {
    // A named curve that is missing has no numbers.
    if (path[0] === 'curves' && !valueAt(draft, path.slice(0, 2))) return;
    // A consideration may leave its curve out, and a curve cannot be without a type.
    if (
      path.length === CURVE_PATH_LENGTH + 1 &&
      path.at(-2) === 'curve' &&
      !valueAt(draft, path.slice(0, -1))
    )
      setAt(draft, path.slice(0, -1), { type: 'linear' });
    return setAt(draft, path, value);
  }
  const idFor = (item: Path): string => {
    const stored = storedPath(draft, item);
    const id = itemIds(valueAt(draft, stored.slice(0, -1)) as ListItem[])[Number(item.at(-1))]!;
    setAt(draft, [...stored, 'id'], id);
    return id;
  };
  const at = overridePath(draft, variant, path, idFor)!;
  const inherited = overridesOf(draft, variant, path).find((each) => !isSamePath(each.path, at));
  const isAsBefore =
    JSON.stringify(value) === JSON.stringify(inherited?.value ?? baseNumber(draft, path));
  setAt(draft, at, isAsBefore ? undefined : value);
  dropEmptyOverrides(draft);
}

/** Of a named curve's number, those of its single uses go too. */
export function dropOverrides(draft: Project, path: Path): void {
  const uses =
    path[0] === 'curves' ? curvePlaces(draft).filter(({ name }) => name === path[1]) : [];
  const places = [path, ...uses.map((use) => [...use.path, 'curve', ...path.slice(2)])];
  for (const variant of Object.keys(draft.variants ?? {}))
    for (const place of places) setAt(draft, overridePath(draft, variant, place) ?? [], undefined);
  dropEmptyOverrides(draft);
}

/** Returns a function to find the place in the project of each number that a variant changes. */
export function placesOfOverrides(project: Project): (variant: SourceVariant) => Path[] {
  const places = indexNodes(project);
  const under = (overrides: unknown, path: Path): Path[] => {
    if (!isPlainObject(overrides)) return [path];
    const target = valueAt(project, storedPath(project, path));
    return Object.entries(overrides).flatMap(([name, part]) => {
      const step = isArray(target)
        ? target.findIndex((item) => isPlainObject(item) && item.id === name)
        : name;
      const isStray = isPlainObject(part) && name !== 'curve' && !valueAt(target, [step]);
      return isStray ? [] : under(part, [...path, step]);
    });
  };
  return ({ nodes = {}, extends: _, ...sections }) => [
    ...under(sections, []),
    ...Object.entries(nodes).flatMap(([id, part]) =>
      places.has(id) ? under(part, places.get(id)!.path) : [],
    ),
  ];
}
