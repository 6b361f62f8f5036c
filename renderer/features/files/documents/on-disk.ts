/** Notices when the open files change on disk, as they do with a git pull. */
import { mapValues } from 'remeda';
import { writeProject } from '../../../../schemas/files/write.js';
import { GONE, isOnDisk } from '../../../../schemas/host/host.js';
import { OWN, type SourceFile, type Target } from '../../../../schemas/libraries/source-files.js';
import type { Editor } from '../../../core/editor/editor.js';
import { listFiles } from '../../../core/files/names.js';
import { ask, tell } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import {
  diskTurns,
  filesChangedOnDisk,
  isFree,
  isInUse,
  readChanges,
  takeChanges,
  type Unreadable,
} from './disk-changes.js';

/** Polling works on every kind of drive, and through `switchpoint edit`. */
const LOOK_MS = 1000;

/** Both are by path. */
interface Memory {
  /** The unreadable revisions that the designer has been told of. */
  told: Map<string, string>;
  /** Other programs may remove a file for a moment as they write it, so one miss says nothing. */
  missed: Set<string>;
}

interface Trouble {
  unreadable: Unreadable[];
  gone: SourceFile[];
}

async function look(editor: Editor, memory: Memory): Promise<Trouble | undefined> {
  if (!isOnDisk(editor.document.state.file) || !isFree(editor)) return undefined;
  const { told, missed } = memory;
  const sightings = await filesChangedOnDisk(editor);
  const missing = sightings.flatMap(({ file, revision }) => (revision === GONE ? file : []));
  const old = sightings.filter(({ file, revision }) => told.get(file.path) === revision);
  const { versions, unreadable } = await readChanges(
    editor,
    sightings.filter((each) => each.revision !== GONE && !old.includes(each)),
  );
  if (!isFree(editor)) return undefined;
  memory.told = new Map([...old, ...unreadable].map(({ file, revision }) => [file.path, revision]));
  memory.missed = new Set(missing.map(({ path }) => path));
  const taken = takeChanges(editor, versions);
  if (taken) notify(taken.notice);
  const gone = missing.filter(({ path }) => missed.has(path));
  markGone(editor, gone, false);
  return { unreadable, gone };
}

function markGone({ document }: Editor, files: SourceFile[], isUnsaved: boolean): void {
  if (files.length === 0) return;
  document.markSaved(
    files.map(({ path, project: present }) => {
      const { project = present } = document.state.saved.files.get(path) ?? {};
      return {
        path,
        project: isUnsaved || path === OWN ? { ...project } : project,
        revision: GONE,
      };
    }),
  );
}

/** They stay loaded, with their undo steps, for when they come back. */
function leaveOut({ document }: Editor, paths: string[]): void {
  const lost: Target = { trouble: 'There is no such file.' };
  document.rewrite((joined) =>
    joined.withFiles(
      [...joined.files.values()].map((file) => ({
        ...file,
        targets: mapValues(file.targets, (each) => (paths.includes(each.path!) ? lost : each)),
      })),
    ),
  );
}

/** Save writes no library that was not edited, so whether one is put back is the designer's word. */
async function tellGone(editor: Editor, gone: SourceFile[]): Promise<void> {
  const { document, host } = editor;
  const among = (files: SourceFile[]): SourceFile[] =>
    files.filter((file) => gone.some(({ path }) => path === file.path));
  const say = (files: SourceFile[]): string =>
    `${listFiles(editor, files)} ${files.length === 1 ? 'is' : 'are'} no longer on disk`;
  const unsaved = among(document.changedFiles);
  if (unsaved.length > 0)
    notify(`${say(unsaved)}. Save to keep ${unsaved.length === 1 ? 'it' : 'them'}.`);
  const libraries = among(document.joined.libraries).filter((file) => !unsaved.includes(file));
  if (libraries.length === 0) return;
  for (const { path, project } of libraries)
    await host.keepBackup({ path, text: writeProject(project) }).catch(() => undefined);
  const answer = await ask({
    title: say(libraries),
    message:
      'If a library was moved, go on without it, and find it from the Problems panel. If it was deleted by mistake, keep it, and Save puts it back.',
    buttons: { without: 'Go on without it', keep: 'Keep it' },
  });
  if (answer === 'keep') markGone(editor, libraries, true);
  if (answer === 'without')
    leaveOut(
      editor,
      libraries.map(({ path }) => path),
    );
}

async function lookAndTell(editor: Editor, memory: Memory): Promise<void> {
  const { unreadable = [], gone = [] } =
    (await diskTurns(editor)(() => look(editor, memory))) ?? {};
  for (const { file, reasons } of unreadable.filter((each) => isInUse(editor, each.file)))
    await tell(
      `${listFiles(editor, [file])} has changed on disk, and cannot be read`,
      'You still see it as it was. It loads once it is mended.',
      reasons,
    );
  await tellGone(editor, gone);
}

export function followDisk(editor: Editor): void {
  const memory: Memory = { told: new Map(), missed: new Set() };
  function lookSoon(): void {
    if (editor.signal.aborted) return;
    // A host that cannot be reached says so when saving.
    setTimeout(
      () =>
        void lookAndTell(editor, memory)
          .catch(() => undefined)
          .finally(lookSoon),
      LOOK_MS,
    );
  }
  lookSoon();
}
