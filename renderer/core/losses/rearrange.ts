/** A change of which file holds or includes what, with all that it does to each project. */
import { withIdsFollowed } from '../../../schemas/libraries/follow-ids.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import type { Loaded } from '../../../schemas/libraries/load.js';
import { changedBetween } from '../../../schemas/libraries/users.js';
import type { Editor } from '../editor/editor.js';
import { describeAlsoChanged, type Planned } from './consent.js';
import { describeEffects } from './elsewhere.js';
import { readUsers, refreshRepository } from './users.js';

/**
 * `change` is called again once the projects that use the changed files are read. `loaded` has any
 * files that it needs and the document lacks. The lines tell only what is lost or broken.
 */
export async function planRearranging(
  editor: Editor,
  change: (joined: Joined) => Joined,
  loaded?: Loaded,
): Promise<Planned & { lines: string[] }> {
  const start = loaded?.joined ?? editor.document.joined;
  await refreshRepository(editor);
  const first = change(start);
  const users = await readUsers(editor, start, changedBetween(start, first));
  const before = users.joined;
  const changed = change(before);
  const others = users.paths.filter((path) => !changed.reaches(changed.root, path));
  const touched = changedBetween(before, changed);
  const joinedFiles = [changed.own, ...changed.libraries].flatMap(({ path }) =>
    touched.some((each) => changed.reaches(path, each)) ? path : [],
  );
  const paths = [...joinedFiles, ...others];
  const after = withIdsFollowed(before, changed, paths).withoutLostSettings(before, paths);
  const opened = new Map([...(loaded?.opened ?? []), ...users.opened]);
  const lines = [
    ...describeEffects(before, after, paths),
    ...describeAlsoChanged(before, after, others),
    ...users.doubts,
  ];
  return { before, after, loaded: { ...users, opened }, lines };
}
