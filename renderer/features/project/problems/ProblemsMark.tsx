import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { PROBLEM_KINDS } from '../../../core/declarations/ProblemRow.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { counted } from '../../../core/losses/wording.js';
import { useAllClear, useIsLooking, useProblems } from './list.js';

/** Tells in every layout whether anything is wrong: how many, with the icon of the most serious. */
export function ProblemsMark(): ReactElement {
  const editor = useEditor();
  const { kinds, count, passed } = useProblems();
  const allClear = useAllClear(passed);
  const worst = kinds[0]?.kind;
  const Icon = worst ? PROBLEM_KINDS[worst].icon : CircleCheck;
  const counts = kinds.map(({ kind, rows }) => counted(rows.length, PROBLEM_KINDS[kind].noun));
  const label = worst ? `Problems: ${counts.join(', ')}` : allClear;
  return (
    <button
      className="problems-mark"
      aria-label={label}
      aria-busy={useIsLooking()}
      title={label}
      onClick={() => editor.panels.reveal('problems')}
    >
      <Icon size={15} className={worst} />
      {count > 0 && count}
    </button>
  );
}
