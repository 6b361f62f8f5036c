/** Runs the checks again after every edit. */
import type { CheckResult } from '../../../runtime/design-time/checks/index.js';
import type { Project } from '../../../schemas/format/project.js';
import { runJob } from '../../core/analysis/use-analysis.js';
import type { Editor } from '../../core/editor/editor.js';
import { useEditorStore } from '../../core/editor/hooks.js';
import { editorStore } from '../../core/editor/state.js';

const PAUSE_MS = 200;

/** `isStale` holds from an edit until its results are in. */
export const checkResultsStore = editorStore(() => ({
  results: [] as CheckResult[],
  isStale: false,
}));

export function useCheckResult(name: string): CheckResult | undefined {
  return useEditorStore(checkResultsStore, ({ results }) =>
    results.find((result) => result.name === name),
  );
}

function runFor(editor: Editor, project: Project): void {
  runJob(editor, 'checks', [project], (reply) => {
    if (project !== editor.project) return;
    const results =
      'value' in reply
        ? reply.value
        : Object.keys(project.checks ?? {}).map((name) => ({
            name,
            ok: false,
            message: reply.error,
          }));
    checkResultsStore(editor).setState({ results, isStale: false });
  });
}

export function followChecks(editor: Editor): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function schedule(): void {
    const { project } = editor;
    clearTimeout(timer);
    const hasChecks = Object.keys(project.checks ?? {}).length > 0;
    checkResultsStore(editor).setState({ isStale: hasChecks, ...(!hasChecks && { results: [] }) });
    if (hasChecks) timer = setTimeout(() => runFor(editor, project), PAUSE_MS);
  }
  schedule();
  editor.document.store.subscribe(
    ({ history }, before) => history.present !== before.history.present && schedule(),
  );
  editor.onDispose(() => clearTimeout(timer));
}
