import { ChevronRight, CircleCheck } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  PROBLEM_KINDS,
  ProblemRow,
  type ListedProblem,
  type ProblemKind,
} from '../../../core/declarations/ProblemRow.js';
import { useShownName } from '../../../core/editor/hooks.js';
import { usePanelTitle } from '../../../core/editor/panel-subject.js';
import { humanize } from '../../../core/edits/names.js';
import { counted } from '../../../core/losses/wording.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { ChartNotes } from '../../tuning/index.js';
import { grouped } from './groups.js';
import { useAllClear, useIsLooking, useProblems } from './list.js';
import './problems.css';

const PAGE = 50;

function Paged<Item>({
  items,
  children: show,
}: {
  items: Item[];
  children: (item: Item, index: number) => ReactNode;
}): ReactElement {
  const [most, setMost] = useState(PAGE);
  return (
    <ul>
      {items.slice(0, most).map(show)}
      {items.length > most && (
        <li>
          <button className="problem muted" onClick={() => setMost(most + PAGE)}>
            Show more ({items.length - most} left)
          </button>
        </li>
      )}
    </ul>
  );
}

/** What it holds is not made until it is opened. */
function Fold({
  title,
  count,
  children,
}: {
  title: string;
  count?: number;
  children: ReactNode;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="problem fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <ChevronRight size={14} />
        <span>{title}</span> <span className="muted">{count}</span>
      </button>
      {isOpen && <div className="folded">{children}</div>}
    </>
  );
}

function KindList({ kind, rows }: { kind: ProblemKind; rows: ListedProblem[] }): ReactElement {
  const { noun } = PROBLEM_KINDS[kind];
  return (
    <div role="group" aria-label={humanize(`${noun}s`)}>
      <h3 className="caption">{counted(rows.length, noun)}</h3>
      <Paged items={grouped(rows)}>
        {({ title, rows: members }, index) =>
          members.length === 1 ? (
            <ProblemRow key={index} row={members[0]!} />
          ) : (
            <li key={`group ${title}`}>
              <Fold title={title} count={members.length}>
                <Paged items={members}>{(row, at) => <ProblemRow key={at} row={row} />}</Paged>
              </Fold>
            </li>
          )
        }
      </Paged>
    </div>
  );
}

export function ProblemsPanel(): ReactElement {
  const { kinds, count, passed } = useProblems();
  const allClear = useAllClear(passed);
  const decision = useShownName('decisions');
  usePanelTitle('problems', count > 0 ? String(count) : undefined);
  return (
    <div className="problems all" aria-busy={useIsLooking()}>
      {count === 0 && (
        <EmptyState icon={CircleCheck} text={`${allClear} Mistakes show here as you edit.`} />
      )}
      {kinds.map((each) => (
        <KindList key={each.kind} {...each} />
      ))}
      {decision !== undefined && (
        <div className="chart-notes" role="group" aria-label="Notes on the chart">
          <Fold title={`Notes on the chart of ${humanize(decision)}`}>
            <ChartNotes />
          </Fold>
        </div>
      )}
    </div>
  );
}
