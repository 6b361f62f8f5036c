import { CircleCheck, CircleDashed, CircleStop, CircleX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useEditor, useEditorStore } from '../../core/editor/hooks.js';
import { checkResultsStore, runAllChecks, stopChecks, useCheckResult } from './results.js';
import './checks.css';

export function CheckIcon({ name }: { name: string }): ReactElement {
  const result = useCheckResult(name);
  if (!result) return <CircleDashed size={13} role="img" aria-label="not run yet" />;
  return result.ok ? (
    <CircleCheck size={13} className="passes" role="img" aria-label="passes" />
  ) : (
    <CircleX size={13} className="fails" role="img" aria-label="fails" />
  );
}

/** Shows only while the checks take long, or after they were stopped. */
export function ChecksProgress(): ReactNode {
  const editor = useEditor();
  const { running, isStopped } = useEditorStore(checkResultsStore);
  if (running?.isLong)
    return (
      <button
        className="button checks-progress"
        aria-busy
        aria-label={`Stop the checks: ${running.done} of ${running.total} done`}
        title="The checks are running. Click to stop them."
        onClick={() => stopChecks(editor)}
      >
        <CircleStop size={14} />
        <span>
          Checks: {running.done} of {running.total}
        </span>
      </button>
    );
  if (isStopped)
    return (
      <button
        className="button checks-progress"
        aria-label="Run checks"
        title="You stopped the checks. They also run again after the next edit."
        onClick={() => runAllChecks(editor)}
      >
        <CircleDashed size={14} />
        <span>Run checks</span>
      </button>
    );
  return null;
}
