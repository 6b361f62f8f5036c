import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Problem } from '../../../../runtime/brain/format/problems.js';
import { FixButtons } from '../../../core/declarations/FixButtons.js';
import { useBrokenText, useDerived, useEditor } from '../../../core/editor/hooks.js';
import { usePanelTitle } from '../../../core/editor/panel-subject.js';
import { describePlace, goTo, librariesAt } from '../../../core/navigation/places.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import './problems.css';

const MOST_LISTED = 200;

function ProblemRow({
  problem,
  where,
  file,
  onClick,
}: {
  problem: Problem;
  where: string;
  file?: string;
  onClick: () => void;
}): ReactElement {
  const Icon = problem.severity === 'error' ? CircleX : TriangleAlert;
  return (
    <li>
      <button className="problem" onClick={onClick}>
        <Icon size={14} className={problem.severity} aria-label={problem.severity} />
        <span>
          <b>{where}</b> {problem.message} {file && <span className="muted">In {file}.</span>}
        </span>
      </button>
      <FixButtons problem={problem} />
    </li>
  );
}

export function ProblemsPanel(): ReactElement {
  const editor = useEditor();
  const derived = useDerived();
  const inText = useBrokenText((state) => state.problems);
  const count = derived.problems.length + inText.length;
  usePanelTitle('problems', count > 0 ? String(count) : undefined);
  if (count === 0)
    return <EmptyState icon={CircleCheck} text="No problems. Mistakes show here as you edit." />;
  const listed = derived.problems
    .toSorted((a, b) => a.severity.localeCompare(b.severity))
    .slice(0, MOST_LISTED);
  return (
    <ul className="problems">
      {inText.map((problem, index) => (
        <ProblemRow
          key={`text ${index}`}
          problem={problem}
          where={`JSON › line ${problem.line}, column ${problem.column}`}
          onClick={() => {
            editor.panels.show('json');
            editor.document.brokenText.setState({ revealed: { ...problem } });
          }}
        />
      ))}
      {listed.map((problem, index) => {
        const { path, message } = problem;
        const { title, selection } = describePlace(path, derived);
        const { own, files } = derived.joined;
        const holder = problem.file === undefined ? undefined : files.get(problem.file);
        const file = holder ? holder !== own && holder.name : librariesAt(path, derived);
        return (
          <ProblemRow
            key={index}
            problem={problem}
            where={title}
            file={file && !message.includes(file) ? file : undefined}
            onClick={() =>
              problem.path[0] === 'conflicts'
                ? editor.panels.reveal('conflicts')
                : goTo(editor, selection)
            }
          />
        );
      })}
      {derived.problems.length > listed.length && (
        <li className="problem muted">And {derived.problems.length - listed.length} more.</li>
      )}
    </ul>
  );
}
