/** Reading and writing a number through the variant in use. */
import type { Path } from '../../../runtime/brain/format/problems.js';
import { valueAt } from '../../../schemas/format/paths.js';
import { isVariable, overrideAt, setNumber } from '../../../schemas/variants/overrides.js';
import { notify } from '../../ui/notices.js';
import type { Edit } from '../document/document.js';
import type { Editor } from '../editor/editor.js';
import { useActiveVariant, useProject } from '../editor/hooks.js';
import { newId } from '../edits/names.js';

export function settingNumbers(changes: [Path, unknown][], variant: string | undefined): Edit {
  return (draft) =>
    changes.forEach(([path, value]) => setNumber(draft, variant, path, value, newId));
}

export function writeNumber(editor: Editor, path: Path, value: unknown): void {
  editor.document.edit(settingNumbers([[path, value]], editor.view.variant));
}

export interface TunedNumber<T> {
  /** With the variant's override, if it has one. */
  value: T | undefined;
  base: T | undefined;
  /** The variant that an edit would go to. */
  goesTo: string | undefined;
  isOverridden: boolean;
}

export function useNumber<T = number>(path: Path): TunedNumber<T> {
  const project = useProject();
  const variant = useActiveVariant();
  const goesTo = variant !== undefined && isVariable(project, path) ? variant : undefined;
  const [base, override] = [valueAt(project, path), overrideAt(project, goesTo, path)] as (
    T | undefined
  )[];
  return { value: override ?? base, base, goesTo, isOverridden: override !== undefined };
}

export function tellOfBaseEdits({ document, view }: Editor): void {
  document.store.subscribe(({ history }, { history: before }) => {
    const isNewEdit = history.past.at(-1)?.project === before.present;
    if (
      isNewEdit &&
      view.variant !== undefined &&
      history.present.decisions !== before.present.decisions
    )
      notify('That changed the base, and so every variant.');
  });
}
