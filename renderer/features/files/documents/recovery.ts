/** Getting back unsaved work. */
import { pick } from 'remeda';
import { layOutJson } from '../../../../schemas/files/json-layout.js';
import type { LocatedProblem } from '../../../../schemas/files/locate.js';
import { readProject } from '../../../../schemas/files/read.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { Draft } from '../../../../schemas/host/draft.js';
import { GONE, isOnDisk } from '../../../../schemas/host/host.js';
import { Joined } from '../../../../schemas/libraries/joined.js';
import { OWN, type SourceFile } from '../../../../schemas/libraries/source-files.js';
import type { DocumentSource } from '../../../core/document/document.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { withLibraries } from '../../../core/files/libraries.js';
import { describeTime } from '../../../core/files/names.js';
import { ask } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { UNKNOWN } from './disk-changes.js';
import { draftKeeper } from './drafts.js';
import { mayLeave } from './save.js';
import { isFromNewerVersion, refuseFile, showBrokenText, showProject } from './show.js';
import { restoreTypedText } from './typed-text.js';

interface DraftedFile extends SourceFile {
  text: string;
  /** As it was last saved. */
  base: Project;
  /** Why no file could hold the edits, such as a tree that is too deep. They are mended as text. */
  problems?: LocatedProblem[];
}

/** A draft without a base has its file's, if that is still as it was. */
async function ownBase(
  { host }: Workbench,
  { file, text, base }: Draft,
): Promise<string | undefined> {
  if (!isOnDisk(file)) return text;
  if (base !== undefined) return base;
  const now = await host.rereadProject(file.path).catch(() => undefined);
  return now?.revision === file.revision ? now.text : undefined;
}

async function filesOf(workbench: Workbench, draft: Draft): Promise<DraftedFile[]> {
  const own = {
    path: OWN,
    name: draft.name,
    text: draft.text,
    base: await ownBase(workbench, draft),
  };
  return [own, ...(draft.libraries ?? [])].map(({ path, name, text, base: baseText }) => {
    const base = readProject(baseText ?? '').project ?? UNKNOWN;
    const { project = base, problems } = readProject(text);
    return {
      path,
      name,
      project,
      targets: {},
      text,
      base,
      problems,
      ...(text === baseText && { base: project }),
    };
  });
}

function sourceOf(files: DraftedFile[], { file, libraries = [] }: Draft): DocumentSource {
  const joined = new Joined(
    files.map((each) => pick(each, ['path', 'name', 'project', 'targets'])),
  );
  const revisions = Object.fromEntries(libraries.map(({ path, revision }) => [path, revision]));
  // Without its file, or with none to put back, even an unedited project is in no other place.
  const isUnsaved = ({ path, base, project }: DraftedFile): boolean =>
    base === project && (path === OWN ? !file?.revision : revisions[path] === GONE);
  const bases = new Map(
    files.map((each) => [each.path, isUnsaved(each) ? { ...each.base } : each.base]),
  );
  return { project: joined.own.project, file, libraries: { joined, revisions }, bases };
}

/**
 * Opening the draft may be what crashed, so it is discarded only once a new draft is written. What
 * has changed on disk since is merged in as it is under any unsaved edits.
 */
async function restore(workbench: Workbench, draft: Draft): Promise<void> {
  const { id, name, brokenText, brokenFile = OWN, brokenBase, typed } = draft;
  const paths = [draft.file ?? [], draft.libraries ?? []].flat().map(({ path }) => path);
  // The draft holds the work, so it opens without the files too. Save asks again.
  await workbench.host.folders?.permit(paths).catch(() => undefined);
  const files = await filesOf(workbench, draft);
  const newer = files.find(({ problems }) => problems && isFromNewerVersion(problems));
  if (newer) return refuseFile(`The unsaved work on ${name}`, newer.problems!);
  if (!(await mayLeave(workbench))) return;
  const editor = showProject(
    workbench,
    await withLibraries(workbench.host, sourceOf(files, draft)),
  );
  const unheld = files.filter(({ problems }) => problems);
  const inText =
    brokenText === undefined ? unheld[0] : files.find(({ path }) => path === brokenFile);
  if (inText) {
    const base =
      (inText.problems ? undefined : readProject(brokenBase ?? '').project) ?? inText.project;
    showBrokenText(editor, brokenText ?? layOutJson(JSON.parse(inText.text)), base, inText.path);
  }
  if (typed) await restoreTypedText(editor, typed);
  const isWhole = unheld.every((file) => file === inText);
  if ((await draftKeeper(workbench.editor).keepNow()) && isWhole)
    await workbench.host.discardDraft(id);
}

async function discard(workbench: Workbench, { id, name }: Draft): Promise<void> {
  const answer = await ask({
    title: `Delete your unsaved work on ${name}?`,
    message: 'This is the only copy of those edits, and it cannot be brought back.',
    buttons: { keep: 'Keep it', discard: 'Delete for good' },
    dangerous: 'discard',
  });
  if (answer === 'discard') await workbench.host.discardDraft(id);
}

/** Returns whether there was any. */
export async function offerUnsavedWork(workbench: Workbench): Promise<boolean> {
  const drafts = (await workbench.host.abandonedDrafts().catch(() => [])).filter(
    ({ id }) => id !== workbench.host.draftId,
  );
  for (const draft of drafts) {
    const answer = await ask({
      details: draft.libraries?.map(({ name }) => `With your edits of ${name}`),
      title: `Restore your unsaved work on ${draft.name}?`,
      message: `Switchpoint closed before you saved your edits of ${describeTime(draft.time)}. If you leave them for now, File › Recover unsaved work offers them again.`,
      buttons: { restore: 'Restore', later: 'Not now', discard: 'Delete it…' },
      dangerous: 'discard',
    });
    if (answer === 'discard') await discard(workbench, draft);
    if (answer !== 'restore') continue;
    await restore(workbench, draft);
    break;
  }
  return drafts.length > 0;
}

export async function recoverWork(workbench: Workbench): Promise<void> {
  if (!(await offerUnsavedWork(workbench))) notify('There is no unsaved work to recover.');
}
