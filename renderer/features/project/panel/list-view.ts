/** What the Project panel lists. Its folds are remembered on this machine. */
import { own } from '../../../../runtime/brain/format/own.js';
import type { NamedSection } from '../../../../schemas/format/names.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import { folderOf } from '../../../core/edits/folders.js';
import { usePreferences } from '../../../ui/preferences.js';

interface ListView {
  query: string;
  isOnlyUsed: boolean;
  /** By `foldKey`. */
  folded: ReadonlySet<string>;
}

export const listViewStore = editorStore<ListView>(({ document }) => ({
  query: '',
  isOnlyUsed: false,
  folded: new Set(own(usePreferences.getState().listFolds, document.state.file?.path ?? '')),
}));

export const foldKey = (section: NamedSection, folder?: string): string =>
  folder === undefined ? section : `${section}/${folder}`;

function rememberFolds(editor: Editor): void {
  const path = editor.document.state.file?.path;
  const keys = [...listViewStore(editor).getState().folded];
  if (path !== undefined)
    usePreferences.setState(({ listFolds }) => ({ listFolds: { ...listFolds, [path]: keys } }));
}

export function setFolded(editor: Editor, key: string, isFolded: boolean): void {
  const folded = new Set(listViewStore(editor).getState().folded);
  if (folded.has(key) === isFolded) return;
  folded[isFolded ? 'add' : 'delete'](key);
  listViewStore(editor).setState({ folded });
  rememberFolds(editor);
}

export function unfoldTo(editor: Editor, section: NamedSection, name: string): void {
  setFolded(editor, foldKey(section), false);
  setFolded(editor, foldKey(section, folderOf(editor.project, section, name)), false);
}

export function followListView(editor: Editor): void {
  editor.document.store.subscribe(
    ({ file }, before) => file?.path !== before.file?.path && rememberFolds(editor),
  );
  // A tree is selected with every change of its tab, which is no reason to undo a fold.
  editor.view.onSelect(({ selection }) => {
    const isFiltered = listViewStore(editor).getState().query.trim() !== '';
    if (selection.kind === 'named' && selection.section !== 'trees' && !isFiltered)
      unfoldTo(editor, selection.section, selection.name);
  });
}
