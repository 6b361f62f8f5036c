/** How a component reads the editor that it is shown in. */
import { createContext, useContext, useDeferredValue, useState } from 'react';
import { useStore } from 'zustand';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import type { Derived } from '../document/derived.js';
import {
  awaitsProblems,
  throttledProject,
  type BrokenText,
  type DocumentState,
} from '../document/document.js';
import { isCheckedLater, mayLag } from '../document/late-problems.js';
import { selectedOption } from '../document/selection.js';
import { shownAmong, variantIn, type ShownSection, type ViewState } from '../document/view.js';
import type { Editor } from './editor.js';
import type { EditorStore } from './state.js';

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  return useContext(EditorContext)!;
}

export function useEditorStore<State, Part = State>(
  store: EditorStore<State>,
  select = (state: State): Part => state as unknown as Part,
): Part {
  return useStore(store(useEditor()), select);
}

export function useDocument<Part>(select: (state: DocumentState) => Part): Part {
  return useStore(useEditor().document.store, select);
}

export function useBrokenText<Part>(select: (state: BrokenText) => Part): Part {
  return useStore(useEditor().document.brokenText, select);
}

export function useProject(): Project {
  return useDocument(throttledProject);
}

/** For what reads every node. With a large project, an edit is drawn first and this follows. */
export function useDeferredProject(): Project {
  const project = useProject();
  const isAwaited = useDocument(awaitsProblems);
  const large = isCheckedLater(project) ? project : undefined;
  const [settled, settle] = useState(large);
  if (settled !== large && !(isAwaited && settled && mayLag(settled, project))) settle(large);
  const deferred = useDeferredValue(settled);
  return (large && deferred) ?? project;
}

export function useDerived(): Derived {
  useDocument((state) => state.checked);
  return useEditor().document.derivedOf(useProject());
}

/** The value at a path. The document's schema vouches for its type. */
export function useValue<T>(path: Path): T | undefined {
  return valueAt(useProject(), path) as T | undefined;
}

export function useView<Part>(select: (state: ViewState) => Part): Part {
  return useStore(useEditor().view.store, select);
}

export function useShownName(section: ShownSection): string | undefined {
  const wanted = useView((state) => state.shown[section]);
  return useDocument((state) => shownAmong(state.history.present, section, wanted));
}

export function useActiveVariant(): string | undefined {
  const project = useProject();
  return useView((state) => variantIn(project, state));
}

/** The id of the selected option, if it is one of this decision's. */
export function useSelectedOption(decision: string): string | undefined {
  const { document } = useEditor();
  return useView(({ selection }) => {
    const selected = selectedOption(selection, document.derived);
    return selected?.decision === decision ? selected.option : undefined;
  });
}
