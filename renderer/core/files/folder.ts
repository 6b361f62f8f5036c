import { isOnDisk } from '../../../schemas/host/host.js';
import { ask, tell } from '../../ui/dialogs.js';
import type { Editor } from '../editor/editor.js';

/** The project's path, if it is in a folder. */
export function folderOwner({ document }: Editor): string | undefined {
  const { file } = document.state;
  return isOnDisk(file) ? file.path : undefined;
}

/** Offers to save a project that has none. `why` is a sentence without its full stop. */
export async function hasFolder(editor: Editor, why: string): Promise<boolean> {
  if (folderOwner(editor) !== undefined) return true;
  if (!editor.host.isDesktop) {
    await tell(
      'This project is in no folder',
      `${why}, which a browser cannot tell. Save it, then open that file with switchpoint edit or in the desktop app.`,
    );
    return false;
  }
  const answer = await ask({
    title: 'Save the project first',
    message: `${why}, and it has none yet.`,
    buttons: { save: 'Save…', cancel: 'Cancel' },
  });
  if (answer === 'save') await editor.workbench.command('file.save').run(editor);
  return folderOwner(editor) !== undefined;
}
