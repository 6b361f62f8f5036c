import { isOnDisk, type FileName } from '../../../schemas/host/host.js';
import { isInFolder } from '../../../schemas/host/site.js';
import { ask, tell } from '../../ui/dialogs.js';
import type { Editor } from '../editor/editor.js';
import type { PageHost } from '../editor/workbench.js';
import { attempt } from './attempt.js';
import { findLibraries } from './libraries.js';

/** The project's path, if it is in a folder. */
export function folderOwner({ document }: Editor): string | undefined {
  const { file } = document.state;
  return isInFolder(file) ? file.path : undefined;
}

/** Whether the host has dialogs that give files and folders which can be reached again. */
export const canChoosePlaces = (host: PageHost): boolean =>
  host.isDesktop || host.folders !== undefined;

/** What to use in a browser that has none. */
export const toolsForFolders = ({ isSite }: PageHost): string =>
  isSite ? 'in Chrome, Edge or the desktop app' : 'with switchpoint edit or in the desktop app';

/** For a file that the site was given by itself. Returns its path in that folder. */
export async function askForFolder(
  { folders }: PageHost,
  { name, path }: FileName,
  why: string,
): Promise<string | null> {
  const answer = await ask({
    title: `Choose the folder that holds ${name}`,
    message: `${why}, and a browser reaches only the folders that you choose. One further up, such as your game's, will do too.`,
    buttons: { choose: 'Choose the folder…', later: 'Not now' },
  });
  if (answer !== 'choose') return null;
  return attempt('The folder was not opened', () => folders!.chooseFor(path));
}

/** The open project is the same file as before, but what lies round it can be reached. */
export async function takeFolder(editor: Editor, path: string | null): Promise<void> {
  const { document, signal } = editor;
  const { file } = document.state;
  if (!file || path === null || path === file.path || signal.aborted) return;
  document.markSaved([], { ...file, path });
  await findLibraries(editor, document.joined);
}

/** Offers to save a project that has none. `why` is a sentence without its full stop. */
export async function hasFolder(editor: Editor, why: string): Promise<boolean> {
  const { document, host } = editor;
  if (folderOwner(editor) !== undefined) return true;
  if (!canChoosePlaces(host)) {
    await tell(
      'This project is in no folder',
      `${why}, which this browser cannot tell. Save it, then open that file ${toolsForFolders(host)}.`,
    );
    return false;
  }
  if (!isOnDisk(document.state.file)) {
    const answer = await ask({
      title: 'Save the project first',
      message: `${why}, and it has none yet.`,
      buttons: { save: 'Save…', cancel: 'Cancel' },
    });
    if (answer === 'save') await editor.workbench.command('file.save').run(editor);
  }
  const { file } = document.state;
  if (isOnDisk(file) && folderOwner(editor) === undefined)
    await takeFolder(editor, await askForFolder(host, file, why));
  return folderOwner(editor) !== undefined;
}

/** A browser asks anew on each visit, and after a while in the background. */
export async function permitFiles({ document, host }: Editor): Promise<void> {
  if (!isOnDisk(document.state.file)) return;
  const files = [...document.joined.files.values()];
  await host.folders?.permit(files.map((file) => document.onDisk(file).path));
}
