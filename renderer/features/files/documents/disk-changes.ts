/** Takes what others have done to the open files into the document. */
import { sumBy } from 'remeda';
import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { readProject } from '../../../../schemas/files/read.js';
import { writeProject } from '../../../../schemas/files/write.js';
import type { Project } from '../../../../schemas/format/project.js';
import { takingTurns } from '../../../../schemas/host/turns.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { OWN, type SourceFile } from '../../../../schemas/libraries/source-files.js';
import { mergeProjects } from '../../../../schemas/merge/index.js';
import { takeTypedText } from '../../../core/commands/typed-text.js';
import type { Editor } from '../../../core/editor/editor.js';
import { perEditor } from '../../../core/editor/state.js';
import { emptyProject, type StoredVersion } from '../../../core/document/document.js';
import { findLibraries } from '../../../core/files/libraries.js';
import { describeInText, listFiles } from '../../../core/files/names.js';
import { useDialog } from '../../../ui/dialogs.js';

/** Saves and looks at the disk take turns, or one would take another's write for someone else's. */
export const diskTurns = perEditor(takingTurns);

/** A drag or a question is about the version that it began with. */
export function isFree({ document, signal }: Editor): boolean {
  return !signal.aborted && !useDialog.getState().open && !document.state.throttled;
}

export interface Sighting {
  file: SourceFile;
  revision: string;
}

interface DiskVersion extends StoredVersion {
  hasMarkers?: true;
}

export interface Unreadable extends Sighting {
  reasons: string[];
}

export interface Taken {
  /** For the designer. */
  notice: string;
  hasNewConflicts: boolean;
}

/** The files that are no longer as they were read or saved, those that are gone too. */
export async function filesChangedOnDisk({ document, host }: Editor): Promise<Sighting[]> {
  const files = [...document.joined.files.values()];
  const known = files.map((file) => document.onDisk(file));
  const revisions = await host.revisionsOnDisk(known.map(({ path }) => path));
  return files.flatMap((file, index) =>
    revisions[index] === known[index]!.revision ? [] : { file, revision: revisions[index]! },
  );
}

/** Also loads the libraries that they now include, so that none is missed for a moment. */
export async function readChanges(
  editor: Editor,
  sightings: Sighting[],
): Promise<{ versions: DiskVersion[]; unreadable: Unreadable[] }> {
  const { document, host } = editor;
  const [versions, unreadable]: [DiskVersion[], Unreadable[]] = [[], []];
  for (const { file, revision } of sightings) {
    const reread = await host.rereadProject(document.onDisk(file).path).catch(messageOf);
    if (typeof reread === 'string') {
      unreadable.push({ file, revision, reasons: [reread] });
      continue;
    }
    const { project, problems, hasMarkers } = readProject(reread.text);
    if (project?.format === PROJECT_FORMAT)
      versions.push({ path: file.path, project, revision: reread.revision!, hasMarkers });
    else {
      const reasons = problems?.map(describeInText) ?? ['It is an exported brain.'];
      unreadable.push({ file, revision: reread.revision!, reasons });
    }
  }
  if (versions.length > 0)
    await findLibraries(
      editor,
      document.joined.withProjects(versions.map(({ path, project }) => [path, project])),
    );
  return { versions, unreadable };
}

export const isSameText = (one: Project, other: Project): boolean =>
  one === other || writeProject(one) === writeProject(other);

/** Stands for a saved version that is not known. A merge then makes each difference a conflict. */
export const UNKNOWN: Project = Object.freeze(emptyProject());

/** Returns a function that gives any version of a file the change from `base` to `theirs`. */
function bringing(base: Project, theirs: Project): (ours: Project) => Project {
  const results = new WeakMap([[base, theirs]]);
  function merge(ours: Project): Project {
    if (isSameText(ours, base) || isSameText(ours, theirs)) return theirs;
    const merged = mergeProjects(base === UNKNOWN ? undefined : base, ours, theirs);
    return isSameText(merged, theirs) ? theirs : merged;
  }
  return (ours) => {
    if (!results.has(ours)) results.set(ours, merge(ours));
    return results.get(ours)!;
  };
}

/** Every undo step gets their change too, so that no undo and save can take it back. */
function mergeIn({ document }: Editor, versions: StoredVersion[]): void {
  const { files } = document.state.saved;
  const changes = versions.map(({ path, project }) => ({
    path,
    bring: bringing(files.get(path)?.project ?? UNKNOWN, project),
  }));
  document.rewrite((joined) =>
    joined.withProjects(
      changes.flatMap(({ path, bring }): [string, Project][] => {
        const file = joined.files.get(path);
        return file ? [[path, bring(file.project)]] : [];
      }),
    ),
  );
}

/** Others, such as a library that is no longer included, are kept up to date for undo alone. */
export function isInUse({ document }: Editor, { path }: SourceFile): boolean {
  return (
    document.joined.reaches(OWN, path) || document.changedFiles.some((file) => file.path === path)
  );
}

const conflictsIn = ({ files }: Joined, path: string): number =>
  files.get(path)!.project.conflicts?.length ?? 0;

export function takeChanges(editor: Editor, all: DiskVersion[]): Taken | undefined {
  if (all.length === 0) return undefined;
  takeTypedText(editor);
  const { document, host } = editor;
  const { joined, changedFiles, isUnsaved } = document;
  const fileOf = ({ path }: StoredVersion): SourceFile => joined.files.get(path)!;
  // What is on disk may be what the designer has, or had, in another layout.
  const known = all.map((version) =>
    [joined, document.state.saved]
      .map(({ files }) => files.get(version.path)?.project)
      .find((project) => project && isSameText(project, version.project)),
  );
  const news = all.filter((_, index) => !known[index]);
  const edited = news.map(fileOf).filter((file) => changedFiles.includes(file));
  // The merge loses nothing, so it need not wait for these.
  for (const file of edited)
    void host
      .keepBackup({ path: document.onDisk(file).path, text: writeProject(file.project) })
      .catch(() => undefined);
  const isStep = !isUnsaved && news.length === 1 && news[0]!.path === OWN;
  if (isStep) document.reload(news[0]!.project);
  else if (news.length > 0) mergeIn(editor, news);
  document.markSaved(
    all.map(({ path, project: read, revision, hasMarkers }, index) => {
      const project = known[index] ?? read;
      // With git's markers merged away it differs from its file. A library waits for an edit.
      return { path, revision, project: hasMarkers && path === OWN ? { ...project } : project };
    }),
  );

  const told = news.map(fileOf).filter((file) => isInUse(editor, file));
  if (told.length === 0) return undefined;
  const added = sumBy(told, ({ path }) =>
    Math.max(0, conflictsIn(document.joined, path) - conflictsIn(joined, path)),
  );
  const notice = [
    `${listFiles(editor, told)} changed on disk, and ${told.length === 1 ? 'was' : 'were'}`,
    edited.length > 0 ? 'merged with your edits.' : 'loaded again.',
    added > 0 &&
      `Settle ${added === 1 ? 'the conflict' : `the ${added} conflicts`} in the Conflicts panel.`,
    document.hasBrokenText ? 'Your JSON text stays as you typed it.' : isStep && 'Undo goes back.',
  ];
  return { notice: notice.filter(Boolean).join(' '), hasNewConflicts: added > 0 };
}
