/** Between a number's place in a project and its override in a variant, which goes by ids. */
import { isArray, isPlainObject } from 'remeda';
import type { KeyDefinition, VariantDefinition } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { defaultValue, rangeOf } from '../../runtime/brain/format/values.js';
import { fieldAt, inputKeyAt } from '../format/field-at.js';
import { listNodes } from '../format/node-places.js';
import { setAt, startsWith, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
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
  if (section === 'decisions' || (section === 'blackboard' && field === 'default'))
    return { prefix: [section, name], owner: path.slice(0, 2) };
  const owner = nodePathIn(project, path);
  return owner && { prefix: ['nodes', valueAt(project, [...owner, 'id']) as string], owner };
}

/** Whether a variant could change the number at a path. Arguments and a set node's values are formulas. */
export function isVariable(project: Project, path: Path): boolean {
  const { owner } = ownerOf(project, path) ?? {};
  return owner !== undefined && !['args', 'bind', 'values'].includes(String(path[owner.length]));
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
      : ((valueAt(project, [...item, 'id']) as string | undefined) ?? idFor?.(item));
  });
  return steps.every((step) => step !== undefined)
    ? ['variants', variant, ...prefix, ...steps]
    : undefined;
}

export function overrideAt(project: Project, variant: string | undefined, path: Path): unknown {
  const at = variant === undefined ? undefined : overridePath(project, variant, path);
  return at && valueAt(project, at);
}

/** A number that a variant can change, as the base has it, with its default filled in. */
export function baseNumber(project: Project, path: Path): unknown {
  if (path[0] === 'blackboard')
    return defaultValue(valueAt(project, path.slice(0, 2)) as KeyDefinition);
  const key = path.at(-1) === 'range' ? inputKeyAt(project, path) : undefined;
  return valueAt(project, path) ?? (key ? rangeOf(key) : fieldAt(project, path)?.default);
}

/** Sets a number in the base, or in a variant. Undefined takes a variant's override away. */
export function setNumber(
  draft: Project,
  variant: string | undefined,
  path: Path,
  value: unknown,
  newId: () => string,
): void {
  if (variant === undefined || !isVariable(draft, path)) {
    // A consideration may leave its curve out, and a curve cannot be without a type.
    if (path.at(-2) === 'curve' && !valueAt(draft, path.slice(0, -1)))
      setAt(draft, path.slice(0, -1), { type: 'linear' });
    return setAt(draft, path, value);
  }
  const idFor = (item: Path): string => {
    const id = newId();
    setAt(draft, [...item, 'id'], id);
    return id;
  };
  const isAsBase = JSON.stringify(value) === JSON.stringify(baseNumber(draft, path));
  setAt(draft, overridePath(draft, variant, path, idFor)!, isAsBase ? undefined : value);
  dropEmptyOverrides(draft);
}

export function dropOverrides(draft: Project, path: Path): void {
  for (const variant of Object.keys(draft.variants ?? {}))
    setAt(draft, overridePath(draft, variant, path) ?? [], undefined);
  dropEmptyOverrides(draft);
}

/** Returns a function to find the place in the project of each number that a variant changes. */
export function placesOfOverrides(project: Project): (variant: VariantDefinition) => Path[] {
  const nodePaths = new Map(listNodes(project).map(({ id, path }) => [id, path]));
  const under = (overrides: unknown, path: Path): Path[] => {
    if (!isPlainObject(overrides)) return [path];
    const target = valueAt(project, path);
    return Object.entries(overrides).flatMap(([name, part]) => {
      const step = isArray(target)
        ? target.findIndex((item) => isPlainObject(item) && item.id === name)
        : name;
      const isStray = isPlainObject(part) && name !== 'curve' && !valueAt(target, [step]);
      return isStray ? [] : under(part, [...path, step]);
    });
  };
  return ({ nodes = {}, ...sections }) => [
    ...under(sections, []),
    ...Object.entries(nodes).flatMap(([id, part]) =>
      nodePaths.has(id) ? under(part, nodePaths.get(id)!) : [],
    ),
  ];
}

/** The place in the project of every number that some variant changes. */
export function overriddenPaths(project: Project): Path[] {
  const paths = Object.values(project.variants ?? {}).flatMap(placesOfOverrides(project));
  return [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
}
