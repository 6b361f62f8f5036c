/** Decides what each name in a clip means in the project that it is pasted into. */
import { isPlainObject } from 'remeda';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { rangeOf } from '../../../runtime/brain/format/values.js';
import { CARRIED_SECTIONS, type CarriedSection, type Clip } from '../../../schemas/files/clip.js';
import { valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { renameInProject } from '../../../schemas/names/rename.js';
import { BUILT_IN_NAMES } from '../../../schemas/names/table.js';
import { usesOf } from '../../../schemas/names/uses.js';
import { namesTaken } from './named.js';
import { freeName } from './names.js';

export interface Declared {
  section: CarriedSection;
  name: string;
}

/** A value as text for comparing, ignoring notes, ids and the order of fields. */
function comparableText(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (!isPlainObject(part)) return part;
    const isIdIncidental = 'type' in part || 'input' in part || 'to' in part || 'y' in part;
    const fields = Object.entries(part).filter(
      ([name]) => name !== 'note' && !(isIdIncidental && name === 'id'),
    );
    return Object.fromEntries(fields.sort(([a], [b]) => a.localeCompare(b)));
  });
}

/** A test against 0.25 means something else on a key that runs to 100. */
function meaningOfKey(key: KeyDefinition): string {
  return comparableText([key.type, rangeOf(key), key.values, key.fields, key.of]);
}

function canStandIn(section: CarriedSection, present: unknown, brought: unknown): boolean {
  if (section === 'blackboard')
    return meaningOfKey(present as KeyDefinition) === meaningOfKey(brought as KeyDefinition);
  if (section === 'decisions' || section === 'trees' || section === 'curves')
    return comparableText(present) === comparableText(brought);
  const params = (valueAt(brought, ['params']) ?? {}) as Record<string, KeyDefinition>;
  return Object.entries(params).every(
    ([name, { type }]) => valueAt(present, ['params', name, 'type']) === type,
  );
}

/**
 * Renames, in `brought`, whatever differs from the project's thing of that name, and gives all that
 * must be declared. With `isOwn` the clip came from this project, and its names hold as they are.
 */
export function mergeNames(
  target: Project,
  tree: string,
  clip: Clip,
  brought: Project,
  isOwn: boolean,
): Declared[] {
  function presentAs({ section, name }: Declared): unknown {
    // The tree's parameter can serve the pasted nodes, but no subtree or decision that comes along.
    const isLocal =
      section === 'blackboard' &&
      usesOf(brought, [section], name).every(({ path }) =>
        ['editor', 'bindings', 'variants'].includes(path[0] as string),
      );
    return (
      (isLocal && valueAt(target, ['trees', tree, 'params', name])) ||
      valueAt(target, [section, name])
    );
  }

  const all = CARRIED_SECTIONS.flatMap((section) =>
    Object.keys(clip[section] ?? {}).map((name) => ({ section, name })),
  );
  const clashes = (each: Declared): boolean => {
    const present = presentAs(each);
    const hidesBuiltIn = each.section === 'blackboard' && BUILT_IN_NAMES.includes(each.name);
    if (!isOwn && hidesBuiltIn && present === undefined) return true;
    return (
      !isOwn &&
      present !== undefined &&
      !canStandIn(each.section, present, valueAt(brought, [each.section, each.name]))
    );
  };
  // One new name can make another thing differ, such as a tree that runs the renamed one.
  for (let clash = all.find(clashes); clash; clash = all.find(clashes)) {
    const { section, name } = clash;
    clash.name = freeName(name, [
      ...namesTaken(target, [section]),
      ...namesTaken(brought, [section]),
    ]);
    renameInProject(brought, { scope: [section], from: name, to: clash.name });
  }
  return all.filter((each) => presentAs(each) === undefined);
}
