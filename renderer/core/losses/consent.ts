/** What the questions about a change to several files have in common. */
import type { Joined } from '../../../schemas/libraries/joined.js';
import type { Loaded } from '../../../schemas/libraries/load.js';
import { changedBetween } from '../../../schemas/libraries/users.js';
import type { Rename } from '../../../schemas/names/rename.js';
import { notify } from '../../ui/notices.js';
import type { Editor } from '../editor/editor.js';
import { perEditor } from '../editor/state.js';
import { adoptProjects } from './users.js';

export function shortened(lines: string[], most = 40): string[] {
  const rest = lines.length - most;
  return rest > 0 ? [...lines.slice(0, most), `And ${rest} more`] : lines;
}

/** The lines that the designer has agreed to, about which Save does not ask again. */
export const agreedLines = perEditor(() => new Set<string>());

export interface Planned {
  /** The document's files when it was planned, with any others that were read for it. */
  before: Joined;
  after: Joined;
  /** Where those others came from. */
  loaded?: Loaded;
  /** What the question said. */
  lines?: string[];
  renames?: Rename[];
}

/** Makes it one undo step, unless the files have changed since it was planned. */
export function carryOut(editor: Editor, planned: Planned): boolean {
  const { before, after, loaded, lines = [], renames = [] } = planned;
  const { document } = editor;
  if (editor.signal.aborted) return false;
  if (changedBetween(before, document.joined).length > 0) {
    notify('The project changed meanwhile, so nothing was done.');
    return false;
  }
  const changed = changedBetween(before, after);
  if (loaded)
    adoptProjects(editor, loaded, [...changed, ...after.libraries.map(({ path }) => path)]);
  const files = changed.map((path) => after.files.get(path)!);
  const next = document.joined === before ? after : document.joined.withFiles(files);
  if (renames.length > 0) document.renameFiles(next, renames);
  else document.replaceFiles(next);
  for (const line of lines) agreedLines(editor).add(line);
  return true;
}

export function describeAlsoChanged(before: Joined, after: Joined, users: string[]): string[] {
  return changedBetween(before, after).flatMap((path) =>
    users.includes(path)
      ? `${after.files.get(path)!.name} is changed too, and saved with this project`
      : [],
  );
}
