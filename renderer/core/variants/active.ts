/** The variant that the chart, the solver and the sandbox use, and that edited numbers go to. */
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { isVariable, overrideAt, setNumber } from '../../../schemas/variants/overrides.js';
import { notify } from '../../ui/notices.js';
import { currentProject, edit, useDocument, useProject, type Edit } from '../document/document.js';
import { useView } from '../document/view.js';
import { newId } from '../edits/names.js';

function existing({ variants }: Project, name: string | undefined): string | undefined {
  return name !== undefined && own(variants, name) ? name : undefined;
}

/** Nothing stands for the base. */
export function activeVariant(): string | undefined {
  return existing(currentProject(), useView.getState().shown.variants);
}

export function useActiveVariant(): string | undefined {
  return existing(
    useProject(),
    useView((state) => state.shown.variants),
  );
}

export function pickVariant(variants: string | undefined): void {
  useView.setState(({ shown }) => ({ shown: { ...shown, variants } }));
}

export function settingNumbers(changes: [Path, unknown][], variant: string | undefined): Edit {
  return (draft) =>
    changes.forEach(([path, value]) => setNumber(draft, variant, path, value, newId));
}

export function writeNumber(path: Path, value: unknown): void {
  edit(settingNumbers([[path, value]], activeVariant()));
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

useDocument.subscribe(({ history }, { history: before }) => {
  const isNewEdit = history.past.at(-1) === before.present;
  if (
    isNewEdit &&
    activeVariant() !== undefined &&
    history.present.decisions !== before.present.decisions
  )
    notify('That changed the base, and so every variant.');
});
