/** Reading and writing a number through the variant in use. */
import type { Path } from '../../../runtime/brain/format/problems.js';
import { storedPath } from '../../../schemas/format/field-at.js';
import type { Project } from '../../../schemas/format/project.js';
import { valueAt } from '../../../schemas/format/paths.js';
import { isVariable, overridesOf, setNumber } from '../../../schemas/variants/overrides.js';
import type { Edit } from '../document/document.js';
import type { Editor } from '../editor/editor.js';
import { useActiveVariant, useProject } from '../editor/hooks.js';

export function settingNumbers(changes: [Path, unknown][], variant: string | undefined): Edit {
  return (draft) => changes.forEach(([path, value]) => setNumber(draft, variant, path, value));
}

export function writeNumber(editor: Editor, path: Path, value: unknown): void {
  editor.document.edit(settingNumbers([[path, value]], editor.view.variant));
}

export interface TunedNumber<T> {
  /** With the variant's override, its own or an inherited one. */
  value: T | undefined;
  /** Without the variant's own override. */
  base: T | undefined;
  /** The variant that `base` comes from, if not the base itself. */
  inheritedFrom: string | undefined;
  /** The variant that an edit would go to. */
  goesTo: string | undefined;
  isOverridden: boolean;
}

export function tunedNumber<T>(
  project: Project,
  variant: string | undefined,
  path: Path,
): TunedNumber<T> {
  const goesTo = variant !== undefined && isVariable(project, path) ? variant : undefined;
  const overrides = overridesOf(project, goesTo, path);
  const inherited = overrides.find((each) => each.variant !== goesTo);
  const base = (inherited?.value ?? valueAt(project, storedPath(project, path))) as T | undefined;
  return {
    value: (overrides[0]?.value as T | undefined) ?? base,
    base,
    inheritedFrom: inherited?.variant,
    goesTo,
    isOverridden: overrides.length > 0 && overrides[0] !== inherited,
  };
}

export function useNumber<T = number>(path: Path): TunedNumber<T> {
  return tunedNumber(useProject(), useActiveVariant(), path);
}
