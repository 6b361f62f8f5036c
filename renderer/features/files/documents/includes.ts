/** Loads each library that comes to be included, and each missing one that comes back. */
import type { Editor } from '../../../core/editor/editor.js';
import { findLibraries } from '../../../core/files/libraries.js';

const RETRY_MS = 1000;
/** A large library that is broken takes long to refuse, so it is tried less often. */
const PAUSE_PER_TRY = 50;

export function followIncludes(editor: Editor): void {
  const { document, signal } = editor;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isLooking = false;

  async function look(): Promise<void> {
    if (signal.aborted) return;
    isLooking = true;
    const start = performance.now();
    await findLibraries(editor);
    isLooking = false;
    timer = undefined;
    plan(Math.max(RETRY_MS, PAUSE_PER_TRY * (performance.now() - start)));
  }

  function plan(pause = RETRY_MS): void {
    const { files, problems } = document.joined;
    const unread = problems.filter((problem) => problem.unread !== undefined);
    const isNew = unread.some(
      (each) => !Object.hasOwn(files.get(each.file)!.targets, each.unread!),
    );
    if (isLooking || unread.length === 0 || (timer !== undefined && !isNew)) return;
    clearTimeout(timer);
    timer = setTimeout(() => void look(), isNew ? 0 : pause);
  }

  document.store.subscribe(({ history }, before) => history !== before.history && plan());
  plan();
}
