/** Finds the other projects of the repository that include a file, and reads them. */
import { own } from '../../../runtime/brain/format/own.js';
import { isOnDisk, type FoundProject, type FoundProjects } from '../../../schemas/host/host.js';
import { withEntries } from '../../../schemas/libraries/entries.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import type { Loaded } from '../../../schemas/libraries/load.js';
import { OWN, type Target } from '../../../schemas/libraries/source-files.js';
import { includersOf } from '../../../schemas/libraries/users.js';
import type { Editor } from '../editor/editor.js';
import { editorStore, perEditor } from '../editor/state.js';
import { adoptLibraries, readLibraries } from '../files/libraries.js';

/** Nobody waits for a search that took longer than this the last time. */
const QUICK_MS = 250;

const NONE: FoundProjects = { projects: [], isCutShort: false };

/** What the latest search found. */
export const repositoryStore = editorStore<FoundProjects>(() => NONE);

const searchOf = perEditor(
  (): { path?: string; running?: Promise<void>; isSlow?: boolean } => ({}),
);

/** A search that fails counts as cut short. */
export function searchRepository(editor: Editor): Promise<void> {
  const [search, { file }] = [searchOf(editor), editor.document.state];
  if (!isOnDisk(file)) return Promise.resolve();
  if (search.running && search.path === file.path) return search.running;
  async function run(path: string): Promise<void> {
    const start = performance.now();
    const found = await editor.host.findProjects(path).catch(() => ({ ...NONE, isCutShort: true }));
    if (search.path !== path) return;
    [search.running, search.isSlow] = [undefined, performance.now() - start > QUICK_MS];
    repositoryStore(editor).setState(found);
  }
  search.path = file.path;
  return (search.running = run(file.path));
}

/** In a large repository it does not wait, and the last result serves meanwhile. */
export async function searchDone(editor: Editor): Promise<void> {
  const { running, isSlow } = searchOf(editor);
  if (!isSlow) await running;
}

export function refreshRepository(editor: Editor): Promise<void> {
  void searchRepository(editor);
  return searchDone(editor);
}

/** Of the projects that are no part of `joined`, those that include one of the files at `paths`. */
export function usersOf(editor: Editor, joined: Joined, paths: string[]): FoundProject[] {
  return includersOf(repositoryStore(editor).getState().projects, paths).filter(
    ({ path }) => !joined.reaches(joined.root, path),
  );
}

/** Reads projects that are not included, by the way to each from the open one's folder. */
export async function readProjects(
  editor: Editor,
  joined: Joined,
  names: string[],
): Promise<Loaded & { targets: Target[] }> {
  const loaded = await readLibraries(
    editor,
    withEntries(joined, OWN, () => names),
  );
  const targets = names.map((name) => own(loaded.joined.own.targets, name)!);
  return { ...loaded, joined: loaded.joined.withFiles([joined.own]), targets };
}

export interface Users extends Loaded {
  /** Of those that were read. */
  paths: string[];
  /** How many could not be read. */
  unread: number;
  /** A line for each thing that could not be looked into. */
  doubts: string[];
}

export const CUT_SHORT =
  'The repository could not be searched whole, so further projects may use it.';

/** The document stays as it is. Those that it holds already are taken as it has them. */
export async function readUsers(editor: Editor, joined: Joined, changed: string[]): Promise<Users> {
  const names = usersOf(editor, joined, changed).map(({ name }) => name);
  const { targets, ...loaded } = await readProjects(editor, joined, names);
  const doubts = targets.flatMap(({ trouble }, index) =>
    trouble === undefined ? [] : `${names[index]} may use it too, but cannot be read. ${trouble}`,
  );
  const unread = doubts.length;
  if (repositoryStore(editor).getState().isCutShort) doubts.push(CUT_SHORT);
  return { ...loaded, paths: targets.flatMap(({ path }) => path ?? []), unread, doubts };
}

/** Gives the document those of the files that were read which are at `paths`, and their libraries. */
export function adoptProjects(editor: Editor, loaded: Loaded, paths: string[]): void {
  const { joined: held } = editor.document;
  const files = paths.flatMap((path) => {
    const view = loaded.joined.from(path);
    return held.files.has(path) ? [] : [view.own, ...view.libraries];
  });
  const fresh = files.filter(({ path }) => !held.files.has(path));
  if (fresh.length === 0) return;
  const opened = new Map(fresh.map(({ path }) => [path, loaded.opened.get(path)!]));
  adoptLibraries(editor, { ...loaded, joined: held.withFiles(fresh), opened });
}
