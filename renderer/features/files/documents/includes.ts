/** Loads each library that comes to be included, and each missing one that comes back. */
import type { Editor } from '../../../core/editor/editor.js';
import { adoptLibraries, readLibraries } from '../../../core/files/libraries.js';
import { diskTurns, isFree } from './disk-changes.js';

const RETRY_MS = 1000;
/** A large library that is broken takes long to refuse, so it is tried less often. */
const PAUSE_PER_TRY = 50;
const BUSY_MS = 100;

export function followIncludes(editor: Editor): void {
  const { document, signal } = editor;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isLooking = false;

  /** Returns how long it took. */
  async function load(): Promise<number> {
    const [{ joined }, start] = [document, performance.now()];
    const loaded = await readLibraries(editor, joined);
    if (loaded.joined !== joined && isFree(editor)) adoptLibraries(editor, loaded);
    return performance.now() - start;
  }

  async function look(): Promise<void> {
    if (signal.aborted) return;
    isLooking = true;
    const took = isFree(editor) ? await diskTurns(editor)(load) : 0;
    isLooking = false;
    timer = undefined;
    plan(Math.max(RETRY_MS, PAUSE_PER_TRY * took));
  }

  function plan(pause = RETRY_MS): void {
    const { files, problems } = document.joined;
    const unread = problems.filter((problem) => problem.unread !== undefined);
    const isNew = unread.some(
      (each) => !Object.hasOwn(files.get(each.file)!.targets, each.unread!),
    );
    if (isLooking || unread.length === 0 || (timer !== undefined && !isNew)) return;
    clearTimeout(timer);
    timer = setTimeout(() => void look(), isNew ? (isFree(editor) ? 0 : BUSY_MS) : pause);
  }

  document.store.subscribe(({ history }, before) => history !== before.history && plan());
  plan();
}
