import { messageOf } from '../../../runtime/brain/format/problems.js';
import type { Conflict, Side } from '../../../schemas/format/conflicts.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import type { SourceFile } from '../../../schemas/libraries/source-files.js';
import { withSide } from '../../../schemas/merge/settle.js';
import type { Rename } from '../../../schemas/names/rename.js';
import { takeTypedText } from '../../core/commands/typed-text.js';
import type { Editor } from '../../core/editor/editor.js';
import { tell } from '../../ui/dialogs.js';
import { notify } from '../../ui/notices.js';

export const filesWithConflicts = (joined: Joined): SourceFile[] =>
  [joined.own, ...joined.libraries].filter(({ project }) => project.conflicts?.length);

export const countConflicts = (joined: Joined): number =>
  filesWithConflicts(joined).reduce((sum, { project }) => sum + project.conflicts!.length, 0);

function settled(start: Joined, chosen: Set<Conflict>, side: Side | undefined): [Joined, Rename[]] {
  let joined = start;
  const all = filesWithConflicts(start).flatMap(({ path, project }) => {
    const conflicts = project.conflicts!.filter((each) => chosen.has(each));
    if (conflicts.length === 0) return [];
    const { project: next, renames } = withSide(project, conflicts, side);
    joined = joined.withProjects([[path, next]]);
    return renames;
  });
  // What a library has lost, the variants and scenes that use it lose too.
  const paths = [start.own, ...start.libraries].map(({ path }) => path);
  if (start.libraries.length > 0) joined = joined.withoutLostSettings(start, paths);
  return [all.reduce((now, rename) => now.renamed(rename), joined), all];
}

/** One undo step. Without a side, the project stays as it is now. */
export function settleConflicts(editor: Editor, conflicts: Conflict[], side?: Side): void {
  const { document } = editor;
  takeTypedText(editor);
  try {
    document.renameFiles(...settled(document.joined, new Set(conflicts), side));
  } catch (error) {
    return void tell('That side was not taken', messageOf(error));
  }
  if (countConflicts(document.joined) === 0)
    notify('Every conflict is settled. Save to keep that.');
}
