/** Runs the checks again after every edit. */
import { proxy } from 'comlink';
import { isDeepEqual, sortBy } from 'remeda';
import type { Check } from '../../../runtime/design-time/checks/definition.js';
import type { CheckResult } from '../../../runtime/design-time/checks/index.js';
import { playAlike } from '../../../runtime/design-time/recording/compare.js';
import type { Project } from '../../../schemas/format/project.js';
import { runJob, stopJob } from '../../core/analysis/use-analysis.js';
import { awaitsProblems } from '../../core/document/document.js';
import type { Editor } from '../../core/editor/editor.js';
import { useEditorStore } from '../../core/editor/hooks.js';
import { editorStore, perEditor } from '../../core/editor/state.js';

const PAUSE_MS = 200;
/** Checks that take longer show how far they are. */
const QUIET_MS = 1500;
/** Showing each result by itself would draw a long list of checks once for each. */
const GATHER_MS = 100;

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

/** Outcomes take many runs, so each is kept until an edit could change it. */
const knownOutcomes = perEditor(
  () => new Map<string, { project: Project; check: Check; result: CheckResult }>(),
);

function knownResult(editor: Editor, name: string, check: Check): CheckResult | undefined {
  const known = knownOutcomes(editor).get(name);
  const { project } = editor;
  const holds =
    known &&
    check.type === 'outcome' &&
    isDeepEqual({ ...known.check, note: '' }, { ...check, note: '' }) &&
    isDeepEqual(Object.keys(known.project.variants ?? {}), Object.keys(project.variants ?? {})) &&
    playAlike(known.project, project, check.scene ?? '', [check.variant ?? null]);
  return holds ? known.result : undefined;
}

export function runAllChecks(editor: Editor): void {
  const [{ project }, store] = [editor, checkResultsStore(editor)];
  const checks = Object.entries(project.checks ?? {});
  const fresh = new Map<string, CheckResult>();
  for (const [name, check] of checks) {
    const result = knownResult(editor, name, check);
    if (result) fresh.set(name, result);
  }
  // The quick ones do not wait for the outcomes.
  const waiting = sortBy(
    checks.filter(([name]) => !fresh.has(name)),
    ([, { type }]) => type === 'outcome',
  );
  store.setState(({ running, isStopped }) => ({
    isStale: true,
    isStopped: false,
    running: {
      done: fresh.size,
      total: checks.length,
      isLong: Boolean(running?.isLong || isStopped),
    },
  }));
  function report(news: Partial<CheckResults['running']>): void {
    const { running, results } = store.getState();
    if (!running || project !== editor.project) return;
    const earlier = new Map(results.map((result) => [result.name, result]));
    store.setState({
      running: { ...running, ...news },
      results: checks.flatMap(
        ([name, { type }]) =>
          fresh.get(name) ?? (type === 'outcome' ? undefined : earlier.get(name)) ?? [],
      ),
    });
  }
  function note(result: CheckResult): void {
    const check = project.checks![result.name]!;
    fresh.set(result.name, result);
    if (check.type === 'outcome')
      knownOutcomes(editor).set(result.name, { project, check, result });
  }
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onResult = proxy((result: CheckResult) => {
    note(result);
    timer ??= setTimeout(() => {
      timer = undefined;
      report({ done: fresh.size });
    }, GATHER_MS);
  });
  setTimeout(() => report({ isLong: true }), QUIET_MS);
  runJob(
    editor,
    'checks',
    [{ ...project, checks: Object.fromEntries(waiting) }, onResult],
    (reply) => {
      if ('value' in reply) reply.value.forEach(note);
      if (project !== editor.project) return;
      const message = 'error' in reply ? reply.error : '';
      const results = checks.map(([name]) => fresh.get(name) ?? { name, ok: false, message });
      store.setState({ results, isStale: false, running: undefined });
    },
  );
}

export function followChecks(editor: Editor): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function runUnlessStopped(): void {
    const { isStale, isStopped } = checkResultsStore(editor).getState();
    if (isStale && !isStopped) runAllChecks(editor);
  }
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
    if (hasChecks && !awaitsProblems(editor.document.state))
      timer = setTimeout(runUnlessStopped, PAUSE_MS);
  }
  schedule();
  editor.document.store.subscribe((state, before) => {
    if (state.history.present !== before.history.present) schedule();
    // In a large project they wait for its problems, which wait for a pause in the edits.
    else if (awaitsProblems(before) && !awaitsProblems(state)) runUnlessStopped();
  });
  editor.onDispose(() => clearTimeout(timer));
}
