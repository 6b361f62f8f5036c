/** Runs the checks again after every edit. */
import { create } from 'zustand';
import type { CheckResult } from '../../../runtime/design-time/checks/index.js';
import type { Project } from '../../../schemas/format/project.js';
import { runJob } from '../../core/analysis/use-analysis.js';
import { currentProject, useDocument } from '../../core/document/document.js';

const PAUSE_MS = 200;

/** `isStale` holds from an edit until its results are in. */
export const useCheckResults = create(() => ({ results: [] as CheckResult[], isStale: false }));

export function useCheckResult(name: string): CheckResult | undefined {
  return useCheckResults(({ results }) => results.find((result) => result.name === name));
}

function runFor(project: Project): void {
  runJob('checks', [project], (reply) => {
    if (project !== currentProject()) return;
    const results =
      'value' in reply
        ? reply.value
        : Object.keys(project.checks ?? {}).map((name) => ({
            name,
            ok: false,
            message: reply.error,
          }));
    useCheckResults.setState({ results, isStale: false });
  });
}

/** Called once, as the editor starts. */
export function followChecks(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  useDocument.subscribe(({ history: { present }, opening }, before) => {
    if (present === before.history.present && opening === before.opening) return;
    clearTimeout(timer);
    const hasChecks = Object.keys(present.checks ?? {}).length > 0;
    useCheckResults.setState({
      isStale: hasChecks,
      ...((!hasChecks || opening !== before.opening) && { results: [] }),
    });
    if (hasChecks) timer = setTimeout(() => runFor(present), PAUSE_MS);
  });
}
