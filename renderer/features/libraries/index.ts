/** Including other projects, and moving things between them. */
import type { Feature } from '../../core/editor/feature.js';
import { searchRepository } from '../../core/losses/users.js';
import { ADD_COMMAND, MOVE_COMMAND } from './commands.js';
import { libraryFixes } from './fixes.js';

export { LibrariesForm, MoveButton } from './InspectorParts.js';
export { LibraryList } from './LibraryList.js';

export const LIBRARIES: Feature = {
  menus: { Edit: [[ADD_COMMAND, MOVE_COMMAND]] },
  fixes: libraryFixes,
  attach(editor) {
    void searchRepository(editor);
    editor.document.store.subscribe(({ file }, before) => {
      if (file?.path !== before.file?.path) void searchRepository(editor);
    });
  },
  // Other projects change while the designer is elsewhere, as in git.
  start: (workbench) =>
    window.addEventListener('focus', () => void searchRepository(workbench.editor)),
};
