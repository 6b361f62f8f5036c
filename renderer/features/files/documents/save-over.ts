/** Writes the changed files where they are. */
import { writeProject } from '../../../../schemas/files/write.js';
import { GONE, type SavedFile } from '../../../../schemas/host/host.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { OWN, type SourceFile } from '../../../../schemas/libraries/source-files.js';
import type { Editor } from '../../../core/editor/editor.js';
import { listFiles } from '../../../core/files/names.js';
import { ask } from '../../../ui/dialogs.js';
import {
  filesChangedOnDisk,
  isSameText,
  readChanges,
  takeChanges,
  type Unreadable,
} from './disk-changes.js';
import { draftKeeper, hasLooseText } from './drafts.js';

export interface Written {
  /** The version that was saved. The designer may have gone on editing meanwhile. */
  joined: Joined;
  files: SourceFile[];
  saved: SavedFile[];
  /** What the notice adds, such as that someone else's change was merged in. */
  remark?: string;
}

/** A library whose edits cancel out keeps every byte. With no edit at all, it is the project. */
function filesToWrite({ document }: Editor): SourceFile[] {
  const files = document.changedFiles.filter((file) => {
    const saved = document.state.saved.files.get(file.path);
    return (
      file.path === OWN ||
      !saved ||
      document.onDisk(file).revision === GONE ||
      !isSameText(file.project, saved.project)
    );
  });
  return files.length > 0 ? files : [document.joined.own];
}

/** Comes first, since a window with nothing unsaved may be closed at once. */
export async function forgetDraftOf(editor: Editor, saved: Joined): Promise<void> {
  if (saved === editor.document.joined && !hasLooseText(editor)) await draftKeeper(editor).forget();
}

/** Gives null if a file has changed on disk, unless to a revision that is among `replaced`. */
export async function writeChanged(
  editor: Editor,
  replaced: Unreadable[] = [],
): Promise<Written | null> {
  const { document, host } = editor;
  const { joined, changedFiles } = document;
  const files = filesToWrite(editor);
  const saved = await host.saveProjects(
    files.map((file) => {
      const { path, revision } = document.onDisk(file);
      const theirs = replaced.find((each) => each.file.path === file.path);
      const text = writeProject(file.project);
      return { path, text, revision: theirs?.revision ?? revision, isTheirs: theirs !== undefined };
    }),
  );
  if (!saved) return null;
  // Once another project is open, the recovery draft is its own.
  if (!editor.signal.aborted) await forgetDraftOf(editor, joined);
  document.markSaved(
    [...new Set([...files, ...changedFiles])].map((file) => ({
      ...file,
      revision: saved[files.indexOf(file)]?.revision ?? document.onDisk(file).revision,
    })),
  );
  return { joined, files, saved };
}

function askAboutUnreadable(
  editor: Editor,
  { file, reasons }: Unreadable,
): Promise<string | undefined> {
  return ask<string>({
    title: `${listFiles(editor, [file])} has changed on disk, and cannot be read`,
    message:
      'Saving over it would undo what someone else did. If you do, their version is kept as a backup.',
    details: reasons,
    buttons: {
      cancel: 'Cancel',
      ...(file.path === OWN && { copy: 'Save mine as…' }),
      replace: 'Replace theirs',
    },
  });
}

const MOST_TRIES = 5;

/** First takes in what others have saved. Gives 'copy' if the designer would rather save one. */
export async function saveOver(editor: Editor): Promise<Written | 'copy' | null> {
  let remark: string | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const sightings = (await filesChangedOnDisk(editor)).filter(
      ({ revision }) => revision !== GONE,
    );
    const { versions, unreadable } = await readChanges(editor, sightings);
    const taken = takeChanges(editor, versions);
    if (taken?.hasNewConflicts) throw new Error(taken.notice);
    remark = taken?.notice ?? remark;
    const paths = new Set(filesToWrite(editor).map(({ path }) => path));
    const inTheWay = unreadable.filter(({ file }) => paths.has(file.path));
    for (const each of inTheWay) {
      const answer = await askAboutUnreadable(editor, each);
      if (answer !== 'replace') return answer === 'copy' ? answer : null;
    }
    const written = await writeChanged(editor, inTheWay);
    if (written) return { ...written, remark };
  }
  throw new Error(
    `Another program keeps changing ${listFiles(editor, filesToWrite(editor))}. Try again in a moment.`,
  );
}
