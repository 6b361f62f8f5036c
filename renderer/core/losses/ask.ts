/** An edit that removes more than the designer pointed at says what, first. */
import { produce } from 'immer';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { setAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { ask } from '../../ui/dialogs.js';
import { notify } from '../../ui/notices.js';
import type { Edit } from '../document/document.js';
import type { Editor } from '../editor/editor.js';
import { dropOrphanedNumbers } from '../edits/variants.js';
import { describeLosses } from './wording.js';

const MOST_LINES = 40;

export interface Intent {
  /** The question's first word, and its button. */
  verb: 'Delete' | 'Change' | 'Move';
  /** Such as "the option Heal". */
  what: string;
  /** What the designer pointed at, which goes without a question. */
  removes?: Path[];
  /** Further effects to list in the question. */
  effects?: string[];
  message?: string;
  /** Runs once the edit is made. */
  onDone?: () => void;
}

export function editAsking(editor: Editor, intent: Intent, change: Edit): void {
  const { verb, what, removes, effects = [], message, onDone } = intent;
  const before = editor.project;
  const after = produce(before, (draft: Project) => {
    change(draft);
  });
  function apply(): void {
    if (editor.project !== before)
      return notify('The project changed meanwhile, so nothing was done.');
    editor.document.replace(after);
    onDone?.();
  }
  const lines = [...effects, ...describeLosses(editor.document.derivedOf(before), after, removes)];
  if (lines.length === 0) return apply();
  const rest = lines.splice(MOST_LINES);
  void ask({
    title: `${verb} ${what}?`,
    message: message ?? 'This would also remove or break:',
    details: rest.length > 0 ? [...lines, `And ${rest.length} more`] : lines,
    buttons: { keep: 'Keep it', edit: verb },
    dangerous: 'edit',
  }).then((answer) => answer === 'edit' && apply());
}

/** For a part that variants may change, such as a curve or a transition. */
export function deleteAt(editor: Editor, path: Path, what: string, onDone?: () => void): void {
  editAsking(editor, { verb: 'Delete', what, removes: [path], onDone }, (draft) => {
    setAt(draft, path, undefined);
    dropOrphanedNumbers(draft);
  });
}
