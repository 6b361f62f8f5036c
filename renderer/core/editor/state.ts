/** How a feature keeps state without a module holding it. */
import { createStore, type StoreApi } from 'zustand';
import type { Editor } from './editor.js';
import type { Workbench } from './workbench.js';

export type EditorStore<State> = (editor: Editor) => StoreApi<State>;

/** One for each open project, made when first asked for. */
export function perEditor<T>(create: (editor: Editor) => T): (editor: Editor) => T {
  return (editor) => editor.own(create);
}

/** One for the window, for what outlasts a project, such as the clipboard. */
export function perWorkbench<T>(create: (workbench: Workbench) => T): (editor: Editor) => T {
  return ({ workbench }) => workbench.own(create);
}

export function editorStore<State>(initial: (editor: Editor) => State): EditorStore<State> {
  return perEditor((editor) => createStore(() => initial(editor)));
}

export function workbenchStore<State>(initial: () => State): EditorStore<State> {
  return perWorkbench(() => createStore(initial));
}
