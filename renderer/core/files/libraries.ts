/** Brings the libraries that a project includes into its editor. */
import type { FileName } from '../../../schemas/host/host.js';
import { isInFolder } from '../../../schemas/host/site.js';
import { Joined } from '../../../schemas/libraries/joined.js';
import { loadLibraries, type Loaded, type ReadLibrary } from '../../../schemas/libraries/load.js';
import type { DocumentSource } from '../document/document.js';
import type { Editor } from '../editor/editor.js';
import type { PageHost } from '../editor/workbench.js';

function whyUnreachable({ isDesktop, isSite, folders }: PageHost): string {
  if (isDesktop) return 'The project is in no folder to look from. Save it first.';
  if (folders)
    return "The browser has not been given the project's folder. Use File › Open a folder.";
  return isSite
    ? 'This browser cannot look for it. Open the project in Chrome, Edge or the desktop app.'
    : 'A browser cannot look for it. Open the project with switchpoint edit, or in the desktop app.';
}

function readerFor(host: PageHost, file: FileName | undefined): ReadLibrary {
  return async (entry, from) => {
    if (isInFolder(file)) return host.readLibrary({ project: file.path, from, entry });
    throw new Error(whyUnreachable(host));
  };
}

/** For a project that is about to be shown. The files in `source.libraries` stay as they are. */
export async function withLibraries(
  host: PageHost,
  source: DocumentSource,
): Promise<DocumentSource> {
  const { project, file, libraries } = source;
  const start = libraries?.joined ?? Joined.alone(project, file?.name);
  const { joined, opened } = await loadLibraries(start, readerFor(host, file), [
    ...start.files.keys(),
  ]);
  const revisions = Object.fromEntries(
    [...opened].map(([path, { revision }]) => [path, revision!]),
  );
  return { ...source, libraries: { joined, revisions: { ...revisions, ...libraries?.revisions } } };
}

/** Reads what `joined` includes and does not hold yet. The document stays as it is. */
export function readLibraries(editor: Editor, joined: Joined, roots?: string[]): Promise<Loaded> {
  return loadLibraries(joined, readerFor(editor.host, editor.document.state.file), roots);
}

/** Gives every version the files that were read, so that undo neither drops nor changes them. */
export function adoptLibraries({ document }: Editor, { joined: loaded, opened }: Loaded): void {
  const revisions = [...opened.values()].flatMap(({ path, revision }) =>
    document.joined.files.has(path) ? [] : [[path, revision!] as const],
  );
  document.rewrite(
    (joined) =>
      joined.withFiles(
        [...loaded.files.values()].map((read) => {
          const held = joined.files.get(read.path);
          if (!held || held.targets === read.targets) return held ?? read;
          return { ...held, targets: { ...held.targets, ...read.targets } };
        }),
      ),
    Object.fromEntries(revisions),
  );
}

/** Loads the libraries of a version that is about to be shown. */
export async function findLibraries(editor: Editor, joined: Joined): Promise<void> {
  const loaded = await readLibraries(editor, joined);
  if (loaded.joined !== joined) adoptLibraries(editor, loaded);
}
