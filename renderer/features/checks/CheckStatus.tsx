import clsx from 'clsx';
import { CircleCheck, CircleDashed, CircleStop, CircleX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { own } from '../../../runtime/brain/format/own.js';
import { useEditor, useEditorStore } from '../../core/editor/hooks.js';
import { goTo } from '../../core/navigation/places.js';
import { checkResultsStore, runAllChecks, stopChecks, useCheckResult } from './results.js';
import { showCheck } from './show.js';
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

/** Says how the checks stand, and opens the next one that fails. */
export function ChecksBadge(): ReactNode {
  const editor = useEditor();
  const { results, isStale, running, isStopped } = useEditorStore(checkResultsStore);
  if (running?.isLong)
    return (
      <button
        className="button checks-badge"
        aria-busy
        aria-label={`Stop the checks: ${running.done} of ${running.total} done`}
        title="The checks are running. Click to stop them."
        onClick={() => stopChecks(editor)}
      >
        <CircleStop size={14} />
        {running.done} of {running.total}…
      </button>
    );
  if (isStopped)
    return (
      <button
        className="button checks-badge"
        title="You stopped the checks. They also run again after the next edit."
        onClick={() => runAllChecks(editor)}
      >
        <CircleDashed size={14} />
        Run checks
      </button>
    );
  if (results.length === 0) return null;
  const failed = results.filter(({ ok }) => !ok);
  function showNext(): void {
    const { selection } = editor.view.state;
    const among = failed.length > 0 ? failed : results;
    const result =
      among[
        (among.findIndex(({ name }) => selection.kind === 'named' && name === selection.name) + 1) %
          among.length
      ]!;
    const check = own(editor.project.checks, result.name);
    goTo(editor, { kind: 'named', section: 'checks', name: result.name });
    if (check && !result.ok) showCheck(editor, check, result);
  }
  const Icon = failed.length > 0 ? CircleX : CircleCheck;
  const text =
    failed.length > 0
      ? `${failed.length} of ${results.length} ${failed.length === 1 ? 'fails' : 'fail'}`
      : `${results.length} ${results.length === 1 ? 'passes' : 'pass'}`;
  return (
    <button
      className={clsx('button checks-badge', failed.length > 0 ? 'fails' : 'passes')}
      aria-label={`Checks: ${text}`}
      aria-busy={isStale}
      title={[
        'The checks run again after every edit.',
        ...failed.map(({ name, message }) => `${name}: ${message}`),
      ].join('\n')}
      onClick={showNext}
    >
      <Icon size={14} />
      {text}
    </button>
  );
}
