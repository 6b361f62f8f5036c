/** Asks which folder a thing goes to, and what a folder is called. */
import { Folder, FolderMinus, FolderPlus } from 'lucide-react';
import type { NamedSection } from '../../../../schemas/format/names.js';
import type { Editor } from '../../../core/editor/editor.js';
import { folderOf, foldersAmong, putInFolder } from '../../../core/edits/folders.js';
import { askForName, pick, type PickerItem } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';
import { foldKey, listViewStore, setFolded, unfoldTo } from './list-view.js';

const HELP = 'A folder groups things in the Project panel, for the whole team. No name changes.';

const readsAlike = (one: string, other: string): boolean =>
  one.trim().toLowerCase() === other.trim().toLowerCase();

export function moveToFolder(
  editor: Editor,
  section: NamedSection,
  names: string[],
  folder: string | undefined,
): void {
  editor.document.edit((draft) => putInFolder(draft, section, names, folder));
}

function refusalAmong(taken: string[]): (name: string) => string | undefined {
  return (name) => {
    if (name.trim() === '') return 'Type a name.';
    const twin = taken.find((each) => readsAlike(each, name));
    return twin && `There is a folder ${twin} already.`;
  };
}

export function askForFolder(editor: Editor, section: NamedSection, name: string): void {
  const present = folderOf(editor.project, section, name);
  const folders = foldersAmong(editor.project, section).map(([folder]) => folder);
  function move(folder: string | undefined): void {
    moveToFolder(editor, section, [name], folder);
    unfoldTo(editor, section, name);
  }
  async function askForNew(): Promise<void> {
    const refusal = refusalAmong(folders);
    const answer = await askForName({ title: 'New folder', help: HELP, refusal });
    if (answer) move(answer.name.trim());
  }
  const known: PickerItem[] = [
    ...folders.map((title) => ({ title, icon: Folder, run: () => move(title) })),
    ...(present ? [{ title: 'No folder', icon: FolderMinus, run: () => move(undefined) }] : []),
  ];
  function fresh(typed: string): PickerItem[] {
    if (folders.some((each) => readsAlike(each, typed))) return [];
    return typed === ''
      ? [{ title: 'New folder…', icon: FolderPlus, run: () => void askForNew() }]
      : [{ title: `New folder "${typed}"`, icon: FolderPlus, run: () => move(typed) }];
  }
  pick({
    title: 'Move to a folder',
    placeholder: `Choose a folder for ${name}, or type a new one`,
    items: (query) => [...bestMatches(known, query), ...fresh(query.trim())],
  });
}

/** `names` are all that it holds. */
export async function renameFolder(
  editor: Editor,
  section: NamedSection,
  folder: string,
  names: string[],
): Promise<void> {
  const others = foldersAmong(editor.project, section).flatMap(([each]) =>
    each === folder ? [] : each,
  );
  const answer = await askForName({
    title: 'Rename folder',
    help: HELP,
    initial: folder,
    confirm: 'Rename',
    refusal: refusalAmong(others),
  });
  if (!answer) return;
  const to = answer.name.trim();
  const isFolded = listViewStore(editor).getState().folded.has(foldKey(section, folder));
  setFolded(editor, foldKey(section, to), isFolded);
  moveToFolder(editor, section, names, to);
}
