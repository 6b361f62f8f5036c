/** Choosing a library's file, among those of the repository or as a new one. */
import { FilePlus, FolderOpen, Library } from 'lucide-react';
import { fileOf, newEntryRefusal, PROJECT_SUFFIX } from '../../../schemas/libraries/entries.js';
import { OWN } from '../../../schemas/libraries/source-files.js';
import { includersOf } from '../../../schemas/libraries/users.js';
import type { Editor } from '../../core/editor/editor.js';
import { attempt } from '../../core/files/attempt.js';
import { folderOwner, hasFolder } from '../../core/files/folder.js';
import { refreshRepository, repositoryStore } from '../../core/losses/users.js';
import { askForName, pick, type PickerItem } from '../../ui/dialogs.js';
import { bestMatches } from '../../ui/matching.js';

export const canHaveLibraries = (editor: Editor): Promise<boolean> =>
  hasFolder(editor, "Libraries are found from the project's folder");

/** Returns the entry of `include` for a file that is not there yet. */
export async function askForNewFile(editor: Editor, initial: string): Promise<string | undefined> {
  const { projects } = repositoryStore(editor).getState();
  const entryOf = (name: string): string =>
    name.replaceAll('\\', '/').replace(/(\.switchpoint)?(\.json)?$/i, PROJECT_SUFFIX);
  const isTaken = (entry: string): boolean =>
    projects.some(({ name }) => name.toLowerCase() === entry.toLowerCase());
  const answer = await askForName({
    title: 'New library',
    help: `Its file, from this project's folder. ${PROJECT_SUFFIX} is added to the name.`,
    initial,
    confirm: 'Create',
    refusal: (name) =>
      newEntryRefusal(entryOf(name)) ??
      (isTaken(entryOf(name)) ? 'That file exists already.' : undefined),
  });
  return answer && entryOf(answer.name);
}

export async function createFile(editor: Editor, entry: string): Promise<boolean> {
  const project = folderOwner(editor)!;
  const done = await attempt('The library was not created', async () => {
    await editor.host.createLibrary({ project, entry });
    return true;
  });
  return done !== null;
}

export function newFileItem(run: () => Promise<void>): PickerItem {
  return { title: 'New library…', detail: 'An empty file', icon: FilePlus, run: () => void run() };
}

interface Choosing {
  title: string;
  /** Files of this name come first. */
  like?: string;
  /** The paths of those that are not offered. */
  except?: string[];
  more?: PickerItem[];
  /** Takes the way to the file from the project's folder. */
  onChosen: (name: string) => Promise<void>;
}

export async function chooseProject(editor: Editor, choosing: Choosing): Promise<void> {
  const { title, like, except = [], more = [], onChosen } = choosing;
  await refreshRepository(editor);
  const { projects, isCutShort } = repositoryStore(editor).getState();
  const users = new Set(includersOf(projects, [OWN]));
  const included = new Set(projects.flatMap(({ includes }) => includes));
  const rank = ({ name, path }: (typeof projects)[number]): number =>
    fileOf(name).toLowerCase() === fileOf(like ?? '').toLowerCase()
      ? 0
      : included.has(path)
        ? 1
        : 2;
  const found = projects
    .filter(({ path }) => !except.includes(path))
    .toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name))
    .map((project) => ({
      title: project.name,
      detail: users.has(project)
        ? 'Includes this project'
        : ['Has the same name', 'A library', undefined][rank(project)],
      icon: Library,
      run: () => void onChosen(project.name),
    }));
  async function browse(): Promise<void> {
    const name = await attempt('No file was chosen', () =>
      editor.host.chooseLibrary(folderOwner(editor)!),
    );
    if (name !== null) await onChosen(name);
  }
  const others = editor.host.isDesktop
    ? [
        {
          title: 'Browse…',
          detail: 'A project anywhere',
          icon: FolderOpen,
          run: () => void browse(),
        },
      ]
    : [];
  if (editor.signal.aborted) return;
  pick({
    title,
    placeholder: `${title}: ${isCutShort ? 'not every project of the repository was found' : 'the projects of this repository'}`,
    items: (query) =>
      like === undefined && query.trim() === ''
        ? [...more, ...others, ...found]
        : [...bestMatches(found, query), ...more, ...others],
  });
}
