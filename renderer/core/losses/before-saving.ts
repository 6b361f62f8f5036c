import { isDeepEqual } from 'remeda';
import { differOnlyInNumbers } from '../../../schemas/libraries/lost-settings.js';
import { OWN } from '../../../schemas/libraries/source-files.js';
import { changedBetween } from '../../../schemas/libraries/users.js';
import { ask } from '../../ui/dialogs.js';
import type { Editor } from '../editor/editor.js';
import { agreedLines, shortened } from './consent.js';
import { describeEffects } from './elsewhere.js';
import { readUsers, searchDone, searchRepository, usersOf } from './users.js';

/** Whichever way a change was made, the designer hears what it breaks in other projects. */
export async function mayBreakOthers(editor: Editor): Promise<boolean> {
  const { document } = editor;
  const changed = changedBetween(document.state.saved, document.joined).filter((path) => {
    const [old, now] = [document.state.saved, document.joined].map(
      ({ files }) => files.get(path)!.project,
    );
    // Another file may declare a key too, with the same numbers.
    return !differOnlyInNumbers(old, now) || !isDeepEqual(old!.blackboard, now!.blackboard);
  });
  if (changed.length === 0) return true;
  const isUsed = (): boolean => usersOf(editor, document.joined, changed).length > 0;
  // Saving a project that is nobody's library starts no search.
  if (isUsed() || changed.some((path) => path !== OWN)) void searchRepository(editor);
  await searchDone(editor);
  if (!isUsed()) return true;
  const { saved } = document.state;
  const { joined: after, paths } = await readUsers(editor, document.joined, changed);
  const before = saved.withFiles(
    [...after.files.values()].filter(({ path }) => !saved.files.has(path)),
  );
  const agreed = agreedLines(editor);
  const lines = describeEffects(before, after, paths, ['broken']).filter(
    (line) => !agreed.has(line),
  );
  if (editor.signal.aborted) return false;
  if (lines.length === 0) return true;
  const answer = await ask({
    title: 'Saving would break other projects',
    message: 'They include a file that you have changed.',
    details: shortened(lines),
    buttons: { back: 'Go back', save: 'Save anyway' },
    dangerous: 'save',
  });
  if (answer === 'save') for (const line of lines) agreed.add(line);
  return answer === 'save';
}
