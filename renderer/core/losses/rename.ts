/** A rename of something that other projects use asks whether they should follow. */
import type { Joined } from '../../../schemas/libraries/joined.js';
import { sharedAt } from '../../../schemas/libraries/parts.js';
import {
  changedBetween,
  renamedWithUsers,
  unableToFollow,
} from '../../../schemas/libraries/users.js';
import { withSharedValues, type Rename } from '../../../schemas/names/rename.js';
import { settingLeftEmpty } from '../../../schemas/names/taken-arguments.js';
import { ask, useDialog } from '../../ui/dialogs.js';
import { notify } from '../../ui/notices.js';
import { edited, type Edit } from '../document/document.js';
import type { Editor } from '../editor/editor.js';
import { carryOut, describeAlsoChanged, shortened, type Planned } from './consent.js';
import { describeEffects } from './elsewhere.js';
import {
  CUT_SHORT,
  readUsers,
  refreshRepository,
  repositoryStore,
  searchRepository,
  usersOf,
  type Users,
} from './users.js';

type Renaming = (joined: Joined, users: string[]) => Joined;

/** A user's other library may declare the key too, and have users of its own. */
async function readAllUsers(
  editor: Editor,
  renames: Rename[],
  renaming: Renaming,
): Promise<{ users: Users; unable: string[]; after: Joined }> {
  const { joined: start } = editor.document;
  for (let changed = changedBetween(start, renaming(start, [])); ;) {
    const read = await readUsers(editor, start, changed);
    const { joined } = read;
    const views = read.paths.map((path) => joined.from(path));
    const files = new Set(views.flatMap((view) => [view.own, ...view.libraries]));
    const paths = [...files].flatMap(({ path }) => (joined.reaches(joined.root, path) ? [] : path));
    const unable = unableToFollow(joined, renames, paths);
    const after = renaming(
      joined,
      paths.filter((path) => !unable.includes(path)),
    );
    changed = [...new Set([...changed, ...changedBetween(joined, after)])];
    const isWhole = usersOf(editor, start, changed).length <= read.paths.length + read.unread;
    if (isWhole) return { users: { ...read, paths }, unable, after };
  }
}

async function askAboutUsers(editor: Editor, renames: Rename[], renaming: Renaming): Promise<void> {
  const { users, unable, after } = await readAllUsers(editor, renames, renaming);
  if (editor.signal.aborted)
    return notify(`${renames[0]?.from ?? 'It'} was not renamed, since its project was closed.`);
  const before = users.joined;
  const updated = describeAlsoChanged(before, after, users.paths);
  const broken = describeEffects(before, after, users.paths, ['broken']);
  const stuck = unable.map(
    (path) =>
      `${before.files.get(path)!.name} cannot follow, since it has that name for something else`,
  );
  const lines = [...updated, ...stuck, ...broken, ...users.doubts];
  const planned: Planned = { before, after, loaded: users, renames, lines };
  if (lines.length === 0) return void carryOut(editor, planned);
  const [first] = renames;
  const verb = first ? 'Rename' : 'Change';
  const isSafe = stuck.length + broken.length === 0;
  const go = { all: updated.length > 0 ? `${verb} in them too` : verb };
  const only: Record<string, string> = updated.length > 0 ? { only: 'Only here' } : {};
  const answer = await ask<string>({
    title: first ? `Rename ${first.from} to ${first.to}?` : 'Change its values?',
    message: `Other projects use it.${updated.length > 0 ? ' Those that do not follow would break.' : ''}`,
    details: shortened(lines),
    buttons: isSafe ? { ...go, cancel: 'Cancel', ...only } : { cancel: 'Cancel', ...go, ...only },
    dangerous: updated.length > 0 ? 'only' : isSafe ? undefined : 'all',
  });
  if (answer === 'all') carryOut(editor, planned);
  if (answer === 'only') carryOut(editor, { before, after: renaming(before, []), renames });
}

async function mayEmpty(setting: string, { from, to }: Rename): Promise<boolean> {
  const answer = await ask({
    title: `Rename ${from} to ${to}?`,
    message: `In the sandbox, ${setting} takes this argument by its name. It would play its default instead.`,
    buttons: { cancel: 'Cancel', rename: 'Rename' },
    dangerous: 'rename',
  });
  return answer === 'rename';
}

/** One undo step, with `also`. Where no other project is known to use it, it is made at once. */
export async function renameAsking(editor: Editor, wanted: Rename[], also?: Edit): Promise<void> {
  const { document } = editor;
  const start = document.joined;
  const renames = wanted.flatMap((each) => withSharedValues(start.project, each));
  const renaming: Renaming = (joined, users) => {
    const renamed = renamedWithUsers(joined, renames, users);
    return renamed.edited(edited(renamed.project, also));
  };
  const next = renaming(start, []);
  const [setting] = renames.flatMap(
    (each) => settingLeftEmpty(start.project, next.project, each) ?? [],
  );
  if (
    setting !== undefined &&
    !((await mayEmpty(setting, renames[0]!)) && document.joined === start)
  )
    return;
  const touched = changedBetween(start, next);
  const isShared = wanted.every(
    ({ scope, from }) => scope[0] === 'nodes' || sharedAt([...scope, from]),
  );
  const isUsed = (): boolean => isShared && usersOf(editor, start, touched).length > 0;
  if (isUsed()) {
    await refreshRepository(editor);
    if (changedBetween(start, document.joined).length > 0)
      return notify('The project changed meanwhile, so nothing was done.');
    return askAboutUsers(editor, renames, renaming);
  }
  document.renameFiles(next, renames);
  if (!isShared || next === start) return;
  // A project may have come to use it since the last search.
  await searchRepository(editor);
  if (editor.signal.aborted || document.joined !== next || useDialog.getState().open) return;
  if (isUsed()) {
    document.undo();
    return askAboutUsers(editor, renames, renaming);
  }
  if (repositoryStore(editor).getState().isCutShort && touched.some((path) => path !== start.root))
    notify(CUT_SHORT);
}
