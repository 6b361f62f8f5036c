/** An edit that removes more than the designer pointed at says what, first. */
import type { Path } from '../../../runtime/brain/format/problems.js';
import { setAt } from '../../../schemas/format/paths.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import { changedBetween, losesNames } from '../../../schemas/libraries/users.js';
import { ask } from '../../ui/dialogs.js';
import { notify } from '../../ui/notices.js';
import { edited, type Edit } from '../document/document.js';
import type { Editor } from '../editor/editor.js';
import { dropOrphanedNumbers } from '../edits/variants.js';
import { carryOut, describeAlsoChanged, shortened, type Planned } from './consent.js';
import { describeEffects } from './elsewhere.js';
import { CUT_SHORT, readUsers, refreshRepository, repositoryStore, usersOf } from './users.js';
import { describeLosses } from './wording.js';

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
  /** What the same step does to the files themselves. */
  finish?: (edited: Joined) => Joined;
  /** For a paste, the files before the cut. What other files lose is told from there. */
  since?: Joined;
}

export function editAsking(editor: Editor, intent: Intent, change: Edit): void {
  const { verb, what, removes, effects = [], message, onDone, finish, since } = intent;
  const { joined: start, project } = editor.document;
  const changed = edited(project, change);
  const plain = start.edited(changed);
  const next = finish?.(plain) ?? plain;
  const base = since ?? start;
  const touched = changedBetween(base, next);
  const libraries = next.libraries.flatMap(({ path }) =>
    base.files.has(path) && touched.some((each) => next.reaches(path, each)) ? path : [],
  );
  const isUsed = usersOf(editor, next, touched).length > 0;
  const reachesFurther =
    (isUsed || libraries.length > 0) &&
    touched.some((path) =>
      losesNames(base.files.get(path)!.project, next.files.get(path)!.project),
    );
  const here = [
    ...effects,
    ...describeLosses(editor.document.derivedOf(project), changed, removes),
    ...(reachesFurther || libraries.some((path) => next.files.get(path)!.project.variants)
      ? describeEffects(base, next, libraries, reachesFurther ? undefined : ['lost'])
      : []),
  ];

  function offer(planned: Planned, lines: string[]): void {
    const apply = (): unknown => carryOut(editor, { ...planned, lines }) && onDone?.();
    if (lines.length === 0) return void apply();
    void ask({
      title: `${verb} ${what}?`,
      message: message ?? 'This would also remove or break:',
      details: shortened(lines),
      buttons: { keep: 'Keep it', edit: verb },
      dangerous: 'edit',
    }).then((answer) => answer === 'edit' && apply());
  }

  async function offerWithUsers(): Promise<void> {
    await refreshRepository(editor);
    const users = await readUsers(editor, start, touched);
    const others = [...users.joined.files.values()].filter(({ path }) => !start.files.has(path));
    const old = base.withFiles(
      [...users.joined.files.values()].filter(({ path }) => !base.files.has(path)),
    );
    const after = next.withFiles(others).withoutLostSettings(old, users.paths);
    const lines = [
      ...here,
      ...describeEffects(old, after, users.paths),
      ...describeAlsoChanged(old, after, users.paths),
    ];
    if (!editor.signal.aborted)
      offer({ before: users.joined, after, loaded: users }, [...lines, ...users.doubts]);
  }

  if (isUsed && reachesFurther) return void offerWithUsers();
  if (reachesFurther && repositoryStore(editor).getState().isCutShort) notify(CUT_SHORT);
  offer({ before: start, after: next }, here);
}

/** For a part that variants may change, such as a curve or a transition. */
export function deleteAt(editor: Editor, path: Path, what: string, onDone?: () => void): void {
  editAsking(editor, { verb: 'Delete', what, removes: [path], onDone }, (draft) => {
    setAt(draft, path, undefined);
    dropOrphanedNumbers(draft);
  });
}
