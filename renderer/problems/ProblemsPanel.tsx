import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Problem } from '../../runtime/brain/problems.js';
import { useDerived } from '../document/derived.js';
import { select } from '../document/view.js';
import { useBrokenText } from '../json/broken-text.js';
import { showPanel, usePanelTitle } from '../shell/dock.js';
import { EmptyState } from '../ui/EmptyState.js';
import { describePlace } from './places.js';
import './problems.css';

function ProblemRow({
  problem,
  where,
  onClick,
}: {
  problem: Problem;
  where: string;
  onClick: () => void;
}): ReactElement {
  const Icon = problem.severity === 'error' ? CircleX : TriangleAlert;
  return (
    <li>
      <button className="problem" onClick={onClick}>
        <Icon size={14} className={problem.severity} aria-label={problem.severity} />
        <span>
          <b>{where}</b> {problem.message}
        </span>
      </button>
    </li>
  );
}

export function ProblemsPanel(): ReactElement {
  const derived = useDerived();
  const inText = useBrokenText((state) => state.problems);
  const count = derived.problems.length + inText.length;
  usePanelTitle('problems', count > 0 ? String(count) : undefined);
  if (count === 0)
    return <EmptyState icon={CircleCheck} text="No problems. Mistakes show here as you edit." />;
  return (
    <ul className="problems">
      {inText.map((problem, index) => (
        <ProblemRow
          key={`text ${index}`}
          problem={problem}
          where={`JSON › line ${problem.line}, column ${problem.column}`}
          onClick={() => {
            showPanel('json');
            useBrokenText.setState({ revealed: { ...problem } });
          }}
        />
      ))}
      {derived.problems.map((problem, index) => {
        const { title, selection } = describePlace(problem.path, derived);
        const goThere = (): void => {
          if (selection.kind === 'node') showPanel('tree');
          select(selection);
        };
        return <ProblemRow key={index} problem={problem} where={title} onClick={goThere} />;
      })}
    </ul>
  );
}
