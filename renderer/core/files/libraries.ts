/** Brings the libraries that a project includes into its editor. */
import { isOnDisk } from '../../../schemas/host/host.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import { loadLibraries, type Loaded } from '../../../schemas/libraries/load.js';
import type { Editor } from '../editor/editor.js';

/** Reads what `joined` includes and does not hold yet. The document stays as it is. */
export function readLibraries(editor: Editor, joined: Joined, roots?: string[]): Promise<Loaded> {
  const { file } = editor.document.state;
  return loadLibraries(
    joined,
    async (entry, from) => {
      if (isOnDisk(file)) return editor.host.readLibrary({ project: file.path, from, entry });
      throw new Error('The project is in no folder to look from.');
    },
    roots,
  );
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

/** Looks for each library that is included and not loaded. */
export async function findLibraries(editor: Editor): Promise<void> {
  const { joined } = editor.document;
  const loaded = await readLibraries(editor, joined);
  if (loaded.joined !== joined && !editor.signal.aborted) adoptLibraries(editor, loaded);
}
