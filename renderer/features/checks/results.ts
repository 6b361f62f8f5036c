/** Runs the checks again after every edit. */
import { proxy } from 'comlink';
import type { CheckResult } from '../../../runtime/design-time/checks/index.js';
import { runJob, stopJob } from '../../core/analysis/use-analysis.js';
import type { Editor } from '../../core/editor/editor.js';
import { useEditorStore } from '../../core/editor/hooks.js';
import { editorStore } from '../../core/editor/state.js';

const PAUSE_MS = 200;
/** Checks that take longer show how far they are. */
const QUIET_MS = 1500;

interface CheckResults {
  results: CheckResult[];
  /** From an edit until its results are in. */
  isStale: boolean;
  /** The run of them that is under way. */
  running?: { done: number; total: number; isLong: boolean };
  /** The designer stopped them, and has not edited since. */
  isStopped?: boolean;
}

export const checkResultsStore = editorStore<CheckResults>(() => ({ results: [], isStale: false }));

export function useCheckResult(name: string): CheckResult | undefined {
  return useEditorStore(checkResultsStore, ({ results }) =>
    results.find((result) => result.name === name),
  );
}

export function stopChecks(editor: Editor): void {
  stopJob(editor, 'checks');
  checkResultsStore(editor).setState({
    results: [],
    isStale: false,
    running: undefined,
    isStopped: true,
  });
}

export function runAllChecks(editor: Editor): void {
  const [{ project }, store] = [editor, checkResultsStore(editor)];
  const total = Object.keys(project.checks ?? {}).length;
  store.setState(({ running, isStopped }) => ({
    isStale: true,
    isStopped: false,
    running: { done: 0, total, isLong: Boolean(running?.isLong || isStopped) },
  }));
  function report(news: Partial<CheckResults['running']>): void {
    const { running } = store.getState();
    if (running && project === editor.project) store.setState({ running: { ...running, ...news } });
  }
  setTimeout(() => report({ isLong: true }), QUIET_MS);
  runJob(editor, 'checks', [project, proxy((done: number) => report({ done }))], (reply) => {
    if (project !== editor.project) return;
    const results =
      'value' in reply
        ? reply.value
        : Object.keys(project.checks ?? {}).map((name) => ({
            name,
            ok: false,
            message: reply.error,
          }));
    store.setState({ results, isStale: false, running: undefined });
  });
}

export function followChecks(editor: Editor): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function schedule(): void {
    const { project } = editor;
    clearTimeout(timer);
    const total = Object.keys(project.checks ?? {}).length;
    const hasChecks = total > 0;
    checkResultsStore(editor).setState(({ running, isStopped }) => ({
      isStale: hasChecks,
      isStopped: false,
      // Checks that were slow before the edit will be slow after it.
      running:
        hasChecks && (running?.isLong || isStopped) ? { done: 0, total, isLong: true } : undefined,
      ...(!hasChecks && { results: [] }),
    }));
    if (hasChecks)
      timer = setTimeout(
        () => checkResultsStore(editor).getState().isStopped || runAllChecks(editor),
        PAUSE_MS,
      );
  }
  schedule();
  editor.document.store.subscribe(
    ({ history }, before) => history.present !== before.history.present && schedule(),
  );
  editor.onDispose(() => clearTimeout(timer));
}
