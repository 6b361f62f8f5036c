/** Notices when the open file changes on disk, as it does with a git pull. */
import { PROJECT_FORMAT } from '../../runtime/brain/definition.js';
import { isOnDisk } from '../../schemas/host/host.js';
import { readProject } from '../../schemas/read.js';
import { reloadDocument, useDocument } from '../document/store.js';
import { host } from '../shell/host/index.js';
import { ask, tell, useDialog } from '../ui/dialogs.js';
import { settleFocusedField } from '../ui/focus.js';
import { notify } from '../ui/notices.js';
import { hasUnsavedWork } from './drafts.js';
import { describeInText } from './names.js';
import { isSaving } from './save.js';

/** Asking works on every kind of drive, and through `switchpoint edit`. */
const LOOK_MS = 1000;

/** The revision that the designer has last been told of. */
let known: string | undefined;

/** Other programs may remove a file for a moment as they write it. */
const MISSES_WHEN_GONE = 2;
let misses = 0;

async function wantsTheirs(name: string): Promise<boolean> {
  const answer = await ask({
    title: `${name} has changed on disk`,
    message:
      'You have unsaved edits. If you load their version, Undo brings yours back. If you keep yours, saving asks before it replaces theirs.',
    buttons: { keep: 'Keep mine', load: 'Load theirs' },
  });
  return answer === 'load';
}

async function look(): Promise<void> {
  const { file } = useDocument.getState();
  const isFree = (): boolean =>
    useDocument.getState().file === file &&
    !isSaving() &&
    !useDialog.getState().open &&
    !useDocument.getState().lagging;
  if (!isOnDisk(file) || !isFree()) return;
  const revision = await host.revisionOnDisk(file.path);
  if (revision === file.revision) known = undefined;
  misses = revision === null ? misses + 1 : 0;
  if (misses === MISSES_WHEN_GONE && isFree()) {
    useDocument.setState(({ saved }) => ({ saved: { ...saved } }));
    notify(`${file.name} is no longer on disk. Save to keep it.`);
  }
  if (revision === null || revision === file.revision || revision === known) return;
  const { text, ...changed } = await host.rereadProject(file.path);
  if (!isFree()) return;
  known = changed.revision;
  const { project, problems, hasComments } = readProject(text);
  if (project?.format !== PROJECT_FORMAT)
    return tell(
      `${file.name} has changed on disk, and cannot be read`,
      'You still see it as it was. It loads once it is mended.',
      problems?.map(describeInText),
    );
  settleFocusedField();
  if (hasUnsavedWork() && !(await wantsTheirs(file.name))) return;
  reloadDocument(project, changed, hasComments);
  notify(`${file.name} changed on disk, and was loaded again.`);
}

/** Called once, as the editor starts. A host that cannot be reached says so when saving. */
export function followDisk(): void {
  setTimeout(
    () =>
      void look()
        .catch(() => undefined)
        .finally(followDisk),
    LOOK_MS,
  );
}
