import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { FACTS } from '../../../runtime/design-time/sandbox/facts/index.js';
import type { Project } from '../../../schemas/format/project.js';

/** Whether a path leads to a list's field that the list's sandbox fact fills in. */
export function isFilledBySandbox(
  { bindings }: Project,
  [section, list, part, field]: Path,
): boolean {
  const fact = section === 'blackboard' && own(bindings?.keys, String(list))?.fact;
  return Boolean(fact && part === 'fields' && own(FACTS[fact].fields, String(field)));
}

/** Why renaming the field at a path would change the run, if it would. */
export function fieldRenameRefusal(project: Project, path: Path): string | undefined {
  if (path.at(-2) === 'fields' && path.at(-1) === 'id')
    return 'Records are told apart by this name.';
  return isFilledBySandbox(project, path)
    ? "The sandbox fills this field by its name. Remove the list's binding to rename it."
    : undefined;
}
